/** Copying a position from another screen, or from real cards. */

import { button, html, PRIMARY } from "../dom.js";
import { state } from "../game.js";
import { ask, Refusal } from "../server.js";
import { cardLabel, cardName, several } from "../words.js";
import { allGames, attempt, choices, openPanel, report, SUIT_CHOICES, submitDeal, valuesOf } from "./panel.js";

/** What has been typed outlives the panel. @type {Record<string, string>} */
const draft = {};

/** Cards may be typed without spaces: "(3h2h)ksqs". @param {string} text */
const spaced = (text) => text.replace(/([shdc♠♥♦♣?])(?=[^\s),])/gi, "$1 ").replace(/#/g, "?");

/** Question marks before the first card are face down, brackets or not. @param {string} text */
const bracketed = (text) => (/[([]/.test(text) ? text : text.replace(/^[?\s]*\?/, "($&)"));

export const editorPanel = () =>
  attempt(async () => {
    const games = await allGames();
    const [rows, left, fault] = [
      html("div", { class: "editor" }),
      html("div", { class: "unplaced" }),
      html("p", { class: "bad", role: "status" }),
    ];
    const heading = html("h3", { "aria-live": "polite" });
    /** @type {string[]} */
    let missing = [];
    /** @type {HTMLInputElement | null} */
    let lastField = null;
    let asked = 0;
    const fields = () => [...rows.querySelectorAll("input")];

    function record() {
      const { game, suits, collect } = valuesOf(form);
      const lines = fields().map(({ name, value }) => `${name}: ${spaced(value).replaceAll("?", "")}`);
      return [...lines, `game: ${game}`, `suits: ${suits}`, `collect: ${collect}`].join("\n");
    }

    async function count() {
      Object.assign(draft, valuesOf(form));
      const mine = ++asked;
      try {
        const answer = await ask("layout", { text: record() });
        if (mine !== asked) return;
        missing = answer.missing;
        fault.textContent = answer.extra.length ? `Too many: ${answer.extra.map(cardLabel).join(" ")}` : "";
        heading.textContent = missing.length
          ? `${several(missing.length, "card")} not yet placed`
          : "Every card is placed";
        left.replaceChildren(
          ...missing.map((card) =>
            button(cardLabel(card), () => add(card), {
              class: `suit-${card[1]}`,
              tabindex: -1,
              title: cardName(card),
            }),
          ),
        );
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        // The record's first lines are the fields, in order.
        const named = (/** @type {string} */ _, /** @type {string} */ line) =>
          fields()[Number(line) - 1]?.ariaLabel ?? "";
        if (mine === asked) fault.textContent = error.message.replace(/^Line (\d+)/, named);
      }
    }

    /** @param {string} card */
    function add(card) {
      const field = lastField?.isConnected ? lastField : fields()[0];
      field.value = `${field.value} ${card}`.trim();
      count();
    }

    async function shuffleIn() {
      await count();
      const order = crypto.getRandomValues(new Uint32Array(missing.length));
      const cards = [...missing.keys()].sort((one, other) => order[one] - order[other]).map((index) => missing[index]);
      for (const field of fields()) {
        const text = spaced(field.value);
        field.value = (Number(field.name) ? bracketed(text) : text).replaceAll("?", () => cards.pop() ?? "?");
      }
      for (const stock of fields().filter(({ name }) => name === "stock"))
        stock.value = [stock.value, ...cards].join(" ").trim();
      report("The coach's advice holds whatever those cards are. The solver's holds only for this guess.");
      await count();
    }

    /** Enter goes on to the next field, so that a whole table can be typed without looking. @param {KeyboardEvent} event */
    function next(event) {
      if (event.key !== "Enter") return;
      event.preventDefault();
      fields()[fields().indexOf(/** @type {HTMLInputElement} */ (event.target)) + 1]?.focus();
    }

    function buildRows() {
      const game = games.find(({ id }) => id === valuesOf(form).game) ?? games[0];
      const names = [
        ...game.layout.map((_, index) => String(index + 1)),
        ...(game.stock ? ["stock"] : []),
        "foundations",
      ];
      /** @type {Record<string, string>} */
      const examples = {
        1: "(3h 2h) ks qs 10d",
        2: "??? 7s 6s",
        stock: "The next card first",
        foundations: "Top cards, such as KS",
      };
      const row = (/** @type {string} */ name) => {
        const label = Number(name) ? `Column ${name}` : name === "stock" ? "Stock" : "Foundations";
        const input = html("input", {
          name,
          value: draft[name],
          "aria-label": label,
          placeholder: examples[name],
          autocomplete: "off",
          autocapitalize: "characters",
          spellcheck: "false",
          onkeydown: next,
          onfocus: () => (lastField = input),
        });
        return html("label", {}, html("span", {}, label), input);
      };
      rows.replaceChildren(...names.map(row));
      count();
    }

    async function play() {
      await count();
      if (fault.textContent) report(fault.textContent, true);
      else await submitDeal("open", { text: record() });
    }

    const options = games.map(({ id, name }) =>
      html("option", { value: id, selected: id === (draft.game ?? state.game) }, name),
    );
    const form = html(
      "form",
      { oninput: count, onsubmit: (/** @type {Event} */ event) => event.preventDefault() },
      html(
        "div",
        { class: "pairs three" },
        html("label", { class: "field" }, "Game", html("select", { name: "game", onchange: buildRows }, ...options)),
        choices("Suits", "suits", SUIT_CHOICES, draft.suits ?? String(state.suits)),
        choices(
          "Collect",
          "collect",
          [
            ["auto", "Auto"],
            ["manual", "By hand"],
          ],
          draft.collect ?? "auto",
        ),
      ),
      html(
        "p",
        { class: "note" },
        "Type each column from its buried end. Put face-down cards in brackets, and ? for a card you can't see.",
      ),
      html("div", { class: "pairs" }, rows, html("div", {}, heading, fault, left)),
    );
    buildRows();
    openPanel(
      "Position editor",
      [form],
      [button("Shuffle in the rest", shuffleIn), button("Play this position", play, PRIMARY)],
      "wide",
    );
  });
