/** Telling the player things: on the screen, to a screen reader, and by sound. */

import { byId, html } from "./dom.js";
import { state } from "./game.js";
import { cardName, SUIT_NAMES, several, spoken } from "./words.js";

let toastTimer = 0;

/** @param {string} text */
export function announce(text) {
  const log = byId("voice");
  log.append(html("p", {}, spoken(text)));
  while (log.children.length > 4) log.firstChild?.remove();
}

/** A short message over the table. @param {string} text */
export function toast(text) {
  clearTimeout(toastTimer);
  byId("toast").textContent = text;
  if (!text) return;
  announce(text);
  toastTimer = setTimeout(() => toast(""), 2500 + text.length * 40);
}

/** What changed between two frames, in words. @param {import("./types.js").Frame} before @param {import("./types.js").Frame} after */
export function whatHappened(before, after) {
  const said = [];
  const size = (/** @type {import("./types.js").Column} */ { down, up }) => down + up.length;
  if (after.stock < before.stock) {
    const dealt = after.columns
      .slice(0, before.stock - after.stock)
      .map(({ up }) => (up.length ? cardName(up[up.length - 1]) : "empty"));
    said.push(`Dealt: ${dealt.join(", ")}. ${several(Math.ceil(after.stock / after.columns.length), "deal")} left.`);
  }
  for (const [index, column] of after.columns.entries()) {
    const was = before.columns[index];
    const gained = size(column) - size(was);
    if (gained > 0 && after.stock === before.stock) {
      said.unshift(`Moved ${cardName(column.up[Math.max(column.up.length - gained, 0)])} to column ${index + 1}.`);
    }
    if (column.down < was.down) said.push(`Turned up ${cardName(column.up[0])} in column ${index + 1}.`);
    if (!size(column) && size(was)) said.push(`Column ${index + 1} is empty.`);
  }
  for (const [pile, top] of after.foundations.entries()) {
    if (top !== before.foundations[pile])
      said.push(top[0] === "K" ? `Finished the ${SUIT_NAMES[top[1]]}.` : `${cardName(top)} on a foundation.`);
  }
  return said.join(" ");
}

/** @type {AudioContext | undefined} */
let audio;
const TUNES = {
  move: [196],
  deal: [220, 247, 220, 247],
  refused: [131, 117],
  suit: [392, 494, 587],
  won: [392, 494, 587, 784, 988],
};

/** @param {keyof typeof TUNES} name */
export function sound(name) {
  if (!state.settings.sounds) return;
  audio ??= new AudioContext();
  const ring = name === "suit" || name === "won" ? 0.5 : 0.07;
  for (const [index, frequency] of TUNES[name].entries()) {
    const start = audio.currentTime + index * (ring > 0.1 ? 0.11 : 0.06);
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    const loudness = new GainNode(audio);
    loudness.gain.setValueAtTime(0.08, start).exponentialRampToValueAtTime(0.001, start + ring);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(start + ring);
  }
}
