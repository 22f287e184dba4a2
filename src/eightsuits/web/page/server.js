/** The way to the table, whose home is a server or this browser. */

/** @import {Answers, Requests} from "./messages.js" */

export const { home } = await (document.documentElement.dataset.version
  ? import("./site/home.js")
  : import("./http.js"));

const WINDOW = crypto.getRandomValues(new Uint32Array(2)).join("");

/** The table said no. `details` is its whole answer. */
export class Refusal extends Error {
  /** @param {{error: string, columns?: number[], rule?: string, atStake?: string, wouldUndo?: true, state?: import("./messages.js").State}} details */
  constructor(details) {
    super(details.error);
    this.details = details;
  }
}

/**
 * @template {keyof Requests} Name
 * @param {Name} name @param {Requests[Name]} [body] @param {number} [revision]
 * @returns {Promise<Answers[Name]>}
 */
export async function ask(name, body, revision) {
  const [ok, answer] = await home.request(
    name,
    body instanceof Blob ? body : JSON.stringify({ ...body, revision, window: WINDOW }),
  );
  if (!ok) throw new Refusal(answer);
  return answer;
}
