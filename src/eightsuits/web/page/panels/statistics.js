import { button, byId, html, svg } from "../dom.js";
import { change, state } from "../game.js";
import { ask, home } from "../server.js";
import { percent, several } from "../words.js";
import { attempt, choices, chooseFile, openPanel, report, valuesOf } from "./panel.js";

/** @import {ChartPoint, Figures} from "../messages.js" */

/** @typedef {"overall" | "accuracy" | "turned" | "finished"} Measure */
/** @type {Record<Measure, string>} */
const MEASURES = { overall: "Games won", accuracy: "Accuracy", turned: "Cards turned", finished: "Suits finished" };

/** @type {Record<string, string>} */
const OF = { turned: " of the face-down cards", finished: " of the suits" };

/** @param {Figures} entry @param {Measure} measure */
function chart({ name, suits, level, chart: all }, measure) {
  const title = html("h3", {}, `${name}, ${several(suits, "suit")}${level ? `, ${level}` : ""}`);
  const points = all.filter((point) => point[measure] !== null);
  if (measure === "turned" && all.length && !points.length)
    return [title, html("p", { class: "note" }, "This game has no face-down cards.")];
  if (points.length < 2)
    return [title, html("p", { class: "note" }, "The chart begins with your second finished game.")];
  /** @type {[Measure | "recent", string][]} */
  const lines =
    measure === "overall"
      ? [
          ["recent", "Lately"],
          ["overall", "In all"],
        ]
      : [[measure, "Last five games"]];
  const [first, last] = [points[0], points[points.length - 1]];
  const width = Math.min(innerWidth - 60, 820);
  const x = (/** @type {number} */ games) => 42 + ((games - first.games) / (last.games - first.games)) * (width - 50);
  const y = (/** @type {number} */ share) => 150 - share * 140;
  const look = (/** @type {string} */ kind) => (kind === "recent" ? kind : "overall");
  const polylines = lines.map(([kind]) =>
    svg("polyline", {
      class: look(kind),
      points: points.map((point) => `${x(point.games)},${y(point[kind] ?? 0)}`).join(" "),
    }),
  );
  const latest = lines.map(([kind, words]) =>
    html("span", { class: look(kind) }, `${words}: ${percent(last[kind] ?? 0)}${OF[kind] ?? ""}`),
  );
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
  const label = `${MEASURES[measure]} over ${last.games} games. ${latest.map((span) => span.textContent).join(", ")}`;
  return [
    title,
    svg(
      "svg",
      { class: "chart", viewBox: `0 0 ${width} 176`, role: "img", "aria-label": label },
      ...grid,
      ...polylines,
      date(first, "start"),
      date(last, "end"),
    ),
    html("p", { class: "legend" }, ...latest),
  ];
}

const exportAll = () =>
  home.exported().then(
    (href) => html("a", { href, download: "eightsuits.jsonl" }).click(),
    (error) => report(error.message, true),
  );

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
    /** @type {Figures} */
    let charted;
    const measures = html(
      "form",
      { onchange: () => choose(charted) },
      choices("Chart", "measure", Object.entries(MEASURES), "overall"),
    );

    /** @param {Figures} entry */
    function choose(entry) {
      charted = entry;
      figure.replaceChildren(...chart(entry, /** @type {Measure} */ (valuesOf(measures).measure)));
    }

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
        games.length > 0 && measures,
        figure,
        html("p", { class: "note" }, note),
      ],
      [button("Import…", () => chooseFile(importFile)), button("Export everything", exportAll)],
      "wide",
    );
  });
