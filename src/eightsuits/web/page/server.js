import { pause } from "./dom.js";

/** @import {Answers, Requests} from "./messages.js" */

const WINDOW = crypto.getRandomValues(new Uint32Array(2)).join("");
export const GONE = "The server is gone. Your game is saved, and will pick up when Eightsuits is back.";
export const GONE_UNSAVED = "The server is gone, and your latest moves were not saved.";

/** The server said no. `details` is its whole answer. */
export class Refusal extends Error {
  /** @param {{error: string, columns?: number[], rule?: string, atStake?: string, state?: import("./messages.js").State}} details */
  constructor(details) {
    super(details.error);
    this.details = details;
  }
}

/** @param {string} path @param {RequestInit} options @returns {Promise<any>} */
async function request(path, options) {
  let response;
  let answer;
  try {
    response = await fetch(`/api/${path}`, options);
    answer = await response.json();
  } catch {
    throw new Refusal({ error: GONE });
  }
  if (!response.ok) throw new Refusal(answer);
  return answer;
}

/**
 * @template {keyof Requests} Name
 * @param {Name} name @param {Requests[Name]} [body] @param {number} [revision]
 * @returns {Promise<Answers[Name]>}
 */
export function ask(name, body, revision) {
  return request(name, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: body instanceof Blob ? body : JSON.stringify({ ...body, revision, window: WINDOW }),
    keepalive: name === "clock",
  });
}

/**
 * Follow the server's state for as long as the page lives. A hidden page lets go of its connection,
 * since a browser allows only six to one server.
 * @param {(state: import("./messages.js").State) => void} onState
 * @param {(trouble: string | null) => void} onTrouble
 */
export async function watch(onState, onTrouble) {
  let after = "";
  let waiting = new AbortController();
  document.addEventListener("visibilitychange", () => waiting.abort());
  for (;;) {
    waiting = new AbortController();
    if (document.hidden && after) {
      await new Promise((resolve) => waiting.signal.addEventListener("abort", resolve));
      continue;
    }
    try {
      const { state } = await request(`state?after=${after}`, { signal: waiting.signal });
      after = `${state.run}-${state.news}`;
      onTrouble(null);
      onState(state);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (waiting.signal.aborted) continue;
      after = "";
      onTrouble(error.message);
      await pause(500);
    }
  }
}
