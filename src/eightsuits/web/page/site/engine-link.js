/** The table's line to the engine's worker. site/engine.py drives it. */

/** @type {Worker | undefined} */
let worker;
/** The job on hand is wanted for as long as this address exists. */
let wanted = "";
/** @type {Promise<unknown> | null} */
let early = null;

const interrupt = () => URL.revokeObjectURL(wanted);

/** @param {Uint8Array} [job] With none, it gets ready. */
function send(job) {
  interrupt();
  wanted = URL.createObjectURL(new Blob(["wanted"]));
  return new Promise((resolve, reject) => {
    if (!worker) return reject(new Error("There is no engine."));
    worker.onmessage = ({ data }) => (data.failure ? reject(new Error(data.failure)) : resolve(data.outcome));
    worker.onerror = (event) => {
      event.preventDefault();
      reject(new Error(event.message ?? "The engine could not be loaded."));
    };
    worker.postMessage({ job, wanted });
  });
}

function start() {
  worker = new Worker(new URL("engine-worker.js", import.meta.url), { type: "module" });
  return send();
}

/** Where its files are already at hand, it need not wait for the table. */
export function startEarly() {
  early = start();
  early.catch(() => {});
}

export const engineLink = {
  start() {
    const starting = early ?? start();
    early = null;
    return starting;
  },
  /** @param {{toJs: () => Uint8Array}} job */
  run: (job) => send(job.toJs()),
  interrupt,
  kill: () => worker?.terminate(),
};
