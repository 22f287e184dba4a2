/** Playing by keyboard and screen reader: each column is a button that can be read, picked from and put on. */

import { afterDrawing, boxOf, layout, shown, unfold } from "../board/board.js";
import { markChoice, markTargets } from "../board/marks.js";
import { byId, html, place } from "../dom.js";
import { act, liftOf, on, play, send, settled, state } from "../game.js";
import { FOUNDATION } from "../types.js";
import { announce } from "../voice.js";
import { cardName, columnWords, several } from "../words.js";
import { pointAt } from "./pointing.js";

const group = byId("columns");
const COLUMN_KEYS = "1234567890-=\\";

let focus = 0;
/** How many cards the player has chosen with the arrows; otherwise the whole run, or as much as fits. */
let chosen = 0;
/** @type {{source: number, cards: number, exact: boolean} | null} */
let lifted = null;

const count = () => chosen || state.frame.columns[focus].run;

/** @param {number} column @param {number} cards */
function nameOf(column, cards) {
  const { up } = state.frame.columns[column];
  return cardName(up[up.length - cards]) + (cards > 1 ? ` and ${several(cards - 1, "more card")}` : "");
}

function showChoice() {
  if (!shown?.columns[focus] || !state.frame.columns[focus]) return;
  const inColumns = group.contains(document.activeElement);
  if (lifted) markChoice(lifted.source, lifted.cards, true);
  else markChoice(focus, inColumns ? count() : 0, false);
  pointAt(inColumns && !lifted ? { column: focus, cards: count() } : null);
}

/** @param {number} column */
function focusOn(column) {
  focus = (column + group.children.length) % group.children.length;
  chosen = 0;
  for (const [index, element] of [...group.children].entries())
    element.setAttribute("tabindex", index === focus ? "0" : "-1");
  /** @type {HTMLElement} */ (group.children[focus]).focus();
  showChoice();
}

export function putBack() {
  if (lifted) announce("Put back.");
  lifted = null;
  markTargets([]);
  showChoice();
}

function pickOrPut() {
  if (lifted) {
    const { source, cards, exact } = lifted;
    if (source === focus) return putBack();
    return exact ? play({ source, target: focus, cards }) : act("move", { source, target: focus });
  }
  if (!count()) return announce(`Column ${focus + 1} is empty.`);
  lifted = { source: focus, cards: count(), exact: chosen > 0 };
  const lifts = chosen ? [state.lifts[focus][chosen - 1]] : state.lifts[focus];
  const targets = [...new Set(lifts.flatMap((lift) => lift.targets))].sort((one, other) => one - other);
  const places = targets.map((target) => (target === FOUNDATION ? "a foundation" : `column ${target + 1}`));
  announce(
    `Picked up ${nameOf(focus, count())}. ${places.length ? `Can go to ${places.join(", ")}` : "Nowhere to go"}.`,
  );
  markTargets(targets);
  return showChoice();
}

/** @param {number} more */
function choose(more) {
  if (lifted || !count()) return;
  chosen = liftOf(focus, count() + more) ? count() + more : count();
  announce(nameOf(focus, chosen));
  unfold(focus, chosen);
  showChoice();
}

function readTable() {
  announce(
    [...state.frame.columns.map((column, index) => columnWords(column, index, false)), byId("stock").ariaLabel].join(
      ". ",
    ),
  );
}

/** @type {Record<string, () => unknown>} */
const ANYWHERE = {
  ArrowLeft: () => focusOn(group.contains(document.activeElement) ? focus - 1 : focus),
  ArrowRight: () => focusOn(group.contains(document.activeElement) ? focus + 1 : focus),
  t: readTable,
};
/** @type {Record<string, () => unknown>} */
const ON_A_COLUMN = {
  ArrowUp: () => choose(1),
  ArrowDown: () => choose(-1),
  Home: () => focusOn(0),
  End: () => focusOn(-1),
  " ": pickOrPut,
  Enter: () => (lifted ? pickOrPut() : send(focus, count())),
  f: () => play({ source: lifted?.source ?? focus, target: FOUNDATION, cards: 1 }),
  r: () => announce(columnWords(state.frame.columns[focus], focus, true)),
};

/** Keys typed ahead wait for the move before them. @type {Promise<unknown>} */
let typing = Promise.resolve();

/** @param {() => unknown} action */
export function inTurn(action) {
  typing = typing.then(settled).then(() => void action());
}

/** What a key does among the columns, if anything. @param {string} key */
export function columnAction(key) {
  const column = key.length === 1 ? COLUMN_KEYS.indexOf(key) : -1;
  if (column >= 0 && column < group.children.length) {
    return () => {
      if (column !== focus || !group.contains(document.activeElement)) focusOn(column);
      pickOrPut();
    };
  }
  return ANYWHERE[key] ?? (group.contains(document.activeElement) ? ON_A_COLUMN[key] : undefined);
}

function drawColumns() {
  while (group.children.length > shown.columns.length) group.lastChild?.remove();
  focus = Math.min(focus, shown.columns.length - 1);
  for (const [index, column] of shown.columns.entries()) {
    // A screen reader presses a button with a click that no pointer made.
    const onclick = () => inTurn(() => [focusOn(index), pickOrPut()]);
    const element = /** @type {HTMLElement} */ (
      group.children[index] ?? group.appendChild(html("button", { type: "button", onclick }))
    );
    const label = columnWords(column, index, true);
    if (element.ariaLabel !== label) element.ariaLabel = label;
    element.tabIndex = index === focus ? 0 : -1;
    Object.assign(element.dataset, { number: index + 1, key: index < 9 ? "" : ` [${COLUMN_KEYS[index]}]` });
    place(element, boxOf(index, Number.POSITIVE_INFINITY));
  }
  const deals = Math.ceil(shown.stock / shown.columns.length);
  const stock = byId("stock");
  place(stock, layout.stockArea);
  stock.ariaLabel = deals ? `Stock, ${several(deals, "deal")} left` : "Stock, empty";
  const badge = byId("deals-left");
  const top = layout.stock(Math.max(deals - 1, 0));
  badge.textContent = deals ? String(deals) : "";
  badge.style.translate = `${top.x + layout.width / 2}px ${top.y + layout.height - Math.max(layout.width * 0.22, 8)}px`;
  place(byId("foundations"), layout.foundationArea);
  byId("foundations").ariaLabel = `Foundations: ${shown.foundations.map(cardName).join(", ") || "empty"}`;
}

export function listenToColumns() {
  afterDrawing.push(drawColumns);
  group.addEventListener("focusin", showChoice);
  group.addEventListener("focusout", () => setTimeout(showChoice));
  const reset = () => {
    [lifted, chosen] = [null, 0];
    markTargets([]);
    showChoice();
  };
  on("changed", reset);
  on("refused", reset);
}
