/** A plan, one step at a time: the table as it would be, with a ghost of the cards that move next. */

import { show } from "../board/board.js";
import { markStep } from "../board/marks.js";
import { button, html, TURNS } from "../dom.js";
import { announce } from "../voice.js";

/** @import {Plan} from "../messages.js" */

/** The stepper on show, for the arrow keys. @type {((by: number) => void) | null} */
export let stepBy = null;

export function stopStepping() {
  stepBy = null;
  markStep(null);
}

/**
 * @param {Plan} plan @param {number} first The step to start at, and the earliest that can be shown.
 * @param {(step: number) => void} [onStep]
 */
export function stepper(plan, first, onStep) {
  const count = plan.moves.length;
  let step = first;
  let start = 0;
  const stages = plan.stages.map(({ label, moves }) => {
    const from = start;
    start += moves;
    return { from, to: start, chip: button(label, () => go(from), { class: "chip stage" }) };
  });
  const [counter, words] = [html("b"), html("span")];
  const back = button("‹", () => go(step - 1), { ...TURNS, "aria-label": "Previous step", "aria-keyshortcuts": "[" });
  const next = button("›", () => go(step + 1), { ...TURNS, "aria-label": "Next step", "aria-keyshortcuts": "]" });
  const end = button("»", () => go(count), { "aria-label": "See where it ends", title: "See where it ends" });

  /** @param {number} wanted */
  function go(wanted, quietly = false) {
    step = Math.min(Math.max(wanted, first), count);
    markStep(null);
    show([plan.frames[step]]);
    markStep(plan.moves[step] ?? null);
    counter.textContent = step === count ? "The end:" : count > 1 ? `Step ${step + 1} of ${count}:` : "One step:";
    words.textContent = ` ${plan.steps[step] ?? (plan.moves[count - 1].deal ? "This is the table just before the deal." : "This is where the plan leaves the table.")}`;
    back.ariaDisabled = String(step === first);
    next.ariaDisabled = end.ariaDisabled = String(step === count);
    for (const { from, to, chip } of stages) {
      chip.ariaCurrent = from <= step && step < to ? "step" : null;
      if (chip.ariaCurrent) chip.parentElement?.scrollTo({ left: chip.offsetLeft - 24 });
    }
    if (!quietly) announce(`${counter.textContent}${words.textContent}`);
    onStep?.(step);
  }

  return {
    caption: html("p", { class: "caption" }, counter, words),
    stages: stages.length > 0 && html("div", { class: "stages" }, ...stages.map(({ chip }) => chip)),
    arrows: [back, next, end],
    /** Call it once the stepper is in the page. */
    begin() {
      stepBy = (by) => go(step + by);
      go(first, true);
    },
  };
}
