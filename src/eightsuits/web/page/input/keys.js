import { act, state } from "../game.js";
import { dismissHint, playHint, previewing, showHint, weighMove } from "../help/hints.js";
import { namingAction } from "../help/naming.js";
import { closeReview, reviewing } from "../help/review.js";
import { stepBy } from "../help/stepper.js";
import { openLater } from "../panels/later.js";
import { toast } from "../voice.js";
import { columnAction, inTurn, putBack } from "./columns.js";
import { cancelDrag } from "./pointer.js";

/** While another position is on show, a press brings the game back and does no more. @param {() => unknown} action */
const onTheGame = (action) => () => (reviewing() ? [closeReview(), toast("Back to your game.")] : action());

/** Named as the toolbar's buttons are. @type {Record<string, () => unknown>} */
export const COMMANDS = {
  new: () => openLater("new"),
  undo: onTheGame(() => act(state.canUndo || !state.canTakeBack ? "undo" : "take-back")),
  redo: onTheGame(() => act("redo")),
  deal: onTheGame(() => act("deal")),
  coach: onTheGame(() => showHint("coach")),
  solver: onTheGame(() => showHint("solver")),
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
  w: onTheGame(weighMove),
  "[": () => stepBy?.(-1),
  "]": () => stepBy?.(1),
  u: COMMANDS.undo,
  m: COMMANDS.menu,
  z: () => openLater("pause"),
  Pause: () => openLater("pause"),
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
    const amongColumns = !reviewing() && !previewing() && !(event.target instanceof HTMLInputElement);
    const command = KEYS[chord] ?? (amongColumns ? columnAction(chord) : undefined);
    if (!command && !(state.along && (/^[a-z0-9]$/.test(chord) || chord === "Backspace"))) return;
    event.preventDefault();
    // A key held down must not deal the whole stock. One that is typed ahead may answer a question still to come.
    if (!event.repeat || key !== "d") inTurn(() => ((state.along && namingAction(chord)) || command)?.());
  });
}
