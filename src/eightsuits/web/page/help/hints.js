/** Hints of both kinds, and the coach's opinion of the player's own move. */

import { closer, dock } from "../dock.js";
import { button, byId, html, PRIMARY } from "../dom.js";
import { act, on, state } from "../game.js";
import { isSecondClick } from "../input/doubles.js";
import { board, preview, setPreview } from "../view.js";
import { announce } from "../voice.js";
import { askAdviser, byline, stopAwaiting } from "./advice.js";
import { startAutoplay, stopAutoplay } from "./autoplay.js";
import { stepBy, stepper, stopStepping } from "./stepper.js";

/** @import {Child} from "../dom.js" */
/** @import {Plan} from "../messages.js" */
/** @import {Adviser} from "../types.js" */

const WATCH = { coach: "Watch", solver: "Show me" };

/** Whose plan is on show, and can be played. @type {Adviser | null} */
let offered = null;
/** How many of its moves lead up to, and include, the step on show. */
let movesShown = 1;
/** The plan stays on the table for as long as the player follows it. */
let following = false;

export const isFollowingCoach = () => following;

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

/**
 * @param {Child[]} words @param {Child[]} actions
 * @param {Plan | null} plan @param {number} first @param {(step: number) => void} [onStep]
 */
function showAdvice(words, actions, plan = null, first = 0, onStep) {
  endPreview();
  const steps = plan?.moves.length ? stepper(plan, first, onStep) : null;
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

/** @param {Adviser} adviser */
export async function showHint(adviser) {
  stopAutoplay();
  const { hint } = (await askAdviser("hint", { kind: adviser }, adviser)) ?? {};
  if (!hint) return;
  const { plan, made, moves, reason, why, caution } = hint;
  offered = moves.length ? adviser : null;
  /** @param {number} step */
  function onStep(step) {
    movesShown = step - made + 1;
    if (step > made || preview) setPreview(step > made ? { kind: "plan", leave: () => stepBy?.(-Infinity) } : null);
  }

  const chance = hint.chanceWords && `${hint.chanceWords}.`;
  const words = [
    byline(hint),
    html("p", {}, moves.length > 1 && html("b", {}, "Plan: "), `${reason} ${why}`),
    caution && html("small", {}, caution),
  ];
  const actions = [
    offered &&
      plan.moves.length > 1 &&
      button("Play all", () => offered && act("follow", { kind: adviser, moves: plan.moves.length })),
    offered && hint.playsOn && button(WATCH[adviser], () => watchPlay(adviser)),
    offered && button("Play step", playHint, { ...PRIMARY, "aria-keyshortcuts": "P" }),
  ];
  showAdvice(words, actions, plan, made, onStep);
  announce(made ? plan.steps[made] : `${hint.adviser}: ${reason} ${why} ${chance} ${plan.steps[0] ?? ""}`);
}

export function playHint() {
  if (offered) act("follow", { kind: offered, moves: movesShown });
  movesShown = 1;
}

/** "What about my move?" The better plan, if there is one, is shown only when asked for. */
export async function weighMove() {
  dismissHint();
  const { judgement } = (await askAdviser("weigh", {}, "coach")) ?? {};
  if (!judgement) return;
  const { at, verdict, why, better } = judgement;
  const words = [html("p", { class: "byline" }, html("b", {}, verdict)), html("p", {}, why)];
  const again = state.exercise
    ? button("Once more", () => act("try-once-more"), better ? PRIMARY : {})
    : better && button("Undo it", () => act("go-back", { moves: at }), PRIMARY);
  const leave = state.exercise && button("Done", () => act("leave"), better ? {} : PRIMARY);
  const withPlan = () => showAdvice(words, [again], better, 0, () => setPreview({ kind: "plan", leave: plain }));
  const plain = () => showAdvice(words, [better && button("Show the better plan", withPlan), again, leave]);
  plain();
  announce(`${verdict} ${why}`);
}

export function listenForHints() {
  on("input", ({ action }) => {
    following = offered === "coach" && (action === "move" || action === "follow");
    if (following) endPreview();
    else if (action !== "follow" || byId("dock").dataset.owner !== "autoplay") dismissHint();
  });
  on("changed", ({ action }) => {
    if (following && action && state.onPlan && state.canHint) showHint("coach");
    else if (following || !action) dismissHint();
    following = false;
    if (action && state.judgeNow && action !== "settings") weighMove();
  });
  on("refused", () => {
    if (following && offered) showHint(offered);
    following = false;
  });
  // A touch on a preview, which can't be played on, brings the game back.
  board.element.parentElement?.addEventListener("pointerdown", ({ target }) => {
    const isOutside = !byId("dock").contains(/** @type {Node} */ (target));
    if (preview?.kind === "plan" && isOutside && !isSecondClick()) preview.leave();
  });
}
