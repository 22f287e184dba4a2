/** Offline play: having the service worker store the site, and trying again until it has. */

/** @typedef {"ready" | "not-yet" | "refused"} Installation */

/** A worker that is stopped never answers. One that is only slow is asked again. */
const PATIENCE = 60_000;
const [FIRST_WAIT, LONGEST_WAIT] = [5000, 300_000];

let wait = FIRST_WAIT;
let retry = 0;

/** @param {ServiceWorker} worker @returns {Promise<void>} Once it has every file; it rejects if it can't get them. */
function fill(worker) {
  const { port1, port2 } = new MessageChannel();
  let timer = 0;
  return new Promise((resolve, reject) => {
    timer = setTimeout(reject, PATIENCE);
    port1.onmessage = ({ data }) => (data ? resolve(undefined) : reject());
    worker.postMessage("fill", [port2]);
  }).finally(() => {
    clearTimeout(timer);
    port1.close();
  });
}

/** @returns {Promise<Installation>} */
async function attempt() {
  try {
    if (!navigator.serviceWorker) return "refused";
    const script = new URL("../../offline.js", import.meta.url);
    const { active, waiting, installing } = await navigator.serviceWorker.register(script);
    await Promise.any([active, waiting, installing].flatMap((worker) => (worker ? [fill(worker)] : [])));
    return "ready";
  } catch (error) {
    return error instanceof DOMException && /Security|NotSupported/.test(error.name) ? "refused" : "not-yet";
  }
}

/** It also mends what is missing. */
export async function checkInstallation() {
  const installation = await attempt();
  clearTimeout(retry);
  if (installation === "not-yet") retry = setTimeout(checkInstallation, wait);
  wait = installation === "not-yet" ? Math.min(2 * wait, LONGEST_WAIT) : FIRST_WAIT;
  return installation;
}

export function install() {
  addEventListener("online", checkInstallation);
  document.addEventListener("visibilitychange", checkInstallation);
  return checkInstallation();
}
