/** The way to the table, whose home is a server or this browser. */

import { Refusal } from "./refusal.js";

/** @import {Answers, Requests} from "./messages.js" */

export const { home } = await (document.documentElement.dataset.version
  ? import("./site/home.js")
  : import("./http.js"));

const WINDOW = crypto.getRandomValues(new Uint32Array(2)).join("");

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
