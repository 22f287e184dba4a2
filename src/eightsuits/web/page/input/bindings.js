/** What each key means. */

import { RANKS } from "../words.js";

export const COLUMN_KEYS = "1234567890-=\\";

const COMMANDS = /** @type {const} */ ({
  new: ["n", "F2"],
  deal: ["d"],
  hint: ["h"],
  why: ["e"],
  solver: ["s"],
  playHint: ["p"],
  weigh: ["w"],
  previousStep: ["["],
  nextStep: ["]"],
  undo: ["u", "ctrl+z"],
  redo: ["ctrl+y", "ctrl+shift+z"],
  menu: ["m"],
  pause: ["z", "Pause"],
  help: ["?"],
  escape: ["Escape"],
});

/** @typedef {keyof typeof COMMANDS} Command */

/** Such as "d", "ArrowUp" or "ctrl+shift+z". @param {Pick<KeyboardEvent, "key" | "ctrlKey" | "metaKey" | "shiftKey">} event */
export function chordOf({ key, ctrlKey, metaKey, shiftKey }) {
  const name = key.length === 1 ? key.toLowerCase() : key;
  return ctrlKey || metaKey ? `ctrl+${shiftKey ? "shift+" : ""}${name}` : name;
}

/** @param {string} chord */
export const commandOf = (chord) =>
  /** @type {Command | undefined} */ (
    Object.entries(COMMANDS).find(([, keys]) => keys.some((key) => key === chord))?.[0]
  );

/** @param {string} chord @param {number} columns How many the game has. @returns -1 if it is no column's key. */
export const columnOf = (chord, columns) => [...COLUMN_KEYS].slice(0, columns).indexOf(chord);

/** The rank or suit that a key names. Either digit of 10 will do. @param {string} chord */
export const rankOrSuitOf = (chord) =>
  chord === "1" || chord === "0" ? "T" : [...RANKS, ..."SHDC"].find((name) => name.toLowerCase() === chord);
