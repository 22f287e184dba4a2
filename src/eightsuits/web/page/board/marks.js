/** What is drawn over the cards: legal targets, the cause of a refusal, a step of a plan, folds and joins. */

import { byId, html, place, svg } from "../dom.js";
import { FOUNDATION } from "../types.js";
import { afterDrawing, boxOf, dress, glide, layout, shown, spreads, stripOf } from "./board.js";
import { headingHeight, leastStrip, roomyStrip } from "./spread.js";

/** @import {Box, Move} from "../types.js" */

/** Each kind of mark is a way to draw it, so that it can follow the cards. @type {Map<string, () => Element[]>} */
const marks = new Map();

/** @param {string} kind @param {(() => Element[]) | null} drawing */
function mark(kind, drawing) {
  for (const old of byId("table").querySelectorAll(`[data-mark=${kind}]`)) old.remove();
  if (drawing) marks.set(kind, drawing);
  else marks.delete(kind);
  // An arrow passes behind the cards, so that it hides none.
  for (const element of drawing?.() ?? [])
    byId(element instanceof SVGElement ? "arrows" : "marks")
      .appendChild(element)
      .setAttribute("data-mark", kind);
}

afterDrawing.push(() => {
  marks.set("folds", drawFolds);
  for (const [kind, drawing] of marks) mark(kind, drawing);
});

export function clearMarks() {
  for (const kind of [...marks.keys()]) mark(kind, null);
}

/** @param {Box} box @param {string} look */
function outline(box, look) {
  const element = html("div", { class: `outline ${look}` });
  place(element, box);
  return element;
}

/** @param {number} target */
export const targetBox = (target) => (target === FOUNDATION ? layout.foundationArea : boxOf(target));

/** @param {number[]} targets @param {number | null} nearest */
export function markTargets(targets, nearest = null) {
  mark("targets", () =>
    targets.map((target) => outline(targetBox(target), target === nearest ? "target nearest" : "target")),
  );
}

/** @param {number} column @param {number} cards @param {boolean} lifted */
export function markChoice(column, cards, lifted) {
  mark("choice", cards ? () => [outline(boxOf(column, cards), lifted ? "lifted" : "chosen")] : null);
}

/** @param {{column: number, index: number} | null} card Its index counts from the first that is face up. */
export function markAsked(card) {
  const draw = (/** @type {NonNullable<typeof card>} */ { column, index }) => {
    const { down, up } = shown.columns[column] ?? {};
    return up?.[index] ? [outline(stripOf(column, down + index), "nearest")] : [];
  };
  mark("asked", card && (() => draw(card)));
}

let faultTimer = 0;

/** @param {number[]} columns */
export function markFault(columns) {
  clearTimeout(faultTimer);
  const there = () => columns.filter((column) => shown.columns[column]);
  mark("fault", () => there().map((column) => outline(boxOf(column, shown.columns[column].run), "fault")));
  faultTimer = setTimeout(() => mark("fault", null), 1600);
}

/** @param {Move | null} move */
export function markStep(move) {
  mark("step", move && (() => (move.deal ? [outline(layout.stockArea, "hinted")] : drawStep(move))));
}

/** Ghosts of the moving cards lie where they would land, as many as there is room for. @param {Move} move */
function ghostsOf({ source, target, cards }) {
  const to = boxOf(target);
  const covered = Math.min(Math.max(headingHeight(layout), spreads[target].strip), to.height);
  const top = to.y + (shown.columns[target].up.length ? covered : 0);
  const room = layout.floor - top;
  const faces = shown.columns[source].up.slice(-cards).slice(0, Math.max(room / leastStrip(layout), 0));
  const strip = Math.min(roomyStrip(layout), room / faces.length);
  const ghosts = faces.map((face, index) => {
    const [ghost, y] = [html("div", { class: "card ghost" }), top + index * strip];
    dress(ghost, face, y, index < faces.length - 1 ? strip : layout.floor - y);
    ghost.style.translate = `${to.x}px ${y}px`;
    const from = boxOf(source, cards - index);
    const translate = [`${from.x}px ${from.y}px`, ghost.style.translate];
    if (glide()) ghost.animate({ translate }, { duration: glide() * 2.5, easing: "ease-in-out" });
    return ghost;
  });
  return { ghosts, end: Math.min(top + strip * (faces.length - 1) + layout.height, layout.floor) };
}

/** @param {Move} move */
function drawStep(move) {
  if (!shown.columns[Math.max(move.source, move.target)]) return [];
  const { width } = layout;
  const [from, to] = [boxOf(move.source, move.cards), targetBox(move.target)];
  if (move.target === FOUNDATION) return [outline(from, "hinted"), outline(to, "hinted goal")];
  const { ghosts, end } = ghostsOf(move);
  const tip = Math.max(width * 0.17, 11);
  const [x1, y1] = [from.x + width / 2, from.y + from.height - 4];
  const [x2, y2] = [to.x + width / 2, Math.min(end + tip * 0.8, layout.floor)];
  const bend = Math.min(Math.max(y1, y2) + width * 0.5 + Math.abs(x2 - x1) * 0.15, layout.floor);
  const angle = (Math.atan2(y2 - bend, (x2 - x1) / 2) * 180) / Math.PI;
  const curve = `M${x1} ${y1}Q${(x1 + x2) / 2} ${bend} ${x2} ${y2}`;
  const arrow = svg(
    "svg",
    { class: "arrows" },
    svg("path", { d: curve, class: "casing" }),
    svg("path", { d: curve, class: "shaft" }),
    svg("path", {
      d: `M${tip * 0.7} 0L${-tip * 0.7} ${tip * 0.65}V${-tip * 0.65}Z`,
      transform: `translate(${x2} ${y2}) rotate(${angle})`,
    }),
  );
  return [outline(from, "hinted"), outline(to, "hinted goal"), ...ghosts, arrow];
}

function drawFolds() {
  return spreads.flatMap(({ folds }, column) =>
    folds.map(({ first, last }) => {
      const label = html("div", { class: "fold" }, `+${last - first + 1}`);
      place(label, stripOf(column, first));
      return label;
    }),
  );
}

/**
 * The face-up cards in other columns that a card could be put on. Those of its own suit stand out.
 * @param {{column: number, card: string, onto: string[]} | null} pointed
 */
export function markJoins(pointed) {
  const draw = (/** @type {NonNullable<typeof pointed>} */ { column: own, card, onto }) =>
    shown.columns.flatMap(({ down, up }, column) =>
      [...up.entries()]
        .filter(([, face]) => column !== own && onto.includes(face))
        .map(([index, face]) => outline(stripOf(column, down + index), face[1] === card[1] ? "join in-suit" : "join")),
    );
  mark("joins", pointed && (() => draw(pointed)));
}
