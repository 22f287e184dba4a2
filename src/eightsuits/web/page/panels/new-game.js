import { button, html, PRIMARY, svg } from "../dom.js";
import { act, state } from "../game.js";
import { rulesPanel } from "./help.js";
import { allGames, attempt, choices, openPanel, report, SUIT_CHOICES, submit, valuesOf } from "./panel.js";

const ANY = "";

/** The level that the player last chose; a numbered, daily or opened game says nothing about that. */
const level = () => state.level ?? localStorage.getItem("level") ?? "easy";

export const sameAgain = () =>
  act("new", { game: state.game, suits: state.suits, collect: state.collect, level: level() });

/** @param {import("../types.js").GameFacts} game */
function picture({ layout, face_up: faceUp, stock }) {
  const pitch = 88 / Math.max(layout.length, 9);
  const left = 48 - (pitch * layout.length) / 2;
  /** @param {number} x @param {number} y @param {boolean} up */
  const card = (x, y, up) =>
    svg("rect", { x, y, width: pitch - 1.4, height: pitch * 1.25, rx: 1, class: up ? "up" : "down" });
  const cards = layout.flatMap((height, column) =>
    Array.from({ length: height }, (_, row) =>
      card(left + column * pitch + 0.7, 5 + row * 4, faceUp || row === height - 1),
    ),
  );
  const deals = Array.from({ length: Math.ceil(stock / layout.length) }, (_, deal) => card(83 - deal * 2.5, 47, false));
  return svg("svg", { viewBox: "0 0 96 64", class: "picture", "aria-hidden": "true" }, ...cards, ...deals);
}

export const newGamePanel = () =>
  attempt(async () => {
    const games = await allGames();
    const note = html("p", { class: "note" });
    const chosenGame = () => games.find(({ id }) => id === valuesOf(form).game) ?? games[0];

    function explain() {
      const { suits, level, deal } = valuesOf(form);
      const shuffled = level === ANY || deal.trim() !== "";
      const hopeless = chosenGame().rarelyWinnable && suits === "4";
      collect.disabled = chosenGame().single_cards;
      note.classList.toggle("bad", shuffled && hopeless);
      if (!shuffled)
        note.textContent = "The solver has won this deal. The harder the level, the wider it had to search.";
      else if (hopeless)
        note.textContent = "With four suits, hardly one shuffle in a thousand of this game can be won.";
      else note.textContent = "A plain shuffle, which may or may not be winnable.";
    }

    /** @param {Event} event */
    function deal(event) {
      event.preventDefault();
      const values = valuesOf(form);
      localStorage.setItem("level", values.level);
      report("Dealing…");
      submit("new", { ...values, suits: Number(values.suits) });
    }

    const collect = choices(
      "Collect finished suits",
      "collect",
      [
        ["auto", "Automatically"],
        ["manual", "By hand"],
      ],
      state.collect,
    );
    const form = html(
      "form",
      { id: "new-game", oninput: explain, onsubmit: deal },
      choices(
        "Game",
        "game",
        games.map((game) => [
          game.id,
          html("span", {}, picture(game), html("b", {}, game.name), html("small", {}, game.summary)),
        ]),
        state.game,
        "gallery",
      ),
      html(
        "div",
        { class: "pairs" },
        choices("Suits", "suits", SUIT_CHOICES, String(state.suits)),
        choices(
          "Winnable deal",
          "level",
          [
            ["easy", "Easy"],
            ["medium", "Medium"],
            ["hard", "Hard"],
            [ANY, "Any shuffle"],
          ],
          level(),
        ),
        collect,
        html(
          "label",
          { class: "field" },
          "Or a deal number",
          html("input", { name: "deal", inputmode: "numeric", autocomplete: "off", placeholder: "For example 24" }),
        ),
      ),
      note,
    );
    explain();
    const start = html("button", { ...PRIMARY, form: "new-game", autofocus: true }, "Deal");
    openPanel("New game", [form], [button("Rules", () => rulesPanel(chosenGame().id, newGamePanel)), start], "wide");
  });
