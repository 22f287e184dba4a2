/** Dragging and clicking, with a mouse, a pen or a finger. */

import {
  afterDrawing,
  boxOf,
  cardsAt,
  draw,
  hold,
  hurry,
  layout,
  shown,
  spreads,
  table,
  unfold,
} from "../board/board.js";
import { markTargets, targetBox } from "../board/marks.js";
import { act, liftOf, on, pending, play, send } from "../game.js";
import { FOUNDATION } from "../types.js";
import { isSecondClick } from "./doubles.js";
import { pointAt } from "./pointing.js";

/** @import {Box, Point} from "../types.js" */

const DRAG_AFTER = 3;
// A finger rolls a little as it taps.
const STILL_A_TAP = 10;
// A finger that stays this long is reading a card, not playing it.
const READING = 500;
// In a strip thinner than this a finger may land on the card next to the one that was meant.
const THIN = 22;

/**
 * @type {{pointer: number, from: Point, column: number, cards: number, farthest: number, since: number,
 *   hand?: ReturnType<typeof hold>, over?: number | null, lit?: string} | null}
 */
let grip = null;

/** @param {PointerEvent} event */
function pointOf(event) {
  const { left, top } = table.getBoundingClientRect();
  return { x: event.clientX - left, y: event.clientY - top };
}

/** @param {Box} one @param {Box} other */
function overlap(one, other) {
  const across = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const down = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return Math.max(across, 0) * Math.max(down, 0);
}

/** A column takes a drop anywhere down its length. @param {Box} card @param {number[]} targets */
function mostOverlapped(card, targets) {
  const area = (/** @type {number} */ target) =>
    target === FOUNDATION
      ? overlap(card, targetBox(target))
      : overlap(card, {
          ...layout.columns[target],
          width: layout.width,
          height: layout.floor - layout.columns[target].y,
        });
  return targets.filter(area).sort((one, other) => area(other) - area(one))[0] ?? null;
}

function letGo() {
  const last = grip;
  grip = null;
  last?.hand?.release();
  if (last?.hand) markTargets([]);
  pointAt(null);
  return last;
}

export function cancelDrag() {
  if (letGo()?.hand) draw();
}

/** What can be picked up here, by the number of cards: in a crowded column, next to here as well. @param {number} column @param {number} cards */
function nearLifts(column, cards) {
  return (spreads[column].strip < THIN ? [cards, cards + 1, cards - 1] : [cards]).flatMap((count) => {
    const lift = liftOf(column, count);
    return lift ? [/** @type {const} */ ([count, lift])] : [];
  });
}

/** @param {PointerEvent} event */
function press(event) {
  if (grip || event.button !== 0) return;
  hurry();
  const from = pointOf(event);
  const hit = cardsAt(from);
  if (!hit?.cards || (!isSecondClick() && unfold(hit.column, hit.cards, true))) return;
  if (event.pointerType !== "mouse") pointAt(hit);
  grip = { pointer: event.pointerId, from, ...hit, farthest: 0, since: event.timeStamp };
  table.setPointerCapture(event.pointerId);
}

/** @param {PointerEvent} event */
function move(event) {
  const at = pointOf(event);
  if (!grip) {
    const hit = layout && cardsAt(at);
    if (event.pointerType === "mouse") pointAt(hit);
    table.classList.toggle("can-lift", Boolean(hit && liftOf(hit.column, hit.cards)));
    return;
  }
  if (event.pointerId !== grip.pointer) return;
  const [dx, dy] = [at.x - grip.from.x, at.y - grip.from.y];
  const { column, cards } = grip;
  grip.farthest = Math.max(grip.farthest, Math.hypot(dx, dy));
  if (!grip.hand && grip.farthest > DRAG_AFTER) {
    if (nearLifts(column, cards).length || (pending && cards <= shown.columns[column].up.length)) {
      pointAt(null);
      grip.hand = hold(column, cards);
    } else if (!pending && grip.farthest > STILL_A_TAP) {
      letGo();
      send(column, cards);
    }
  }
  if (!grip?.hand) return;
  const card = grip.hand.moveBy(dx, dy);
  const others = [FOUNDATION, ...shown.columns.keys()].filter((target) => target !== column);
  // Cards that are barely off their own column were not meant for its neighbour.
  const leftHome = overlap(card, boxOf(column, cards)) < card.width * card.height * 0.6;
  const targets = [...new Set(nearLifts(column, cards).flatMap(([, { targets }]) => targets))];
  const legal = leftHome ? mostOverlapped(card, targets) : null;
  const nearest = mostOverlapped(card, [column, ...others]);
  grip.over = legal ?? (nearest === column ? null : nearest);
  const lit = `${targets} ${legal}`;
  if (lit !== grip.lit) markTargets(targets, legal);
  grip.lit = lit;
}

/** @param {PointerEvent} event */
function release(event) {
  if (event.pointerId !== grip?.pointer) return;
  move(event);
  const last = letGo();
  if (!last) return;
  const { column, cards, over, farthest, since } = last;
  const tapped = farthest <= (event.pointerType === "mouse" ? DRAG_AFTER * 2 : STILL_A_TAP);
  const reading = event.pointerType !== "mouse" && event.timeStamp - since > READING;
  if (tapped && !reading && !isSecondClick()) send(column, cards);
  else if (!tapped && over != null) {
    const [meant] = nearLifts(column, cards).find(([, { targets }]) => targets.includes(over)) ?? [cards];
    play({ source: column, target: over, cards: meant });
  }
  draw();
}

export function listenToPointers() {
  table.addEventListener("pointerdown", press);
  table.addEventListener("pointermove", move);
  table.addEventListener("pointerup", release);
  table.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && pointAt(null));
  for (const name of /** @type {const} */ (["pointercancel", "lostpointercapture"])) {
    table.addEventListener(name, (event) => event.pointerId === grip?.pointer && cancelDrag());
  }
  // Without a click listener here, a browser hands a tap near the table's edge to the nearest button.
  table.addEventListener("click", () => {});
  table.addEventListener("contextmenu", (event) => event.preventDefault());
  document.getElementById("stock")?.addEventListener("click", () => act("deal"));
  addEventListener("blur", cancelDrag);
  addEventListener("resize", cancelDrag);
  on("input", cancelDrag);
  afterDrawing.push(() => {
    if (grip && (!shown.columns[grip.column] || grip.hand?.intact() === false)) cancelDrag();
  });
}
