/** Where everything lies, for a table of a given size. */

/** @import {Frame} from "../messages.js" */
/** @import {Box, Point} from "../types.js" */

/**
 * @typedef {object} Layout
 * @property {number} width Of a card.
 * @property {number} height
 * @property {boolean} large Whether cards wear their large faces.
 * @property {number} aside The width of the strip at the side for stock and foundations, if they are there.
 * @property {number} tray The height of the strip at the bottom for them, if they are there.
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
 * @param {{width: number, height: number, reserved: number}} room `reserved` is taken from under the columns.
 * @param {Frame} frame @param {import("../messages.js").Settings} settings
 * @returns {Layout}
 */
export function layOut(room, frame, settings) {
  const count = frame.columns.length;
  const atSide = room.width > room.height;
  // How many card widths high the table must be, for most columns to keep their full faces.
  const depth = room.height < 500 ? 4.6 : 6.4;
  const snug = room.width < 560 ? 1.05 : room.width < 1000 ? 1.09 : 1.15;
  const places = count + (atSide ? 1.15 : 0);
  const margin = room.width < 560 ? 2 : room.width * 0.012;
  const width = Math.floor(Math.min((room.width - 2 * margin) / places / snug, room.height / depth));
  const height = Math.round(width * 1.4);
  const pitch = Math.min((room.width - 2 * margin) / places, width * 1.3);
  const edge = Math.round(Math.max(width * 0.14, 6));
  const left = (room.width - pitch * places + pitch - width) / 2;
  const right = room.width - left - width;
  const tray = atSide ? 0 : height + edge * 2;
  const side = (/** @type {number} */ x) => Math.round(settings.left_handed ? room.width - width - x : x);
  /** @param {Point} one @param {Point} other */
  const around = (one, other) => ({
    x: Math.min(one.x, other.x),
    y: Math.min(one.y, other.y),
    width: Math.abs(one.x - other.x) + width,
    height: Math.abs(one.y - other.y) + height,
  });

  const rowY = room.height - edge - height;
  const fan = width * (atSide ? 0.13 : 0.2);
  const stock = (/** @type {number} */ deal) =>
    atSide
      ? { x: side(right), y: rowY - Math.min(deal, 5) * fan }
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
  // The columns' numbers go above them.
  const top = Math.round(Math.max(width * 0.19, 14));
  return {
    width,
    height,
    large: settings.large_faces || width < 62 || Math.min(room.width, room.height) < 500,
    aside: atSide ? left + pitch : 0,
    tray,
    pitch,
    columns: frame.columns.map((_, index) => ({ x: Math.round(first + index * pitch), y: top })),
    floor: room.height - tray - room.reserved - (room.height < 500 ? 2 : edge / 2),
    foundations,
    foundationArea: around(foundations[0], foundations[frame.piles - 1]),
    stockArea: around(stock(0), stock(5)),
    stock,
  };
}
