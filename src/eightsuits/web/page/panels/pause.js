import { button, byId, html, PRIMARY } from "../dom.js";
import { setPaused } from "../game.js";
import { closePanel, openPanel } from "./panel.js";

/** The cards are covered, so that the time off the clock is not spent on them. */
export function pausePanel() {
  setPaused(true);
  openPanel(
    "Paused",
    [html("p", {}, "The clock is stopped, and your game is saved.")],
    [button("Play on", closePanel, { ...PRIMARY, autofocus: true })],
    "paused",
  );
  byId("panel").addEventListener("close", () => setPaused(false), { once: true });
}
