/** Copying a position from another screen, or from real cards, to play along with it. */

import { button, html, PRIMARY } from "../dom.js";
import { change, state } from "../game.js";
import { ask, Refusal } from "../server.js";
import { cardLabel, cardName, several } from "../words.js";
import { allGames, attempt, choices, closePanel, openPanel, report, SUIT_CHOICES, valuesOf } from "./panel.js";

/** @typedef {Record<string, string>} Lines */

const DRAFT = "eightsuits-draft";
/** @type {Lines} */
const EXAMPLES = { 1: "??? ks qs 10d", stock: "Next card first, or ?x40", foundations: "Top cards, such as KS" };

/** What has been typed outlives the page, where the browser allows that. @param {Lines | null} [lines] */
function draft(lines) {
  try {
    if (lines !== undefined) localStorage.setItem(DRAFT, JSON.stringify(lines));
    return /** @type {Lines | null} */ (JSON.parse(localStorage.getItem(DRAFT) ?? "null"));
  } catch {
    return null;
  }
}

/** A new deal of the game, with every card still to be named. @param {import("../messages.js").GameFacts} game */
const blank = ({ layout, face_up: faceUp }) =>
  Object.fromEntries(
    layout.map((height, index) => [index + 1, faceUp || height < 2 ? "" : `(${"?".repeat(height - 1)}) `]),
  );

/** @param {Lines} [start] @returns {Promise<void>} */
export const editorPanel = (start) =>
  attempt(async () => {
    const games = await allGames();
    const lines = start ?? draft() ?? (await ask("draft")).lines;
    const game = games.find(({ id }) => id === lines.game) ?? games[0];
    const [left, heading] = [html("div", { class: "unplaced" }), html("h3")];
    let asked = 0;

    /** @param {string} name */
    function field(name) {
      const input = html("input", {
        name,
        value: lines[name],
        "aria-label": Number(name) ? `Column ${name}` : name === "stock" ? "Stock" : "Foundations",
        placeholder: EXAMPLES[name],
        autocomplete: "off",
        autocapitalize: "characters",
        spellcheck: "false",
        onkeydown: next,
        onfocus: () => (lastField = input),
      });
      return input;
    }

    const names = [
      ...game.layout.map((_, index) => String(index + 1)),
      ...(game.stock ? ["stock"] : []),
      "foundations",
    ];
    const fields = names.map(field);
    let lastField = fields[0];

    function record() {
      const { game: id, suits, collect, ...piles } = valuesOf(form);
      // Other programs print # for a face-down card, and in a record that would start a comment.
      // A stock that is left empty holds whatever is not on the table.
      const cards = names.map(
        (name) => `${name}: ${piles[name].replaceAll("#", "?") || (name === "stock" ? "?" : "")}`,
      );
      return [...cards, `game: ${id}`, `suits: ${suits}`, `collect: ${collect}`].join("\n");
    }

    /** The record's first lines are the fields, in order. @param {string} message */
    const inFields = (message) =>
      message.replace(/^Line (\d+)/, (all, line) => fields[Number(line) - 1]?.ariaLabel ?? all);

    /** @returns {Promise<string>} Why it can't be played yet. */
    async function count() {
      const mine = ++asked;
      try {
        const { missing, extra, fault } = await ask("layout", { text: record() });
        if (mine !== asked || !form.isConnected) return fault;
        heading.textContent = missing.length
          ? `${several(missing.length, "card")} not yet named`
          : "Every card is named";
        const key = (/** @type {string} */ card) =>
          button(cardLabel(card), () => add(card), { class: `suit-${card[1]}`, tabindex: -1, title: cardName(card) });
        left.replaceChildren(key("?"), ...missing.map(key));
        // A count that is off is only a fault once the typing is done.
        report(extra.length ? `Too many: ${extra.map(cardLabel).join(" ")}` : "", true);
        return fault;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        if (mine === asked && form.isConnected) report(inFields(error.message), true);
        return inFields(error.message);
      }
    }

    function edited() {
      draft(valuesOf(form));
      count();
    }

    /** @param {string} card */
    function add(card) {
      lastField.value = `${lastField.value.trimEnd()} ${card}`.trim();
      edited();
    }

    /** Enter goes on to the next field, so that a whole table can be typed without looking. @param {KeyboardEvent} event */
    function next(event) {
      if (event.key !== "Enter") return;
      event.preventDefault();
      const following = fields[fields.indexOf(lastField) + 1];
      following?.focus();
      following?.setSelectionRange(following.value.length, following.value.length);
    }

    /** @param {Lines} others */
    function startFrom(others) {
      draft(others);
      return editorPanel(others);
    }

    function newDeal() {
      const { game: id, suits, collect } = valuesOf(form);
      return startFrom({ ...blank(games.find((other) => other.id === id) ?? game), game: id, suits, collect });
    }

    /** Cards that were typed stay, if the other game has as many columns. */
    function changeGame() {
      const other = games.find(({ id }) => id === valuesOf(form).game);
      return other?.layout.length === game.layout.length ? startFrom(valuesOf(form)) : newDeal();
    }

    const play = () =>
      attempt(async () => {
        const fault = await count();
        if (fault) return report(fault, true);
        await change("open", { text: record(), along: true });
        draft(null);
        closePanel();
      });

    const options = games.map(({ id, name }) => html("option", { value: id, selected: id === game.id }, name));
    const collecting = /** @type {[string, string][]} */ (Object.entries({ auto: "Auto", manual: "By hand" }));
    const form = html(
      "form",
      { oninput: edited, onsubmit: (/** @type {Event} */ event) => event.preventDefault() },
      html(
        "div",
        { class: "pairs three" },
        html("label", { class: "field" }, "Game", html("select", { name: "game", onchange: changeGame }, ...options)),
        choices("Suits", "suits", SUIT_CHOICES, lines.suits ?? String(state.suits)),
        choices("Collect", "collect", collecting, lines.collect ?? "auto"),
      ),
      html(
        "div",
        { class: "row" },
        "Start from",
        button("A new deal", newDeal, { class: "chip" }),
        button("The table", () => attempt(async () => startFrom((await ask("draft")).lines)), { class: "chip" }),
      ),
      html(
        "p",
        { class: "note" },
        "Copy a game from real cards or another program. Type each column from its buried end, with ? for each card that you can't see. The coach then helps as you play along.",
      ),
      html(
        "div",
        { class: "pairs" },
        html(
          "div",
          { class: "editor" },
          ...fields.map((input) => html("label", {}, html("span", {}, input.ariaLabel), input)),
        ),
        html("div", {}, heading, left),
      ),
    );
    openPanel("Position editor", [form], [button("Play along", play, PRIMARY)], "wide");
    await count();
  });
