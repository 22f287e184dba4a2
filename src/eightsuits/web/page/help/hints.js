/** Hints of both kinds, and the coach's opinion of the player's own move. */

import { closer, dock } from "../dock.js";
import { button, byId, html, PRIMARY } from "../dom.js";
import { act, inTurn, on, settled, state } from "../game.js";
import { isSecondClick } from "../input/doubles.js";
import { board, preview, setPreview } from "../view.js";
import { announce } from "../voice.js";
import { askAdviser, byline, stopAwaiting } from "./advice.js";
import { startAutoplay, stopAutoplay } from "./autoplay.js";
import { stepBy, stepper, stopStepping } from "./stepper.js";

/** @import {Child} from "../dom.js" */
/** @import {Hint} from "../messages.js" */
/** @import {Adviser} from "../types.js" */

const WATCH = { coach: "Watch", solver: "Show me" };

/** The hint on show, if it can be played, and who was asked for it. @type {{hint: Hint, kind: Adviser} | null} */
let offered = null;
/** How many of its moves lead up to, and include, the step on show. */
let movesShown = 1;

export const isShowingCoach = () => offered?.kind === "coach";

function endPreview() {
  stopStepping();
  if (preview?.kind === "plan") setPreview(null);
}

export function dismissHint() {
  stopAwaiting();
  offered = null;
  endPreview();
  dock("hint", null);
  stopAutoplay();
}

/** @param {Adviser} adviser */
export function watchPlay(adviser) {
  dismissHint();
  startAutoplay(adviser, () => showHint(adviser));
}

/** @param {Child[]} words @param {Child[]} actions @param {ReturnType<typeof stepper> | null} steps */
function showAdvice(words, actions, steps = null) {
  endPreview();
  const controls = html(
    "div",
    { class: "controls" },
    html("div", { class: "row" }, ...(steps?.arrows ?? [])),
    html("div", { class: "row" }, ...actions),
  );
  const scrolling = html("div", { class: "advice-words", tabindex: 0 }, ...words);
  dock(
    "hint",
    html("div", { class: "advice" }, scrolling, steps?.stages, steps?.caption, controls, closer(dismissHint)),
  );
  steps?.begin();
}

/** @param {Adviser} kind */
export async function showHint(kind) {
  stopAutoplay();
  const { hint } = (await askAdviser("hint", { kind }, kind)) ?? {};
  if (hint) present(hint, kind);
}

/** @param {Hint} hint @param {Adviser} kind */
function present(hint, kind) {
  const { plan, made, moves, reason, why, caution } = hint;
  offered = moves.length ? { hint, kind } : null;
  const words = [
    byline(hint),
    html("p", {}, moves.length > 1 && html("b", {}, "Plan: "), `${reason} ${why}`),
    caution && html("small", {}, caution),
  ];
  const actions = [
    plan.moves.length > 1 && button("Play all", () => follow(plan.moves.length)),
    hint.playsOn && button(WATCH[kind], () => watchPlay(kind)),
    button("Play step", playHint, { ...PRIMARY, "aria-keyshortcuts": "P" }),
  ];
  const steps =
    offered &&
    stepper(plan, made, (frame, step) => {
      movesShown = step - made + 1;
      if (step > made) setPreview({ kind: "plan", leave: () => stepBy?.(-Infinity) }, frame);
      else if (preview) setPreview(null);
    });
  showAdvice(words, offered ? actions : [], steps);
  const chance = hint.chanceWords && `${hint.chanceWords}.`;
  announce(made ? plan.steps[made] : `${hint.adviser}: ${reason} ${why} ${chance} ${plan.steps[0] ?? ""}`);
}

/** @param {number} moves */
function follow(moves) {
  movesShown = 1;
  inTurn(() => offered && act("follow", { kind: offered.kind, hint: offered.hint.id, moves }));
}

export const playHint = () => follow(movesShown);

/** "What about my move?" The better plan, if there is one, is shown only when asked for. */
export async function weighMove() {
  dismissHint();
  const { judgement } = (await askAdviser("weigh", {}, "coach")) ?? {};
  if (!judgement) return;
  const { at, verdict, why, better, choices } = judgement;
  const words = [html("p", { class: "byline" }, html("b", {}, verdict)), html("p", {}, why)];
  /** @param {import("../messages.js").Choice} choice */
  const buttonFor = ({ action, label }) =>
    button(
      // The table's longer label does not fit beside the others on a phone.
      action === "leave" ? "Done" : label,
      () => (action === "undo-it" ? act("go-back", { moves: at }) : act(action === "leave" ? action : "try-once-more")),
      (action === "leave") === !better ? PRIMARY : {},
    );
  /** @param {import("../messages.js").Plan} plan */
  function withPlan(plan) {
    const steps = stepper(plan, 0, (frame) => setPreview({ kind: "plan", leave: plain }, frame));
    showAdvice(words, choices.filter(({ action }) => action !== "leave").map(buttonFor), steps);
  }
  const showBetter = better?.moves.length ? button("Show the better plan", () => withPlan(better)) : null;
  const plain = () => showAdvice(words, [showBetter, ...choices.map(buttonFor)]);
  plain();
  announce(`${verdict} ${why}`);
}

export function listenForHints() {
  on("input", async ({ action }) => {
    if (!offered) return (action === "follow" && byId("dock").dataset.owner === "autoplay") || dismissHint();
    stopAwaiting();
    endPreview();
    await settled();
    // The change was refused, so the hint still holds.
    if (offered && !stepBy) present(offered.hint, offered.kind);
  });
  on("changed", ({ action }) => {
    if (offered && state.hint?.id === offered.hint.id) present(state.hint, offered.kind);
    else if (offered || !action) dismissHint();
    if (action && state.judgeNow && action !== "settings") weighMove();
  });
  // A touch on a preview, which can't be played on, brings the game back.
  board.element.parentElement?.addEventListener("pointerdown", ({ target }) => {
    const isOutside = !byId("dock").contains(/** @type {Node} */ (target));
    if (preview?.kind === "plan" && isOutside && !isSecondClick()) preview.leave();
  });
}
