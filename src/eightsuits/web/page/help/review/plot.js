/** Where everything on a review's graph lies, in hundredths of its width and height. */

import { momentsOf, wasPlayedFor } from "./story.js";

/** @import {Point, Review} from "../../messages.js" */

// A half and a quarter of each are round figures too, for the scale.
const TOPS = [0.004, 0.04, 0.08, 0.2, 0.4, 0.6, 1];
const MARK_WIDTH = 13;

/** As near to these rising places as they can be without touching or sticking out. @param {number[]} wanted */
export function spreadOut(wanted) {
  const places = [...wanted];
  for (const at of places.keys()) places[at] = Math.max(places[at], (places[at - 1] ?? -Infinity) + MARK_WIDTH);
  for (const at of [...places.keys()].reverse())
    places[at] = Math.min(places[at], (places[at + 1] ?? 98 + MARK_WIDTH) - MARK_WIDTH);
  return places;
}

/** @param {Review} review */
export function plotOf(review) {
  const { chances, undoneChances, machineMoves } = review;
  const [moments, every] = [momentsOf(review), [...chances, ...undoneChances.flat()]];
  const highest = Math.max(...[...every, ...moments].map(({ chance }) => chance));
  const top = TOPS.find((limit) => highest <= limit) ?? 1;
  const moves = Math.max(1, ...every.map(({ at }) => at));
  const x = (/** @type {number} */ at) => (100 * at) / moves;
  // Where all the moments would lie flat along the bottom, the lower half of the graph is stretched.
  const power = moments.length && moments.every(({ chance }) => chance < top / 5) ? 2 : 1;
  const y = (/** @type {number} */ chance) => 100 - 100 * (chance / top) ** (1 / power);
  const path = (/** @type {Point[]} */ points) => points.map(({ at, chance }) => `${x(at)},${y(chance)}`).join(" ");

  /** @param {Point} from @param {Point} to */
  function kindOf(from, to) {
    if (wasPlayedFor(machineMoves, to.at)) return "machine";
    if (to.cause === "luck") return "luck";
    return y(to.chance) - y(from.chance) > 0.5 ? "given-up" : "kept";
  }

  /** A moment may lie between two points. @param {import("../../messages.js").Moment} moment */
  function heightAt({ at, chance, undone }) {
    const next = chances.findIndex((point) => point.at > at);
    if (undone || next < 1) return y(chance);
    const [from, to] = chances.slice(next - 1);
    return y(from.chance) + ((y(to.chance) - y(from.chance)) * (at - from.at)) / (to.at - from.at);
  }

  const places = spreadOut(moments.map(({ at }) => x(at)));
  return {
    scale: [top, top / 2 ** power, 0],
    moves,
    x,
    area: `0,100 ${path(chances)} ${x(chances.at(-1)?.at ?? 0)},100`,
    lines: [
      ...undoneChances.map((points) => ({ kind: "undone", points: path(points) })),
      ...chances.slice(1).map((to, at) => ({ kind: kindOf(chances[at], to), points: path([chances[at], to]) })),
    ],
    bands: machineMoves.map(([first, last]) => ({ x: x(first), width: x(last - first) })),
    marks: moments.map((moment, at) => ({ moment, place: places[at], x: x(moment.at), y: heightAt(moment) })),
  };
}
