/** Where everything lies, for a table of a given size. */

/** @import {Column, Frame} from "../messages.js" */
/** @import {Box, Point} from "../types.js" */

/**
 * @typedef {object} Layout
 * @property {number} width Of a card.
 * @property {number} height
 * @property {boolean} large Whether cards wear their large faces.
 * @property {number} aside The width of the strip at the side for stock and foundations, if they are there.
 * @property {number} pitch From one column to the next.
 * @property {Point[]} columns Where each column starts.
 * @property {number} floor Columns end above this.
 * @property {Point[]} foundations
 * @property {Box} foundationArea
 * @property {Box} stockArea
 * @property {(deal: number) => Point} stock Where the deals lie; the last to be dealt is 0.
 */

/**
 * A wide table keeps stock and foundations at its side; a tall one at the bottom, under the thumb.
 * @param {{width: number, height: number, reserved: number}} room `reserved` is taken from the bottom.
 * @param {Frame} frame @param {import("../messages.js").Settings} settings
 * @returns {Layout}
 */
export function layOut(room, frame, settings) {
  const count = frame.columns.length;
  const atSide = room.width > room.height * 1.5;
  // How many card widths high the table must be, for long columns to stay readable.
  const depth = room.height < 500 ? 4.6 : 7.4;
  const atBottom = room.height > room.width * 1.15;
  const snug = room.width < 560 ? 1.06 : room.width < 1000 ? 1.09 : 1.15;
  const places = count + (atSide ? 1.15 : 0);
  const margin = room.width < 560 ? 2 : room.width * 0.012;
  const width = Math.floor(Math.min((room.width - 2 * margin) / places / snug, room.height / depth, 190));
  const height = Math.round(width * 1.4);
  const pitch = Math.min((room.width - 2 * margin) / places, width * 1.3);
  const edge = Math.round(Math.max(width * 0.14, 6));
  const left = (room.width - pitch * places + pitch - width) / 2;
  const right = room.width - left - width;
  const bottom = room.height - room.reserved - edge;
  const side = (/** @type {number} */ x) => Math.round(settings.left_handed ? room.width - width - x : x);
  /** @param {Point} one @param {Point} other */
  const around = (one, other) => ({
    x: Math.min(one.x, other.x),
    y: Math.min(one.y, other.y),
    width: Math.abs(one.x - other.x) + width,
    height: Math.abs(one.y - other.y) + height,
  });

  const rowY = atBottom ? bottom - height : edge;
  const fan = width * (atSide ? 0.13 : 0.2);
  const stock = (/** @type {number} */ deal) =>
    atSide
      ? { x: side(right), y: room.height - edge - height - Math.min(deal, 5) * fan }
      : { x: side(right - Math.min(deal, 5) * fan), y: rowY };
  const foundationPitch = atSide
    ? Math.min((room.height - 3 * edge - 2 * height - 5 * fan) / (frame.piles - 1), height * 0.5)
    : Math.min((pitch * (count - 3)) / (frame.piles - 1), pitch);
  const foundations = Array.from({ length: frame.piles }, (_, pile) =>
    atSide
      ? { x: side(right), y: Math.round(edge + pile * foundationPitch) }
      : { x: side(left + pile * foundationPitch), y: rowY },
  );
  const first = left + (atSide && settings.left_handed ? pitch * 1.15 : 0);
  const top = atSide || atBottom ? edge : Math.round(edge * 2.4 + height);
  return {
    width,
    height,
    large: settings.large_faces || width < 62,
    aside: atSide ? left + pitch : 0,
    pitch,
    columns: frame.columns.map((_, index) => ({ x: Math.round(first + index * pitch), y: top })),
    floor: atBottom ? rowY - edge * 2 : bottom,
    foundations,
    foundationArea: around(foundations[0], foundations[frame.piles - 1]),
    stockArea: around(stock(0), stock(5)),
    stock,
  };
}

/**
 * Each card's distance from the top of its column. A long column closes up its face-down cards first, then
 * the insides of its runs, whose cards can be guessed, and only then the rest.
 * @param {Column} column @param {Layout} layout
 */
export function spread({ down, up, run }, layout) {
  const { width, large } = layout;
  const room = Math.max(layout.floor - layout.columns[0].y - layout.height, 0);
  const readable = width * (large ? 0.47 : 0.275);
  const roomy = large ? Math.min(width * 0.72, Math.max(26, width * 0.5)) : width * 0.33;
  const inside = (/** @type {number} */ index) => index > down + up.length - run;
  const kinds = Array.from({ length: Math.max(down + up.length - 1, 0) }, (_, i) => (i < down ? 0 : inside(i) ? 1 : 2));
  const steps = [width * (large ? 0.2 : 0.11), roomy, roomy];
  const stages = /** @type {[number[], number][]} */ ([
    [[0], Math.max(width * 0.035, 2)],
    [[1, 2], readable],
    [[1], readable * 0.55],
    [[2], readable * 0.55],
    [[0, 1, 2], 0],
  ]);
  for (const [closing, least] of stages) {
    const over = kinds.reduce((/** @type {number} */ sum, kind) => sum + steps[kind], 0) - room;
    const slack = kinds.reduce(
      (/** @type {number} */ sum, kind) => sum + (closing.includes(kind) ? steps[kind] - least : 0),
      0,
    );
    if (over <= 0 || slack <= 0) continue;
    for (const kind of closing) steps[kind] -= (steps[kind] - least) * Math.min(over / slack, 1);
  }
  const offsets = [0];
  for (const kind of kinds) offsets.push(offsets[offsets.length - 1] + steps[kind]);
  return { offsets: offsets.map(Math.round), tight: kinds.some((kind) => kind > 0 && steps[kind] < readable * 0.85) };
}
