import { button, html } from "../dom.js";
import { state } from "../game.js";
import { openReview } from "../help/review.js";
import { ask } from "../server.js";
import { capital, clockText, several } from "../words.js";
import { attempt, closePanel, openPanel, submit } from "./panel.js";

const PAGE = 20;

/** @param {any} game */
function entry(game) {
  const { id, result } = game;
  const outcome = result
    ? capital(result) + (game.clean ? " unaided" : "")
    : id === state.id
      ? "On the table"
      : "Unfinished";
  const facts = [
    new Date(game.started * 1000).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }),
    game.daily ? `daily deal ${game.daily}` : game.deal && `deal ${game.deal}`,
    result && `${game.final_score} points, ${several(game.final_moves, "move")}, ${clockText(game.final_seconds)}`,
    !game.counts && "practice",
  ];
  return html(
    "li",
    {},
    html(
      "div",
      {},
      html("b", { class: result }, outcome),
      ` · ${game.name}, ${several(game.suits, "suit")}`,
      html("small", {}, facts.filter(Boolean).join(" · ")),
    ),
    html(
      "div",
      { class: "row" },
      !result && id !== state.id && button("Continue", () => submit("resume", { id })),
      button("Replay", () => [closePanel(), openReview(id, false)]),
      button("Review", () => [closePanel(), openReview(id, true)]),
      button("Try again", () => submit("again", { id })),
    ),
  );
}

/** @param {number} skip @returns {Promise<void>} */
export const pastPanel = (skip) =>
  attempt(async () => {
    const { games, more } = await ask("past", { skip });
    openPanel(
      "Past games",
      [games.length ? html("ul", { class: "past" }, ...games.map(entry)) : html("p", {}, "No games yet.")],
      [
        skip > 0 && button("Newer", () => pastPanel(skip - PAGE)),
        more && button("Older", () => pastPanel(skip + PAGE)),
      ],
      "wide",
    );
  });
