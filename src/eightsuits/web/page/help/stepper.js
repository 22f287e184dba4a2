/** The controls that step through a plan: the table as it would be, with a ghost of the cards that move next. */

import { button, html, TURNS } from "../dom.js";
import { dotted, msg } from "../language.js";
import { marks } from "../view.js";
import { announce } from "../voice.js";
import { stageStarts, stepOf } from "./steps.js";

/** The stepper on show, for its keys. @type {((by: number) => void) | null} */
export let stepBy = null;

export function stopStepping() {
  stepBy = null;
  marks.step(null);
}

/**
 * @param {import("../messages.js").Plan} plan @param {number} first The step to start at, and the earliest.
 * @param {(frame: import("../messages.js").Frame, step: number) => void} show
 */
export function stepper(plan, first, show) {
  const count = plan.moves.length;
  let step = first;
  const chips = stageStarts(plan).map((start, at) =>
    button(plan.stages[at].label, () => go(start), { class: "chip stage" }),
  );
  const caption = html("p", { class: "caption" });
  const back = button("‹", () => go(step - 1), {
    ...TURNS,
    "aria-label": msg("Previous step"),
    "aria-keyshortcuts": "[",
  });
  const next = button("›", () => go(step + 1), { ...TURNS, "aria-label": msg("Next step"), "aria-keyshortcuts": "]" });
  const end = button("»", () => go(count), { "aria-label": msg("See where it ends"), title: msg("See where it ends") });

  /** @param {number} wanted */
  function go(wanted, quietly = false) {
    const { index, frame, move, counter, words, stage } = stepOf(plan, first, wanted);
    step = index;
    marks.step(null);
    show(frame, step);
    marks.step(move);
    caption.replaceChildren(html("b", {}, counter), html("span", {}, words));
    back.ariaDisabled = String(step === first);
    next.ariaDisabled = end.ariaDisabled = String(step === count);
    for (const [at, chip] of chips.entries()) chip.ariaCurrent = at === stage ? "step" : null;
    chips[stage]?.parentElement?.scrollTo({ left: chips[stage].offsetLeft - 24 });
    if (!quietly) announce(dotted(counter, words));
  }

  return {
    caption,
    stages: chips.length > 0 && html("div", { class: "stages" }, ...chips),
    arrows: [back, next, end],
    /** Call it once the stepper is in the page. */
    begin() {
      stepBy = (by) => go(step + by);
      go(first, true);
    },
  };
}
