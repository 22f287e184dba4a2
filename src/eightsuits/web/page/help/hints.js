/** Hints of both kinds, and the coach's opinion of the player's own move. */

import { show, table } from "../board/board.js";
import { closer, dock } from "../dock.js";
import { button, byId, html, PRIMARY } from "../dom.js";
import { act, complain, on, settled, state } from "../game.js";
import { isSecondClick } from "../input/doubles.js";
import { ask } from "../server.js";
import { announce, toast } from "../voice.js";
import { stepper, stopStepping } from "./stepper.js";
import { stopWatching, watchPlay } from "./watching.js";

/** @import {Child} from "../dom.js" */
/** @import {Hint, Plan} from "../messages.js" */
/** @import {Adviser} from "../types.js" */

const WATCH = { coach: "Watch", solver: "Show me" };

/** Counts everything that makes an awaited answer out of date. */
let epoch = 0;
/** Whose plan is on show, and can be played. @type {Adviser | null} */
let offered = null;
/** How many of its moves lead up to, and include, the step on show. */
let movesShown = 1;
/** The plan stays on the table for as long as the player follows it. */
let following = false;

export const isFollowingCoach = () => following;

/** Whether the table shows a step of a plan, and not the game. */
export const previewing = () => document.body.classList.contains("previewing");

/**
 * Null if it was refused, or something else has happened meanwhile.
 * @template Answer @param {string} who @param {() => Promise<Answer>} asking
 */
export async function awaitHelp(who, asking) {
  await settled();
  const asked = ++epoch;
  const slow = setTimeout(() => asked === epoch && toast(`The ${who} is thinking…`), 400);
  try {
    const answer = await asking();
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

/** @param {Hint} hint */
export const byline = ({ adviser, sees, chanceWords }) =>
  html(
    "p",
    { class: "byline" },
    html("span", {}, html("b", {}, adviser), html("small", {}, ` ${sees}`)),
    chanceWords && html("b", { class: "chance" }, chanceWords),
  );

function endPreview() {
  stopStepping();
  if (previewing()) show([state.frame]);
  document.body.classList.remove("previewing");
}

export function dismissHint() {
  epoch += 1;
  offered = null;
  endPreview();
  dock("hint", null);
  stopWatching();
}

/**
 * @param {Child[]} words @param {Plan | null} plan @param {number} first
 * @param {(step: number) => boolean} isLive Whether a step's table is the game's own. @param {Child[]} actions
 */
function showAdvice(words, plan, first, isLive, actions) {
  endPreview();
  const onStep = (/** @type {number} */ step) => document.body.classList.toggle("previewing", !isLive(step));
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
  stopWatching();
  const { hint } = (await awaitHelp(adviser, () => ask("hint", { kind: adviser }, state.revision))) ?? {};
  if (!hint) return;
  const { plan, made, moves, reason, why, caution } = hint;
  offered = moves.length ? adviser : null;
  /** @param {number} step */
  function isLive(step) {
    movesShown = step - made + 1;
    return step === made;
  }

  const chance = hint.chanceWords && `${hint.chanceWords}.`;
  const words = [
    byline(hint),
    html("p", {}, moves.length > 1 && html("b", {}, "Plan: "), `${reason} ${why}`),
    caution && html("small", {}, caution),
  ];
  showAdvice(words, plan, made, isLive, [
    offered &&
      plan.moves.length > 1 &&
      button("Play all", () => offered && act("follow", { kind: adviser, moves: plan.moves.length })),
    offered && hint.playsOn && button(WATCH[adviser], () => watchPlay(adviser)),
    offered && button("Play step", playHint, { ...PRIMARY, "aria-keyshortcuts": "P" }),
  ]);
  announce(made ? plan.steps[made] : `${hint.adviser}: ${reason} ${why} ${chance} ${plan.steps[0] ?? ""}`);
}

export function playHint() {
  if (offered) act("follow", { kind: offered, moves: movesShown });
  movesShown = 1;
}

/** "What about my move?" The better plan, if there is one, is shown only when asked for. */
export async function weighMove() {
  dismissHint();
  const { judgement } = (await awaitHelp("coach", () => ask("weigh", {}, state.revision))) ?? {};
  if (!judgement) return;
  const { at, verdict, why, better } = judgement;
  const words = [html("p", { class: "byline" }, html("b", {}, verdict)), html("p", {}, why)];
  const again = state.exercise
    ? button("Once more", () => act("try-once-more"), better ? PRIMARY : {})
    : better && button("Undo it", () => act("go-back", { moves: at }), PRIMARY);
  const leave = state.exercise && button("Done", () => act("leave"), better ? {} : PRIMARY);
  const withPlan = () => showAdvice(words, better, 0, () => false, [again]);
  showAdvice(words, null, 0, () => true, [better && button("Show the better plan", withPlan), again, leave]);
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
  table.parentElement?.addEventListener("pointerdown", ({ target }) => {
    if (!previewing() || isSecondClick() || byId("dock").contains(/** @type {Node} */ (target))) return;
    if (offered) showHint(offered);
    else dismissHint();
  });
}
