/** What hints and autoplay share: waiting for an adviser, and naming it. */

import { html } from "../dom.js";
import { complain, settled, state } from "../game.js";
import { msg } from "../language.js";
import { ask } from "../server.js";
import { toast } from "../voice.js";

const THINKING = { coach: msg("The coach is thinking…"), solver: msg("The solver is thinking…") };

/** Counts everything that makes an awaited answer out of date. */
let epoch = 0;

export const stopAwaiting = () => void ++epoch;

/**
 * Null if it was refused, or something else has happened meanwhile.
 * @template {"hint" | "weigh"} Name
 * @param {Name} name @param {import("../messages.js").Requests[Name]} body @param {import("../types.js").Adviser} who
 */
export async function askAdviser(name, body, who) {
  await settled();
  const asked = ++epoch;
  const slow = setTimeout(() => asked === epoch && toast(THINKING[who]), 400);
  try {
    const answer = await ask(name, body, state.revision);
    if (asked !== epoch) return null;
    toast("");
    return answer;
  } catch (error) {
    if (asked === epoch) complain(error);
    return null;
  } finally {
    clearTimeout(slow);
  }
}

/** The solver's headlines say that it sees the hidden cards. @param {import("../messages.js").Hint} hint */
export const byline = ({ adviser }) => html("small", { class: "byline" }, adviser);
