/** One tab holds a lock and runs the table. The others reach it by a channel, and take over when it goes. */

import { NAME } from "./storage.js";

/** @typedef {{id: string, name: string, body: string | Blob}} Request */
/** @typedef {{state?: string, id?: string, ok?: boolean, text?: string, failure?: string, clash?: true}} News */

const { version } = document.documentElement.dataset;
/** A phone suspends a tab that is out of sight, lock and all. */
const PATIENCE = 2500;

/** There is none where site data is blocked. @type {BroadcastChannel | undefined} */
let channel;
/** @type {Worker | null} */
let worker = null;
/** The table's latest state, once this tab's own worker has one. @type {string | null} */
let latest = null;
/** The requests that the worker has been given, since a tab repeats its own at every change of table. @type {Set<string>} */
const given = new Set();
let lastHeard = performance.now();
let waiting = new AbortController();
/** @type {(news: News) => void} */
let hear;
/** @type {() => Promise<unknown>} */
let firstGame;

/** @param {object} message */
const broadcast = (message) => channel?.postMessage({ ...message, version });

/** @param {Request} request It is dropped while there is no table, and must be sent again at the next new one. */
export function send(request) {
  if (!worker) broadcast({ request });
  else if (latest && !given.has(request.id)) {
    given.add(request.id);
    worker.postMessage(request);
  }
}

/** @returns {Promise<void>} Once the table has failed. */
function runTable() {
  const mine = new Worker(new URL("table-worker.js", import.meta.url), { type: "module" });
  worker = mine;
  firstGame().then((first) => mine.postMessage({ first, isInstalled: Boolean(navigator.serviceWorker?.controller) }));
  return new Promise((failed) => {
    mine.onerror = (event) => failed(hear({ failure: event.message ?? "It could not be loaded." }));
    mine.onmessage = ({ data }) => {
      latest = data.state ?? latest;
      given.delete(data.id);
      broadcast({ news: data });
      hear(data);
      if (data.failure) failed();
    };
  });
}

/** Where site data is blocked, so are locks. Each tab then has a table of its own, which says that it can't save. */
function goAlone() {
  channel?.close();
  channel = undefined;
}

/** @param {boolean} steal */
async function queueForTheTable(steal) {
  waiting.abort();
  waiting = new AbortController();
  const { signal } = waiting;
  let held = false;
  const hold = () => {
    held = true;
    return runTable();
  };
  try {
    if (channel) await navigator.locks.request(NAME, steal ? { steal } : { signal }, hold);
  } catch {
    if (!held && !signal.aborted) goAlone();
  }
  if (!channel && !held) await hold();
  if (!held) return;
  worker?.terminate();
  [worker, latest, lastHeard] = [null, null, performance.now()];
  given.clear();
  setTimeout(() => worker || queueForTheTable(false), PATIENCE);
}

/** @param {MessageEvent} message */
function hearOtherTab({ data }) {
  if (data.news) lastHeard = performance.now();
  if (data.version !== version) {
    if (worker) broadcast({ news: {} });
    else if (data.news) hear({ clash: true });
  } else if (!worker) data.news && hear(data.news);
  else if (data.request) send(data.request);
  else if (!data.news) broadcast({ news: { state: latest ?? undefined } });
}

/** @param {typeof hear} onNews @param {typeof firstGame} first */
export function join(onNews, first) {
  [hear, firstGame] = [onNews, first];
  try {
    channel = new BroadcastChannel(NAME);
    channel.onmessage = hearOtherTab;
  } catch {
    goAlone();
  }
  let asked = 0;
  setInterval(() => {
    // Only silence after three questions in a row counts, since this tab may have been suspended itself.
    asked = worker || document.hidden || performance.now() - lastHeard < PATIENCE / 2 ? 0 : asked + 1;
    if (asked > 3) queueForTheTable(true);
    else if (asked) broadcast({});
  }, PATIENCE / 4);
  broadcast({});
  queueForTheTable(false);
}
