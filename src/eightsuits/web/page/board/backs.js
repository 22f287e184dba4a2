/** The card backs, in a box of 100 by 140. */

import { pip } from "./shapes.js";

/** @import {Style} from "./art.js" */

const GOLD = "#e3b23c";
const LEGS = "M2-4L7-9L6-14M3-3L10-5L12-9M3-1L10 1L12 6M2 0L7 6L6 13";

/** @param {number} count @param {(index: number) => string} draw */
const repeat = (count, draw) => Array.from({ length: count }, (_, index) => draw(index)).join("");

/** @param {string} d @param {string} colour @param {number} width */
const threads = (d, colour, width) =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-opacity=".6" stroke-width="${width}"/>`;

/** @param {number} y @param {string} colour */
const spider = (y, colour) =>
  `<g transform="translate(50 ${y}) scale(.92)" fill="${colour}"><g fill="none" stroke="${colour}" stroke-width="1.3" stroke-linecap="round" stroke-linejoin="round">
  <path d="${LEGS}"/><path d="${LEGS}" transform="scale(-1 1)"/></g><circle cy="-3.5" r="3"/><ellipse cy="4" rx="4.2" ry="5.5"/></g>`;

/** @param {number} turns @param {number} radius */
const round = (turns, radius) => [
  50 + radius * Math.sin(turns * 2 * Math.PI),
  70 - radius * Math.cos(turns * 2 * Math.PI),
];

function web() {
  const at = (/** @type {number} */ spoke, /** @type {number} */ radius) => round((spoke + 0.5) / 12, radius).join(" ");
  const spokes = repeat(12, (spoke) => {
    const rings = [21, 30, 40, 51, 63, 76].map(
      (r) => `M${at(spoke, r)}Q${at(spoke + 0.5, r * 0.87)} ${at(spoke + 1, r)}`,
    );
    return `M${at(spoke, 0)}L${at(spoke, 90)}${rings.join("")}`;
  });
  return `${threads(spokes, "#dfe6fb", 0.7)}<circle cx="50" cy="70" r="17" fill="#1a2552" stroke="${GOLD}" stroke-width=".8"/>${spider(70, GOLD)}`;
}

/** Eight suits in a ring. */
function lattice() {
  const net = repeat(21, (line) => `M${line * 12 - 140} 0l140 140M${line * 12} 0l-140 140`);
  const suits = repeat(8, (index) => {
    const [x, y] = round(index / 8, 18);
    return pip("SHCD"[index % 4], x, y, 10, GOLD);
  });
  return `${threads(net, "#f6d9c9", 0.8)}<circle cx="50" cy="70" r="28" fill="#6d1220" stroke="${GOLD}"/>${suits}<circle cx="50" cy="70" r="4" fill="${GOLD}"/>`;
}

function dew() {
  return repeat(10, (row) => {
    const top = row * 15 - 6;
    const drops = repeat(7, (drop) => {
      const along = (drop + 0.6 + (row % 2) * 0.5) / 7.7;
      const radius = 1.1 + ((drop * 5 + row * 3) % 4) * 0.55;
      return `<circle cx="${along * 100}" cy="${top + 52 * along * (1 - along)}" r="${radius}" fill="#e2fbf8"/>`;
    });
    return threads(`M0 ${top}Q50 ${top + 26} 100 ${top}`, "#bdeee8", 0.7) + drops;
  });
}

function moon() {
  const stars = repeat(
    36,
    (star) => `<circle cx="${(star * 61.8) % 100}" cy="${star * 3.9}" r="${0.5 + (star % 3) * 0.35}" fill="#f3e6ff"/>`,
  );
  return `${stars}<circle cx="50" cy="72" r="31" fill="#f8e9b5" opacity=".18"/><circle cx="50" cy="72" r="26" fill="#f8e9b5"/>
    ${threads("M50 0V46", "#f3e6ff", 0.8)}<path d="M50 46V70" stroke="#25123d" stroke-width=".7"/>${spider(75, "#25123d")}`;
}

/** Each with its colours at the middle and at the edge. */
const BACKS = {
  web: { draw: web, colours: ["#38508f", "#1a2552"] },
  lattice: { draw: lattice, colours: ["#b32a37", "#7d1626"] },
  dew: { draw: dew, colours: ["#158089", "#0a454f"] },
  moon: { draw: moon, colours: ["#65409a", "#25123d"] },
};

/** @param {Style} style */
export function back(style) {
  const { draw, colours } = BACKS[style.back];
  const inset = 'x="4" y="4" width="92" height="132" rx="5"';
  return `<rect width="100" height="140" fill="#f6f0e1"/>
    <radialGradient id="ground"><stop stop-color="${colours[0]}"/><stop offset="1" stop-color="${colours[style.contrast ? 0 : 1]}"/></radialGradient>
    <clipPath id="inset"><rect ${inset}/></clipPath><rect ${inset} fill="url(#ground)"/><g clip-path="url(#inset)">${draw()}</g>`;
}
