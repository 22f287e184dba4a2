import { act } from "../game.js";
import { dismissHint, playHint, showHint } from "../help/hints.js";
import { closeReview, reviewing } from "../help/review.js";
import { openLater } from "../panels/later.js";
import { columnAction, inTurn, putBack } from "./columns.js";
import { cancelDrag } from "./pointer.js";

/** Named as the toolbar's buttons are. @type {Record<string, () => unknown>} */
export const COMMANDS = {
  new: () => openLater("new"),
  undo: () => act("undo"),
  redo: () => act("redo"),
  deal: () => act("deal"),
  coach: () => [closeReview(), showHint("coach")],
  solver: () => [closeReview(), showHint("solver")],
  menu: () => openLater("menu"),
};

/** @type {Record<string, () => unknown>} */
const KEYS = {
  F2: COMMANDS.new,
  n: COMMANDS.new,
  d: COMMANDS.deal,
  h: COMMANDS.coach,
  s: COMMANDS.solver,
  p: playHint,
  u: COMMANDS.undo,
  m: COMMANDS.menu,
  "?": () => openLater("help"),
  "ctrl+z": COMMANDS.undo,
  "ctrl+shift+z": COMMANDS.redo,
  "ctrl+y": COMMANDS.redo,
  Escape: () => [cancelDrag(), putBack(), dismissHint(), closeReview()],
};

export function listenToKeys() {
  addEventListener("keydown", (event) => {
    if (event.altKey || document.querySelector("dialog[open]")) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const chord = event.ctrlKey || event.metaKey ? `ctrl+${event.shiftKey ? "shift+" : ""}${key}` : key;
    const amongColumns = !reviewing() && !(event.target instanceof HTMLInputElement);
    const action = KEYS[chord] ?? (amongColumns ? columnAction(chord) : undefined);
    if (!action) return;
    event.preventDefault();
    // A key held down must not deal the whole stock.
    if (!event.repeat || key !== "d") inTurn(action);
  });
}
