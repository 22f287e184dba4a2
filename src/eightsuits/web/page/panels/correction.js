import { button, html } from "../dom.js";
import { state } from "../game.js";
import { correct } from "../help/keypad.js";
import { cardLabel, cardName, UNKNOWN } from "../words.js";
import { closePanel, openPanel } from "./panel.js";

export function correctionPanel() {
  const rows = state.frame.columns.map(({ up }, column) => {
    const cards = up.map(
      (card, index) =>
        card !== UNKNOWN &&
        button(cardLabel(card), () => [closePanel(), correct(column, index)], {
          class: `suit-${card[1]}`,
          "aria-label": `${cardName(card)} in column ${column + 1}`,
        }),
    );
    return html("div", { class: "column-row" }, `Column ${column + 1}`, html("div", { class: "unplaced" }, ...cards));
  });
  openPanel("Correct a card", [
    html("p", {}, "Which card is wrong? Moves that no longer fit will be undone."),
    ...rows,
  ]);
}
