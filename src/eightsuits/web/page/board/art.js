/** Card faces and the back, as SVG images of 100 by 140. */

import { RANKS } from "../words.js";
import { portrait } from "./courts.js";
import { pip, rankMark } from "./shapes.js";

/** @typedef {{large: boolean, fourColours: boolean, contrast: boolean}} Style */

export const BACK = "back";

const corners = [
  [0, 0],
  [2, 0],
  [0, 6],
  [2, 6],
];
const six = [...corners, [0, 3], [2, 3]];
const eight = [...corners, [0, 2], [2, 2], [0, 4], [2, 4]];
/** @type {Record<string, number[][]>} Each pip's column (0 to 2) and row (0 to 6). */
const PIPS = {
  2: [
    [1, 0],
    [1, 6],
  ],
  3: [
    [1, 0],
    [1, 3],
    [1, 6],
  ],
  4: corners,
  5: [...corners, [1, 3]],
  6: six,
  7: [...six, [1, 1.5]],
  8: [...six, [1, 1.5], [1, 4.5]],
  9: [...eight, [1, 3]],
  T: [...eight, [1, 1], [1, 5]],
};

/** @param {string} suit @param {Style} style */
function inkOf(suit, { fourColours, contrast }) {
  if (fourColours && suit === "D") return contrast ? "#0037c7" : "#1559c9";
  if (fourColours && suit === "C") return contrast ? "#005f1c" : "#14783a";
  if ("HD".includes(suit)) return contrast ? "#b80000" : "#c81e32";
  return contrast ? "#000" : "#1b1d29";
}

/** @param {string} card @param {Style} style */
function face(card, style) {
  const [rank, suit] = card;
  const ink = inkOf(suit, style);
  const court = "JQK".includes(rank);
  const paper = `<rect width="100" height="140" fill="${style.contrast ? "#fff" : "#fffdf8"}"/>`;
  if (style.large) {
    const middle = court
      ? `<g transform="translate(8 21.5) scale(.84)">${portrait(card)}</g>`
      : pip(suit, 50, 101, 60, ink);
    return paper + rankMark(rank, rank === "T" ? 10 : 12, 8.5, 1.72, ink) + pip(suit, 74, 25.5, 38, ink) + middle;
  }
  const heading = rankMark(rank, 10, 7, 0.92, ink) + pip(suit, rank === "T" ? 43 : 38, 16.2, 20.5, ink);
  if (court) return paper + heading + portrait(card);
  if (rank === "A") {
    const ring = `<circle cx="50" cy="82" r="36" fill="none" stroke="${ink}" stroke-opacity=".35" stroke-width="1.6" stroke-dasharray=".1 4.425" stroke-linecap="round"/>`;
    return paper + heading + ring + pip(suit, 50, 82, 48, ink);
  }
  const size = "9T".includes(rank) ? 22 : 24;
  return paper + heading + PIPS[rank].map(([x, y]) => pip(suit, 26 + x * 24, 47 + y * 12.3, size, ink, y > 3)).join("");
}

/** @param {Style} style */
function back({ contrast }) {
  const spokes = 12;
  /** @param {number} spoke @param {number} radius */
  const at = (spoke, radius) => {
    const angle = ((spoke + 0.5) * 2 * Math.PI) / spokes;
    return `${(50 + radius * Math.sin(angle)).toFixed(1)} ${(70 + radius * Math.cos(angle)).toFixed(1)}`;
  };
  let web = "";
  for (let spoke = 0; spoke < spokes; spoke++) {
    web += `M${at(spoke, 0)}L${at(spoke, 90)}`;
    for (const r of [21, 30, 40, 51, 63, 76])
      web += `M${at(spoke, r)}Q${at(spoke + 0.5, r * 0.87)} ${at(spoke + 1, r)}`;
  }
  const legs = "M2-4L7-9L6-14M3-3L10-5L12-9M3-1L10 1L12 6M2 0L7 6L6 13";
  const inset = 'x="4" y="4" width="92" height="132" rx="5"';
  return `<rect width="100" height="140" fill="#f6f0e1"/>
    <radialGradient id="night"><stop stop-color="${contrast ? "#0030a8" : "#38508f"}"/><stop offset="1" stop-color="${contrast ? "#0030a8" : "#1a2552"}"/></radialGradient>
    <clipPath id="inset"><rect ${inset}/></clipPath><rect ${inset} fill="url(#night)"/>
    <path d="${web}" clip-path="url(#inset)" fill="none" stroke="#dfe6fb" stroke-opacity=".6" stroke-width=".7"/>
    <circle cx="50" cy="70" r="17" fill="#1a2552" stroke="#e3b23c" stroke-width=".8"/>
    <g transform="translate(50 70) scale(.92)" fill="#e3b23c"><g fill="none" stroke="#e3b23c" stroke-width="1.3" stroke-linecap="round" stroke-linejoin="round">
    <path d="${legs}"/><path d="${legs}" transform="scale(-1 1)"/></g><circle cy="-3.5" r="3"/><ellipse cy="4" rx="4.2" ry="5.5"/></g>`;
}

/** @type {Map<string, Map<string, HTMLImageElement>>} */
const decks = new Map();

const CARDS = [..."SHDC"].flatMap((suit) => [...RANKS].map((rank) => rank + suit));
const FIRST_SIGHT = 600;

/**
 * The cards on show are drawn at once. The rest follow one by one, so that they neither delay the table's
 * first sight nor are blank as they turn.
 * @param {Style} style
 */
export function deckFor(style) {
  const key = JSON.stringify(style);
  const deck = decks.get(key) ?? new Map();

  /** @param {string} card */
  function imageOf(card) {
    if (!deck.has(card)) {
      const drawing = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 140" preserveAspectRatio="none">${card === BACK ? back(style) : face(card, style)}</svg>`;
      const image = new Image();
      image.src = URL.createObjectURL(new Blob([drawing], { type: "image/svg+xml" }));
      deck.set(card, image);
    }
    return `url("${deck.get(card).src}")`;
  }

  for (const [index, card] of decks.has(key) ? [] : CARDS.entries())
    setTimeout(imageOf, FIRST_SIGHT + index * 12, card);
  decks.set(key, deck);
  return imageOf;
}
