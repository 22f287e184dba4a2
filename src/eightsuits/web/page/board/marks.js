/** What is drawn over the cards: legal targets, the cause of a refusal, a step of a plan, and a long column opened out. */

import { byId, html, place, svg } from "../dom.js";
import { FOUNDATION } from "../types.js";
import { afterDrawing, boxOf, glide, imageOf, layout, shown, spreads, table } from "./board.js";

/** @import {Box, Move} from "../types.js" */

/** Each kind of mark is a way to draw it, so that it can follow the cards. @type {Map<string, () => Element[]>} */
const marks = new Map();

/** @param {string} kind @param {(() => Element[]) | null} drawing */
function mark(kind, drawing) {
  const layer = byId("marks");
  for (const old of layer.querySelectorAll(`[data-mark=${kind}]`)) old.remove();
  if (drawing) marks.set(kind, drawing);
  else marks.delete(kind);
  for (const element of drawing?.() ?? []) layer.appendChild(element).setAttribute("data-mark", kind);
}

afterDrawing.push(() => {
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

let faultTimer = 0;

/** @param {number[]} columns */
export function markFault(columns) {
  clearTimeout(faultTimer);
  mark("fault", () => columns.map((column) => outline(boxOf(column, shown.columns[column].run), "fault")));
  faultTimer = setTimeout(() => mark("fault", null), 1600);
}

/** @param {Move | null} move */
export function markStep(move) {
  mark("step", move && (() => (move.deal ? [outline(layout.stockArea, "hinted")] : drawStep(move))));
}

/** Ghosts of the moving cards lie where they would land. @param {Move} move */
function drawStep({ source, target, cards }) {
  const { width, height } = layout;
  const [from, to] = [boxOf(source, cards), targetBox(target)];
  const faces = target === FOUNDATION ? [] : shown.columns[source].up.slice(-cards);
  const onto = target !== FOUNDATION && shown.columns[target].up.length > 0;
  const room = Math.max(layout.floor - to.y - height, 0) / Math.max(cards - Number(!onto), 1);
  const pitch = Math.min(width * (layout.large ? 0.5 : 0.33), room);
  const ghosts = faces.map((face, index) => {
    const ghost = html("div", { class: "card ghost" });
    const there = `${to.x}px ${to.y + (index + Number(onto)) * pitch}px`;
    Object.assign(ghost.style, { translate: there, backgroundImage: imageOf(face) });
    const here = `${from.x}px ${boxOf(source, cards - index).y}px`;
    if (glide()) ghost.animate({ translate: [here, there] }, { duration: glide() * 2.5, easing: "ease-in-out" });
    return ghost;
  });
  const [x1, y1] = [from.x + width / 2, Math.min(from.y + from.height - height * 0.25, layout.floor)];
  const [x2, y2] = [
    to.x + to.width / 2,
    Math.min(to.y + pitch * (faces.length - Number(!onto)) + height * 0.8, layout.floor),
  ];
  const bend = Math.min(Math.max(y1, y2) + width * 0.3 + Math.abs(x2 - x1) * 0.1, layout.floor);
  const angle = (Math.atan2(y2 - bend, (x2 - x1) / 2) * 180) / Math.PI;
  const tip = Math.max(width * 0.17, 11);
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

/** @type {number | null} */
let opened = null;

/** A column too long to read is shown again beside itself, at full spacing. @param {number | null} column */
export function openOut(column) {
  const wanted = column !== null && spreads[column]?.tight ? column : null;
  if (wanted === opened && marks.has("opened") === (wanted !== null)) return;
  opened = wanted;
  mark("opened", wanted === null ? null : () => (spreads[wanted]?.tight ? [openedColumn(wanted)] : []));
}

/** @param {number} column */
function openedColumn(column) {
  const { x, y } = layout.columns[column];
  const width = Math.min(Math.max(layout.width, 40), 96);
  const strip = Math.round(width * (layout.large ? 0.5 : 0.32));
  const { up } = shown.columns[column];
  const rows = Math.ceil(
    up.length / Math.ceil(up.length / Math.max(Math.floor((layout.floor - y - 14) / (strip + 1)), 1)),
  );
  const panel = html("div", { class: "opened" });
  for (const card of up) panel.appendChild(html("div", { "data-card": card })).style.backgroundImage = imageOf(card);
  const toRight = x < table.clientWidth / 2;
  Object.assign(panel.style, {
    top: `${y}px`,
    [toRight ? "left" : "right"]: `${toRight ? x + layout.width + 4 : table.clientWidth - x + 4}px`,
    gridTemplateRows: `repeat(${rows}, ${strip}px)`,
    gridAutoColumns: `${width}px`,
  });
  return panel;
}
