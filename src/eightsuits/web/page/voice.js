/** Telling the player things: on the screen, to a screen reader, and by sound. */

import { byId, html } from "./dom.js";
import { state } from "./game.js";
import { spoken } from "./words.js";

let toastTimer = 0;

/** A screen reader pauses after each. @param {string[]} lines */
export function announce(...lines) {
  if (!lines.some(Boolean)) return;
  const log = byId("voice");
  log.append(html("div", {}, ...lines.map((line) => html("p", {}, spoken(line)))));
  while (log.children.length > 4) log.firstChild?.remove();
}

/** A short message over the table. @param {string} text */
export function toast(text) {
  clearTimeout(toastTimer);
  byId("toast").textContent = text;
  announce(text);
  if (text) toastTimer = setTimeout(() => toast(""), 2500 + text.length * 40);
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
