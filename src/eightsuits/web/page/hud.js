/** Everything around the cards: the title, the counters, the outlook, and what is offered under the table. */

import { animating } from "./board/board.js";
import { closer, dock, strip } from "./dock.js";
import { button, byId, html, PRIMARY } from "./dom.js";
import { act, elapsed, state } from "./game.js";
import { openReview } from "./help/review.js";
import { newGamePanel, sameAgain } from "./panels/new-game.js";
import { announce } from "./voice.js";
import { capital, clockText, several } from "./words.js";

const PEEKS = "The solver looks at the hidden cards to tell.";
/** @type {Record<string, [string, string]>} */
const OUTLOOKS = {
  winnable: ["Yes", `A win is known from here. ${PEEKS}`],
  unwinnable: ["No", `It is proved that no line wins from here. ${PEEKS}`],
  searching: ["Not sure yet", `Still looking. ${PEEKS}`],
  unknown: ["Not sure", `No win was found, and none is ruled out. ${PEEKS}`],
  starting: ["Getting ready", ""],
  missing: ["No solver", ""],
  crashed: ["Solver stopped", ""],
};

/** What the player has closed, and what is on offer now. */
const dismissed = new Set();
/** @type {Map<string, string | false>} */
const offers = new Map();

/** @param {string} id @param {string} text */
function write(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

export const tick = () => write("time", clockText(elapsed()));

export const outlookWords = () => (state.outlook && OUTLOOKS[state.outlook][1]) || state.excuse || "";

/**
 * @param {Parameters<typeof dock>[0]} owner @param {string | false} key Changes when the offer does.
 * @param {(close: HTMLElement) => HTMLElement} build
 */
function offer(owner, key, build) {
  if (offers.get(owner) === key) return;
  offers.set(owner, key);
  const close = () => [dismissed.add(`${owner} ${key}`), dock(owner, null)];
  dock(owner, key && !dismissed.has(`${owner} ${key}`) ? build(closer(close)) : null);
}

/** @param {HTMLElement} close */
function ending(close) {
  const review = (/** @type {string} */ label) => button(label, () => openReview(state.id, true));
  if (state.status === "lost") {
    announce("No moves are left. The game is lost.");
    return strip(
      html("b", {}, "No moves are left. The game is lost."),
      state.canUndo && button("Undo", () => act("undo"), PRIMARY),
      state.canUndo && review("Where did I lose it?"),
      state.canUndo && button("Restart", () => act("restart")),
      button("New deal", sameAgain),
    );
  }
  const result = `${state.score} points, ${several(state.moves, "move")}, ${clockText(state.seconds)}`;
  const note = state.unaided ? "Without undo or help." : "";
  announce(`You won! ${result}. ${note}`);
  return html(
    "div",
    { class: "victory" },
    html("h2", {}, "You won!"),
    html("p", {}, result, html("br"), note),
    html(
      "div",
      { class: "row" },
      button("New deal", sameAgain, PRIMARY),
      button("Other games", newGamePanel),
      review("Review"),
    ),
    close,
  );
}

export function drawHud() {
  const { settings, outlook, daily, level, deal, revision } = state;
  const origin = daily ? `daily deal ${daily}` : level ? `winnable, ${level}` : deal ? `deal ${deal}` : "laid out";
  write("title", state.name);
  write("subtitle", capital([several(state.suits, "suit"), origin, ...(state.counts ? [] : ["practice"])].join(" · ")));
  write("score", String(state.score));
  write("moves", String(state.moves));
  tick();
  const pill = byId("outlook");
  if (outlook === "unwinnable" && pill.dataset.outlook !== outlook) announce("This game can no longer be won.");
  pill.hidden = !outlook;
  pill.dataset.outlook = outlook ?? "";
  pill.title = outlookWords();
  write("verdict", outlook ? OUTLOOKS[outlook][0] : "");
  const helpable = !settings.strict && state.status === "playing";
  const able = {
    undo: state.canUndo,
    redo: state.canRedo,
    deal: state.frame.stock > 0,
    coach: helpable,
    solver: helpable,
  };
  // Not `disabled`: a press still gets its reason.
  for (const [name, can] of Object.entries(able)) byId(name).ariaDisabled = String(!can);
  Object.assign(document.documentElement.dataset, {
    theme: settings.theme,
    dim: settings.dim_stuck,
    left: settings.left_handed,
    revision,
  });

  offer("ending", state.status !== "playing" && !animating() && `${state.id} ${revision}`, ending);
  offer("notice", state.notice ?? false, (close) => strip(state.notice, close));
  offer("finish", state.canFinish && state.id, (close) =>
    strip(
      "Every card is in view, and a win is known.",
      button("Finish", () => act("finish"), PRIMARY),
      close,
    ),
  );
  offer("take-back", state.canTakeBack && `${state.id} ${revision}`, (close) =>
    strip(
      "A fresh start. Not what you meant?",
      button("Take it back", () => act("take-back")),
      close,
    ),
  );
}
