import { button, byId, html, svg } from "../dom.js";
import { change, state } from "../game.js";
import { dotted, language, msg, plural } from "../language.js";
import { ask, home } from "../server.js";
import { percent } from "../words.js";
import { attempt, choices, chooseFile, openPanel, report, valuesOf, whileOpen } from "./panel.js";

/** @import {ChartPoint, Figures} from "../messages.js" */

/** @typedef {"overall" | "accuracy" | "turned" | "finished"} Measure */
/** @type {Record<Measure, string>} */
const MEASURES = {
  overall: msg("Games won"),
  accuracy: msg("Accuracy"),
  turned: msg("Cards turned"),
  finished: msg("Suits finished"),
};

/** What each line of a chart has come to. @type {Record<Measure | "recent", (share: string) => string>} */
const LATEST = {
  recent: (share) => msg("Lately: {share}", { share }),
  overall: (share) => msg("In all: {share}", { share }),
  accuracy: (share) => msg("Last five games: {share}", { share }),
  turned: (share) => msg("Last five games: {share} of the face-down cards", { share }),
  finished: (share) => msg("Last five games: {share} of the suits", { share }),
};

/** A narrow table keeps the game, its suits, the games played and the rate. The chosen game's others go below it. */
const ALWAYS_SHOWN = [0, 1, 2, 5];
const lookOfColumn = (/** @type {number} */ index) => !ALWAYS_SHOWN.includes(index) && "extra";

/** @param {Figures} entry */
const titleOf = ({ name, suits, level }) => dotted(name, plural("{n} suit", "{n} suits", suits), level);

/** @param {Figures} entry @param {Measure} measure */
function chart({ chart: all }, measure) {
  const points = all.filter((point) => point[measure] !== null);
  if (measure === "turned" && all.length && !points.length)
    return [html("p", { class: "note" }, msg("This game has no face-down cards."))];
  if (points.length < 2) return [html("p", { class: "note" }, msg("The chart begins with your second finished game."))];
  /** @type {(Measure | "recent")[]} */
  const lines = measure === "overall" ? ["recent", "overall"] : [measure];
  const [first, last] = [points[0], points[points.length - 1]];
  const width = Math.min(innerWidth - 60, 820);
  const x = (/** @type {number} */ games) => 42 + ((games - first.games) / (last.games - first.games)) * (width - 50);
  const y = (/** @type {number} */ share) => 150 - share * 140;
  const look = (/** @type {string} */ kind) => (kind === "recent" ? kind : "overall");
  const polylines = lines.map((kind) =>
    svg("polyline", {
      class: look(kind),
      points: points.map((point) => `${x(point.games)},${y(point[kind] ?? 0)}`).join(" "),
    }),
  );
  const latest = lines.map((kind) => html("span", { class: look(kind) }, LATEST[kind](percent(last[kind] ?? 0))));
  /** @param {ChartPoint} point @param {string} anchor */
  const date = ({ time, games }, anchor) =>
    svg(
      "text",
      { x: x(games), y: 170, "text-anchor": anchor },
      new Date(time * 1000).toLocaleDateString(language(), { dateStyle: "medium" }),
    );
  const grid = [0, 0.5, 1].flatMap((share) => [
    svg("line", { x1: 42, x2: width - 8, y1: y(share), y2: y(share) }),
    svg("text", { x: 36, y: y(share) + 4, "text-anchor": "end" }, percent(share)),
  ]);
  const label = dotted(
    MEASURES[measure],
    plural("{n} game", "{n} games", last.games),
    ...latest.map((span) => span.textContent),
  );
  return [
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
    report(msg("Checking every game…"));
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
      msg("Split by level"),
      html("input", { id: "by-level", type: "checkbox", role: "switch", checked: byLevel, onchange }),
    );
    const [chosen, figure] = [html("div", { class: "chosen" }), html("div")];
    /** @type {Figures} */
    let charted;
    const measures = html(
      "form",
      { onchange: () => choose(charted) },
      choices(msg("Chart"), "measure", Object.entries(MEASURES), "overall"),
    );

    /** @param {Figures} entry */
    function choose(entry) {
      charted = entry;
      const others = headings.map(
        (heading, index) =>
          lookOfColumn(index) && html("div", {}, html("dt", {}, heading), html("dd", {}, entry.cells[index])),
      );
      chosen.replaceChildren(html("h3", {}, titleOf(entry)), html("dl", {}, ...others));
      for (const [index, row] of rows.entries()) row.ariaCurrent = games[index] === entry ? "true" : null;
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
          button(name, () => [choose(entry), chosen.scrollIntoView({ block: "nearest" })], { class: "link" }),
        ),
        ...cells.map((cell, index) => html("td", { class: lookOfColumn(index + 1) }, cell)),
      );
    });
    const head = html(
      "tr",
      {},
      ...headings.map((heading, index) => html("th", { scope: "col", class: lookOfColumn(index) }, heading)),
    );
    const table = html("table", {}, html("thead", {}, head), html("tbody", {}, ...rows));
    const figures = html("div", { class: "stack" }, table, chosen);

    /** It is measured, since the room that the headings need depends on the language. */
    function fit() {
      figures.classList.remove("few-columns");
      figures.classList.toggle("few-columns", table.offsetWidth > figures.offsetWidth);
    }

    if (games.length) choose(games.find(({ game, suits }) => game === state.game && suits === state.suits) ?? games[0]);
    openPanel(
      msg("Statistics"),
      [
        games.length > 0 && split,
        games.length ? figures : html("p", {}, msg("No games yet.")),
        games.length > 0 && measures,
        figure,
        html("p", { class: "note" }, note),
      ],
      [button(msg("Import…"), () => chooseFile(importFile)), button(msg("Export everything"), exportAll)],
      "wide",
    );
    fit();
    addEventListener("resize", fit, { signal: whileOpen() });
  });
