import { button, html } from "../dom.js";
import { state } from "../game.js";
import { correct } from "../help/keypad.js";
import { msg } from "../language.js";
import { cardLabel, cardName, UNKNOWN } from "../words.js";
import { closePanel, openPanel } from "./panel.js";

export function correctionPanel() {
  const rows = state.frame.columns.flatMap(({ up }, column) => {
    const cards = up.map(
      (card, index) =>
        card !== UNKNOWN &&
        button(cardLabel(card), () => [closePanel(), correct(column, index)], {
          class: `suit-${card[1]}`,
          "aria-label": msg("{card} in column {column}", { card: cardName(card), column: column + 1 }),
        }),
    );
    const name = msg("Column {column}", { column: column + 1 });
    return [html("span", {}, name), html("div", { class: "unplaced" }, ...cards)];
  });
  openPanel(msg("Correct a card"), [
    html("p", {}, msg("Which card is wrong? Moves that no longer fit will be undone.")),
    html("div", { class: "piles" }, ...rows),
  ]);
}
