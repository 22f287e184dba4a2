import { button, html } from "../dom.js";
import { state } from "../game.js";
import { watchPlay, weighMove } from "../help/hints.js";
import { closeReview, openReview } from "../help/review.js";
import { home } from "../server.js";
import { onTheGame, preview } from "../view.js";
import { correctionPanel } from "./correction.js";
import { dailyPanel } from "./daily.js";
import { editorPanel } from "./editor.js";
import { helpPanel, rulesPanel } from "./help.js";
import { lessonsPanel } from "./lessons.js";
import { closePanel, openPanel, submit } from "./panel.js";
import { pastPanel } from "./past.js";
import { pausePanel } from "./pause.js";
import { openRecordPanel, sharePanel } from "./records.js";
import { settingsPanel } from "./settings.js";
import { statisticsPanel } from "./statistics.js";

export function menuPanel() {
  /** @param {string} label @param {() => unknown} action @param {boolean} able */
  const onTable = (label, action, able) =>
    button(label, () => [closePanel(), closeReview(), action()], { disabled: !able });
  /** @param {string} label @param {() => unknown} action */
  const changing = (label, action, able = true) =>
    button(label, () => [preview && closePanel(), onTheGame(action)()], { disabled: !able });
  const groups = {
    "This game": [
      changing("Restart", () => submit("restart"), state.canUndo),
      button("Pause", pausePanel),
      button("Share or save", sharePanel),
      button("Rules", () => rulesPanel(state.game)),
      state.along && changing("Correct a card", correctionPanel),
      state.canTakeBack && changing(state.takeBackLabel, () => submit("take-back")),
      state.canFinish && changing("Finish", () => submit("finish")),
    ],
    Help: [
      onTable("What about my move?", weighMove, state.canWeigh),
      onTable("Review this game", () => openReview(state.id, true), state.canReview),
      onTable("Watch the coach", () => watchPlay("coach"), state.canHint),
      onTable("Show me the win", () => watchPlay("solver"), state.canHint),
      button("Lessons", lessonsPanel),
      button("How to play", helpPanel),
    ],
    "Other games": [
      button("Daily deal", () => dailyPanel()),
      button("Past games", () => pastPanel(0)),
      button("Open a saved game", openRecordPanel),
      button("Position editor", () => editorPanel()),
    ],
    You: [button("Statistics", () => statisticsPanel()), button("Settings", settingsPanel)],
  };
  const parts = Object.entries(groups).flatMap(([heading, items]) => [
    html("h3", {}, heading),
    html("div", { class: "menu" }, ...items),
  ]);
  openPanel("Eightsuits", [...parts, home.note?.()]);
}
