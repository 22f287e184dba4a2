/** The twelve court portraits, built from shared parts. They fill x 8 to 92 and y 34 to 133 of a card. */

import { pip } from "./shapes.js";

const GOLD = "#e3b23c";
const LINE = "#2b2233";
const ERMINE = "#fffaf0";

/** @type {Record<string, {sky: string, robe: string, trim: string, skin: string[], hair: string[]}>} Jack, queen, king. */
const HOUSES = {
  S: {
    sky: "#dde5f3",
    robe: "#27386b",
    trim: "#7f9bd6",
    skin: ["#f3cfae", "#c98f62", "#f0c9a6"],
    hair: ["#2d2430", "#221c28", "#e9e9ee"],
  },
  H: {
    sky: "#fbe3df",
    robe: "#b8202f",
    trim: "#f09a8e",
    skin: ["#f6d5b8", "#f8dcc4", "#d9a273"],
    hair: ["#d9a03a", "#a8431f", "#5b3520"],
  },
  D: {
    sky: "#fdefcf",
    robe: "#c8611a",
    trim: "#2f7fa6",
    skin: ["#b67a4e", "#f5d4b4", "#f3cfae"],
    hair: ["#241b1e", "#e6b94d", "#b5561f"],
  },
  C: {
    sky: "#dff0e0",
    robe: "#1f6a4a",
    trim: "#9fd0a3",
    skin: ["#eec39c", "#e6b78e", "#a86f47"],
    hair: ["#8a4a22", "#4a2c1c", "#cfcfd4"],
  },
};

/** @param {string} d @param {string} fill */
const shape = (d, fill) => `<path d="${d}" fill="${fill}"/>`;
/** @param {string} d */
const line = (d, width = 0.9, colour = LINE) =>
  `<path d="${d}" fill="none" stroke="${colour}" stroke-width="${width}"/>`;
/** @param {number} x @param {number} y @param {number} r @param {string} fill */
const dot = (x, y, r, fill, more = "") => `<circle cx="${x}" cy="${y}" r="${r}" fill="${fill}" ${more}/>`;
const PLAIN = 'stroke="none"';

/** @param {string} skin */
const head = (skin) =>
  shape("M44 88V101Q50 106 56 101V88Z", skin) +
  shape("M37 68Q37 57 50 57T63 68V78Q62 93 50 95Q38 93 37 78Z", skin) +
  dot(41.5, 81.5, 2.8, "#e2574c", `${PLAIN} opacity=".28"`) +
  dot(58.5, 81.5, 2.8, "#e2574c", `${PLAIN} opacity=".28"`) +
  dot(44.8, 75.3, 1.45, LINE, PLAIN) +
  dot(56, 75.3, 1.45, LINE, PLAIN) +
  line("M41.5 75Q44.5 72.6 47.3 74.800M52.8 74.800Q55.5 72.6 58.5 75M50.8 76L52 82H49.3");

/** @param {string} robe */
const shoulders = (robe) => shape("M14 134Q15 107 42 99Q50 107 58 99Q85 107 86 134Z", robe);

/** @typedef {(robe: string, trim: string, skin: string, hair: string) => string} Figure */

/** @type {Figure} */
const king = (robe, trim, skin, hair) =>
  shape("M36 62Q28 76 31 90Q35 95 41 91H59Q65 95 69 90Q72 76 64 62Z", hair) +
  shoulders(robe) +
  shape("M41 104H59L57 134H43Z", trim) +
  shape(
    "M42 98Q27 101 21 111Q34 113 38 134H45Q46 112 42 98ZM58 98Q73 101 79 111Q66 113 62 134H55Q54 112 58 98Z",
    ERMINE,
  ) +
  line("M31 106v3M39 111v3M41 124v3M69 106v3M61 111v3M59 124v3", 1.5) +
  head(skin) +
  shape("M37 77Q39 86 45 85H55Q61 86 63 77Q67 100 50 111Q33 100 37 77Z", hair) +
  shape("M46.5 88.500Q50 92.5 53.5 88.500Z", "#a8433d") +
  shape("M50 84Q44 82 40 88.500Q46 90 50 86.500Q54 90 60 88.500Q56 82 50 84Z", hair) +
  line("M41 71.500L47 70.500M53 70.500L59 71.5", 1.5) +
  shape("M35 65L31 45L41 53L50 41L59 53L69 45L65 65Z", GOLD) +
  shape("M34.5 61H65.500V67H34.500Z", robe) +
  [31, 69].map((x) => dot(x, 44, 2, ERMINE)).join("") +
  dot(50, 40.5, 2.3, ERMINE) +
  [41, 50, 59].map((x) => dot(x, 64, 1.5, GOLD, PLAIN)).join("");

/** @type {Figure} */
const queen = (robe, trim, skin, hair) =>
  shape("M50 52Q31 53 31 74Q31 86 26 96Q24 108 37 110H63Q76 108 74 96Q69 86 69 74Q69 53 50 52Z", hair) +
  shoulders(robe) +
  shape("M31 104Q50 134 69 104L58 99H42Z", trim) +
  shape("M37 101Q50 124 63 101L56 98H44Z", skin) +
  head(skin) +
  shape("M50 61Q46 70 36 73Q33 55 50 55Q67 55 64 73Q54 70 50 61Z", hair) +
  `<path d="M46 87Q48.5 85.3 50 86.300Q51.5 85.3 54 87Q50 91.5 46 87Z" fill="#c22b3d" ${PLAIN}/>` +
  line("M41.5 75L40 73.700M58.5 75L60 73.7") +
  [
    [43.5, 103],
    [46.5, 106],
    [50, 107],
    [53.5, 106],
    [56.5, 103],
    [36.3, 85],
    [63.7, 85],
  ]
    .map(([x, y]) => dot(x, y, 1.6, ERMINE, 'stroke-width=".5"'))
    .join("") +
  shape("M37 60L34 48L43 52L50 42L57 52L66 48L63 60Q50 55 37 60Z", GOLD) +
  dot(50, 51.5, 2.2, robe) +
  dot(50, 41, 1.8, ERMINE);

/** @type {Figure} */
const jack = (robe, trim, skin, hair) =>
  shape("M36 62Q30 76 32 87Q36 92 42 88H58Q64 92 68 87Q70 76 64 62Z", hair) +
  shoulders(robe) +
  shape("M50 104L58 99Q85 107 86 134H50Z", trim) +
  line("M24 116L28 134M33 109L36 134M76 116L72 134M67 109L64 134", 1.6, GOLD) +
  head(skin) +
  shape("M42 97L50 104L43 111L35 102ZM58 97L50 104L57 111L65 102Z", ERMINE) +
  shape("M36 74Q35 60 50 60T64 73Q58 71 55 66Q47 72 36 74Z", hair) +
  line("M45.5 86.500Q50.5 90 55 85.7", 1.1) +
  shape("M58 56Q60 38 80 39Q78 44 74 46Q76 47 77 47Q71 57 58 56Z", ERMINE) +
  shape("M31 64Q25 50 48 48Q68 47 68 61Q50 59 31 64Z", robe) +
  shape("M33 63Q50 57 67 59L66 64Q50 62 35 68Z", GOLD) +
  dot(60, 59, 2.4, trim);

const STAFF = shape("M16.5 66H19.500V134H16.500Z", "#8a5a2b");
/** @type {Record<string, (suit: string, robe: string) => string>} */
const HELD = {
  K: (suit, robe) =>
    "SH".includes(suit)
      ? shape("M15 108V56L18 48L21 56V108Z", "#eef1f6") +
        line("M18 56V108", 0.5) +
        shape("M10.5 108H25.500V112H20V124H16V112H10.500Z", GOLD)
      : shape("M16.5 70H19.500V134H16.500Z", GOLD) +
        dot(18, 66, 6, GOLD) +
        pip(suit, 18, 66, 7, robe) +
        shape("M16.5 60L18 53L19.5 60Z", GOLD),
  Q: (_, robe) =>
    line("M22 134Q16 110 18 86", 1.6, "#2f7a45") +
    shape("M18 106Q9 102 10 95Q18 97 18 106Z", "#58a868") +
    [0, 1, 2, 3, 4]
      .map((n) => dot(18 + 4.4 * Math.sin(n * 1.257), 80 - 4.4 * Math.cos(n * 1.257), 3.4, robe))
      .join("") +
    dot(18, 80, 2.6, GOLD),
  J: (suit, robe) =>
    STAFF +
    ("SC".includes(suit)
      ? shape("M18 44L22 58L18 68L14 58Z", "#eef1f6") + shape("M13 68H23V71H13Z", GOLD)
      : shape("M16.5 56H19.500V66H16.500Z", GOLD) + shape("M19.5 68H31L27 74L31 80H19.500Z", robe)),
};

/** @param {string} card */
export function portrait([rank, suit]) {
  const { sky, robe, trim, skin, hair } = HOUSES[suit];
  const who = "JQK".indexOf(rank);
  const turned = (who + "SHDC".indexOf(suit)) % 2 ? 'transform="matrix(-1 0 0 1 100 0)"' : "";
  const frame = 'x="8" y="34" width="84" height="99" rx="5"';
  return `<clipPath id="frame"><rect ${frame}/></clipPath><rect ${frame} fill="${sky}"/>
    <g clip-path="url(#frame)">${dot(50, 76, 35, "#fff", 'opacity=".6"')}
    <g ${turned} stroke="${LINE}" stroke-width=".8" stroke-linejoin="round" stroke-linecap="round">
    ${[jack, queen, king][who](robe, trim, skin[who], hair[who])}${HELD[rank](suit, robe)}${dot(50, 123, 7, ERMINE)}</g>
    ${pip(suit, 50, 123, 9, robe)}</g><rect ${frame} fill="none" stroke="${robe}"/>`;
}
