import { button, html } from "../dom.js";
import { allGames, attempt, openPanel } from "./panel.js";

const CTRL = /Mac|iPhone|iPad/.test(navigator.userAgent) ? "Cmd" : "Ctrl";
const KEYS = [
  ["N or F2", "New game"],
  ["D", "Deal"],
  [`U or ${CTRL}+Z`, "Undo"],
  [`${CTRL}+Y or ${CTRL}+Shift+Z`, "Redo"],
  ["H", "Coach hint: fair, from what you can see"],
  ["S", "Solver hint: looks at the hidden cards"],
  ["P", "Play the hinted move"],
  ["[ ]", "Step through a plan"],
  ["W", "What about my move?"],
  ["Z", "Pause"],
  ["← →", "Choose a column"],
  ["↑ ↓", "Choose more or fewer cards"],
  ["Space", "Pick up, or put down"],
  ["Enter", "Send to the best place"],
  ["1 to 9, 0, -, =, \\", "Pick up from, or put down on, columns 1 to 13"],
  ["F", "Send to a foundation"],
  ["R, T", "Read out the column, or the table"],
  ["Esc", "Put back, or close"],
  ["M, ?", "Menu, and this help"],
];

export function helpPanel() {
  openPanel("How to play", [
    html(
      "p",
      {},
      "Drag cards, or click or tap one to send it to its best place. Click the stock to deal. Point at a card, or hold a finger on it, to see what it could join. A sequence of mixed suits moves in one go when there is room to do it by legal moves.",
    ),
    html("dl", { class: "keys" }, ...KEYS.flatMap(([keys, what]) => [html("dt", {}, keys), html("dd", {}, what)])),
  ]);
}

/** @param {string} id @param {() => unknown} [back] */
export const rulesPanel = (id, back) =>
  attempt(async () => {
    for (const { name, rules } of (await allGames()).filter((game) => game.id === id)) {
      const sections = Object.entries(rules).flatMap(([heading, text]) => [
        html("h3", {}, heading),
        html("p", {}, text),
      ]);
      openPanel(`${name}: rules`, sections, [back && button("Back", back)]);
    }
  });
