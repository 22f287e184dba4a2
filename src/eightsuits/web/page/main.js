/** Wires the page together. */

import { animating, draw, hurry, prepareCards, show, table, useSettings } from "./board/board.js";
import { celebrate, endCelebration } from "./board/celebration.js";
import { clearMarks, markFault } from "./board/marks.js";
import { dock, strip } from "./dock.js";
import { byId } from "./dom.js";
import { connect, on, pending, state } from "./game.js";
import { listenForHints, previewing } from "./help/hints.js";
import { listenForCards } from "./help/naming.js";
import { listenForReviews, openReview, reviewing } from "./help/review.js";
import { listenWhileWatching } from "./help/watching.js";
import { drawHud, tick } from "./hud.js";
import { listenToColumns } from "./input/columns.js";
import { listenForDoubleClicks } from "./input/doubles.js";
import { COMMANDS, listenToKeys } from "./input/keys.js";
import { listenToPointers } from "./input/pointer.js";
import { loadPanels, openLater } from "./panels/later.js";
import { submitDeal } from "./panels/panel.js";
import { home } from "./server.js";
import { announce, sound, toast } from "./voice.js";

/** @import {Frame, State} from "./messages.js" */

const STEPS = ["move", "deal", "redo", "finish", "follow"];

/** @param {State} before @param {string} action */
function makeSound(before, action) {
  if (!STEPS.includes(action)) return;
  const finished = (/** @type {State} */ { frame }) => frame.foundations.filter((top) => top[0] === "K").length;
  if (state.status === "won") whenStill(() => pending || [celebrate(), sound("won")]);
  else sound(finished(state) > finished(before) ? "suit" : action === "deal" ? "deal" : "move");
}

/** Once the last frame of a step is on show. @param {() => unknown} action */
function whenStill(action) {
  const { revision } = state;
  const check = () => state.revision === revision && (animating() ? setTimeout(check, 50) : action());
  check();
}

/** A new game is dealt out of the stock. @param {Frame} frame */
function gathered(frame) {
  const columns = frame.columns.map(() => ({ down: 0, up: [], run: 0 }));
  return { ...frame, columns, foundations: [], stock: frame.piles * 13 };
}

/** A link such as /?game=spider&suits=2&deal=24 starts that deal. */
async function followLink() {
  const query = Object.fromEntries(new URLSearchParams(location.search));
  if (!query.deal && !query.cards) return;
  history.replaceState(null, "", location.pathname);
  const { game = "big-spider", suits = 4, collect, deal, cards } = query;
  await submitDeal("new", { game, suits: Number(suits), collect, deal, cards, resume: true });
}

listenForDoubleClicks();
on("changed", () => useSettings(state.settings));
listenForHints();
listenWhileWatching();
listenForReviews();
listenToColumns();
on("input", ({ guess }) => {
  toast("");
  endCelebration();
  if (guess) show([guess]);
  else hurry();
});
on("changed", ({ before, frames, action, said, note }) => {
  if (state.status !== "won") endCelebration();
  if (before && before.id !== state.id) {
    clearMarks();
    draw(gathered(state.frame), 0);
    table.getBoundingClientRect();
  }
  show([...frames, state.frame]);
  if (said) (action === "way-back" ? toast : announce)(said);
  if (note) toast(note);
  if (before) makeSound(before, action);
});
listenForCards();
on("refused", ({ message, details }) => {
  if (!pending && !reviewing() && !previewing()) show([state.frame]);
  toast(message);
  markFault(details.columns ?? []);
  sound("refused");
});
on("news", () => {
  if (state.run && !state.excuse) prepareCards();
  drawHud();
  if (animating()) whenStill(drawHud);
});
/** @type {string | null} */
let lastTrouble = null;
on("trouble", (trouble) => {
  if (trouble === lastTrouble) return;
  lastTrouble = trouble;
  dock("trouble", trouble ? strip(trouble) : null);
  announce(trouble ?? home.isBack);
});

await connect();
listenToPointers();
listenToKeys();
for (const tool of byId("tools").querySelectorAll("button")) tool.addEventListener("click", () => COMMANDS[tool.id]());
byId("outlook").addEventListener("click", () =>
  state.outlook === "unwinnable" && state.canUndo ? openReview(state.id, true) : toast(state.outlookMeaning),
);
byId("meter").addEventListener("click", () => toast(state.chanceMeaning));
byId("clock").addEventListener("click", () => openLater("pause"));
setInterval(tick, 250);
await followLink();
document.body.classList.add("ready");
requestAnimationFrame(() => setTimeout(loadPanels));
// Where the solver is slow to come, or never does.
setTimeout(prepareCards, 8000);
