/** One moment of a review. What was played is drawn first, and the better way only when it is asked for. */

import { button, html, PRIMARY, TURNS } from "../../dom.js";
import { act } from "../../game.js";
import { msg } from "../../language.js";
import { board } from "../../view.js";
import { announce } from "../../voice.js";
import { showHint } from "../hints.js";
import { stepper } from "../stepper.js";

/** @import {Moment, WayOn} from "../../messages.js" */

/** @param {WayOn} way @param {string} id The game's. @param {number} at @param {string} [moment] */
export const take = ({ action }, id, at, moment) =>
  action === "go-back"
    ? act(action, { moves: at })
    : act("try-from", { id, at, moment, judged: action === "second-try" });

/** @param {WayOn} way @param {string} id @param {Moment} moment @param {boolean} hasSeenBetter */
async function playFrom(way, id, moment, hasSeenBetter) {
  const isTaken = await take(way, id, moment.at, moment.id);
  // The winning move that the player has asked to see stays on show.
  if (isTaken && hasSeenBetter && moment.kind === "lost") showHint("solver");
}

/**
 * @param {string} id The game's.
 * @param {NonNullable<ReturnType<typeof import("./story.js").placeOf>>} place
 * @param {(id: string | null) => unknown} visit With null, the summary.
 */
export function momentScreen(id, { moment, number, before, after }, visit) {
  const { headline, played, plan, words, wayOn, kind } = moment;
  const prompt =
    kind === "lost"
      ? msg("The solver, which sees the hidden cards, wins from here.")
      : msg("Can you find a better way?");
  const sides = [
    { label: msg("You played"), plan: played, words: prompt },
    { label: msg("Better"), plan, words },
  ];
  let chosen = 0;
  const tabs = sides.map(({ label }, side) => button(label, () => [choose(side), announce(sides[side].words)], TURNS));
  // Both are laid out, so that neither the cards nor a button moves when the other is chosen.
  const notes = sides.map(({ words }) => html("p", {}, words));
  const step = html("div", { class: "step" });

  /** @param {number} side */
  function choose(side) {
    chosen = side;
    for (const [at, tab] of tabs.entries()) {
      tab.ariaPressed = String(at === side);
      notes[at].style.visibility = at === side ? "" : "hidden";
    }
    const { plan } = sides[side];
    if (!plan) return;
    const steps = stepper(plan, 0, (frame) => board.show([frame]));
    const [back, next] = steps.arrows;
    step.replaceChildren(...(plan.moves.length > 1 ? [back, steps.caption, next] : [steps.caption]));
    steps.begin();
  }

  return {
    parts: [
      html(
        "div",
        { class: "told" },
        html("h3", {}, html("span", { class: "mark" }, String(number)), html("span", {}, headline)),
        html("div", { class: "sides" }, ...tabs),
        step,
        html("div", { class: "notes" }, ...notes),
      ),
      html(
        "div",
        { class: "ways" },
        button(msg("Back"), () => visit(before), { ...TURNS, name: "back" }),
        wayOn && button(wayOn.label, () => playFrom(wayOn, id, moment, chosen === 1), PRIMARY),
        button(after ? msg("Next") : msg("Done"), () => visit(after), { ...TURNS, name: "next" }),
      ),
    ],
    /** Call it once the parts are in the page. */
    begin: () => [choose(0), announce(headline)],
  };
}
