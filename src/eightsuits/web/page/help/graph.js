/** The chance of winning through a game: what the cards did, and what the player gave up. */

import { html, svg } from "../dom.js";
import { percent } from "../words.js";

/** @param {import("../messages.js").Review} review */
export function graph({ chances, length, moments }) {
  const highest = Math.max(...chances.map(({ chance }) => chance));
  const top = [0.02, 0.1, 0.25, 0.5].find((limit) => highest <= limit) ?? 1;
  const x = (/** @type {number} */ at) => (100 * at) / Math.max(length, 1);
  const y = (/** @type {number} */ chance) => 97 - (94 * chance) / top;
  const points = chances.map(({ at, chance }) => `${x(at)},${y(chance)}`);
  const lines = chances.slice(1).map(({ chance, cause }, index) => {
    const fell = chance < chances[index].chance - top / 200;
    return svg("polyline", {
      points: `${points[index]} ${points[index + 1]}`,
      class: cause === "luck" ? "luck" : fell ? "given-up" : "kept",
    });
  });
  const area = svg("polygon", { points: `0,100 ${points.join(" ")} ${x(chances.at(-1)?.at ?? 0)},100` });
  const ticks = moments
    .filter(({ kind, costly }) => kind !== "fine" && costly)
    .map(({ at, kind }) => {
      const tick = html("i", { class: kind });
      tick.style.left = `${x(at)}%`;
      return tick;
    });
  const picture = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": "true" },
    area,
    ...lines,
  );
  return [picture, html("small", {}, percent(top)), ...ticks];
}

export const legend = () =>
  html(
    "p",
    { class: "legend" },
    html("span", { class: "luck" }, "What the cards did"),
    html("span", { class: "given-up" }, "What you gave up"),
  );
