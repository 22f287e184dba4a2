import { button, byId, html, svg } from "../dom.js";
import { change, state } from "../game.js";
import { ask } from "../server.js";
import { percent, several } from "../words.js";
import { attempt, chooseFile, openPanel, report } from "./panel.js";

/** @import {ChartPoint, Figures} from "../messages.js" */

/** @param {Figures} entry */
function chart({ name, suits, level, chart: points }) {
  const title = html("h3", {}, `${name}, ${several(suits, "suit")}${level ? `, ${level}` : ""}: games won`);
  if (points.length < 2)
    return [title, html("p", { class: "note" }, "The chart begins with your second finished game.")];
  const [first, last] = [points[0], points[points.length - 1]];
  const width = Math.min(innerWidth - 60, 820);
  const x = (/** @type {number} */ games) => 42 + ((games - first.games) / (last.games - first.games)) * (width - 50);
  const y = (/** @type {number} */ share) => 150 - share * 140;
  /** @param {"overall" | "recent"} kind */
  const line = (kind) =>
    svg("polyline", { class: kind, points: points.map((point) => `${x(point.games)},${y(point[kind])}`).join(" ") });
  /** @param {ChartPoint} point @param {string} anchor */
  const date = ({ time, games }, anchor) =>
    svg(
      "text",
      { x: x(games), y: 170, "text-anchor": anchor },
      new Date(time * 1000).toLocaleDateString(undefined, { dateStyle: "medium" }),
    );
  const grid = [0, 0.5, 1].flatMap((share) => [
    svg("line", { x1: 42, x2: width - 8, y1: y(share), y2: y(share) }),
    svg("text", { x: 36, y: y(share) + 4, "text-anchor": "end" }, percent(share)),
  ]);
  const label = `Win rate over ${last.games} games: ${percent(last.overall)} in all, ${percent(last.recent)} lately`;
  return [
    title,
    svg(
      "svg",
      { class: "chart", viewBox: `0 0 ${width} 176`, role: "img", "aria-label": label },
      ...grid,
      line("recent"),
      line("overall"),
      date(first, "start"),
      date(last, "end"),
    ),
    html(
      "p",
      { class: "legend" },
      html("span", { class: "overall" }, `In all: ${percent(last.overall)}`),
      html("span", { class: "recent" }, `Lately: ${percent(last.recent)}`),
    ),
  ];
}

/** @param {File} file */
const importFile = (file) =>
  attempt(async () => {
    report("Checking every game…");
    const { said } = await change("import", file);
    await statisticsPanel();
    report(said);
  });

/** @returns {Promise<void>} */
export const statisticsPanel = (byLevel = false) =>
  attempt(async () => {
    const { headings, note, ...entries } = await ask("statistics");
    const games = byLevel ? entries.levels : entries.games;
    const onchange = () => statisticsPanel(!byLevel).then(() => byId("by-level").focus());
    const split = html(
      "label",
      { class: "switch" },
      "Split by level",
      html("input", { id: "by-level", type: "checkbox", role: "switch", checked: byLevel, onchange }),
    );
    const figure = html("div");
    const choose = (/** @type {Figures} */ entry) => figure.replaceChildren(...chart(entry));
    const rows = games.map((entry) => {
      const [name, ...cells] = entry.cells;
      return html(
        "tr",
        {},
        html(
          "th",
          { scope: "row" },
          button(name, () => choose(entry), { class: "link" }),
        ),
        ...cells.map((cell) => html("td", {}, cell)),
      );
    });
    const head = html("tr", {}, ...headings.map((heading) => html("th", { scope: "col" }, heading)));
    if (games.length) choose(games.find(({ game, suits }) => game === state.game && suits === state.suits) ?? games[0]);
    openPanel(
      "Statistics",
      [
        games.length > 0 && split,
        games.length
          ? html("div", { class: "scrolls" }, html("table", {}, html("thead", {}, head), html("tbody", {}, ...rows)))
          : html("p", {}, "No games yet."),
        figure,
        html("p", { class: "note" }, note),
      ],
      [
        button("Import…", () => chooseFile(importFile)),
        html("a", { class: "button", href: "/api/export", download: true }, "Export everything"),
      ],
      "wide",
    );
  });
