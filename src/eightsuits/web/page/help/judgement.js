/** "What about my move?" The better plan, if there is one, is shown only when asked for. */

import { button, html, PRIMARY } from "../dom.js";
import { act, on, state } from "../game.js";
import { msg } from "../language.js";
import { setPreview } from "../view.js";
import { announce } from "../voice.js";
import { askAdviser } from "./advice.js";
import { dismissHint, endPreview } from "./hints.js";
import { stepper } from "./stepper.js";
import { showTip } from "./tip.js";

/** @param {import("../messages.js").Judgement} judgement @param {"line" | "why" | "better"} depth */
function present(judgement, depth) {
  const { at, verdict, why, better, choices } = judgement;
  const go = (/** @type {typeof depth} */ next) => present(judgement, next);
  endPreview();
  const steps =
    better && depth === "better"
      ? stepper(better, 0, (frame) => setPreview({ kind: "plan", leave: () => go("why") }, frame))
      : null;
  const undo = choices.find(({ action }) => action === "undo-it");
  const controls = [
    steps && html("div", { class: "row" }, ...steps.arrows),
    !steps && Boolean(better?.moves.length) && button(msg("Show the better plan"), () => go("better")),
  ];
  showTip({
    headline: verdict,
    answers: choices
      .filter((choice) => choice !== undo)
      .map(({ action, label }) =>
        button(
          label,
          () => act(action === "leave" ? action : "try-once-more"),
          (action === "leave") === !better ? PRIMARY : {},
        ),
      ),
    why,
    caption: steps?.caption,
    more: [steps?.stages, controls.some(Boolean) && html("div", { class: "controls" }, ...controls)],
    further: undo && button(undo.label, () => act("go-back", { moves: at }), PRIMARY),
    isOpen: depth !== "line",
    onToggle: (isOpen) => go(isOpen ? "why" : "line"),
    onClose: dismissHint,
  });
  steps?.begin();
}

export async function weighMove() {
  dismissHint();
  const { judgement } = (await askAdviser("weigh", {}, "coach")) ?? {};
  if (!judgement) return;
  present(judgement, "line");
  announce(judgement.verdict);
}

/** A second try is judged as soon as it reaches a new card. */
export function listenForSecondTries() {
  on("changed", ({ action }) => action && state.judgeNow && action !== "settings" && weighMove());
}
