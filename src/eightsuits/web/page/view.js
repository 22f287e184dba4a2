/** The page's board, and whether it shows the game or a preview: a step of a plan, or a position in a review. */

import { Board } from "./board/board.js";
import { Marks } from "./board/marks.js";
import { byId } from "./dom.js";
import { emit, state } from "./game.js";
import { toast } from "./voice.js";

/**
 * @typedef {object} Preview
 * @property {"plan" | "review"} kind
 * @property {() => unknown} leave Brings the game back.
 * @property {string} [title] For the header, in place of the game's.
 * @property {string} [subtitle]
 */

export const board = Board(byId("table"), { settings: () => state.settings });
export const marks = Marks(board);
/** @type {Preview | null} */
export let preview = null;

board.onDraw(() => {
  for (const name of /** @type {const} */ (["aside", "tray"]))
    board.element.parentElement?.style.setProperty(`--${name}`, `${board.scene.layout[name]}px`);
});

/** @param {Preview | null} next @param {import("./messages.js").Frame} [frame] */
export function setPreview(next, frame) {
  if (frame || (preview && !next)) board.show([frame ?? state.frame]);
  if (next && !preview) toast("");
  preview = next;
  document.body.classList.toggle("previewing", next?.kind === "plan");
  document.body.classList.toggle("reviewing", next?.kind === "review");
  emit("preview", null);
}

/** Over a preview, input for the game brings the game back and does no more. @param {() => unknown} action */
export const onTheGame = (action) => () => (preview ? [preview.leave(), toast("Back to your game.")] : action());
