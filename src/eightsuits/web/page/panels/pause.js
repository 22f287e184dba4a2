import { button, byId, html, PRIMARY } from "../dom.js";
import { isPaused, on, setPaused } from "../game.js";
import { msg } from "../language.js";
import { closePanel, openPanel } from "./panel.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("panel"));

/** The cards are covered, so that the time off the clock is not spent on them. */
function cover() {
  openPanel(
    msg("Paused"),
    [html("p", {}, msg("The clock is stopped, and your game is saved."))],
    [button(msg("Play on"), closePanel, { ...PRIMARY, autofocus: true })],
    "paused",
  );
}

export function pausePanel() {
  setPaused(true);
  cover();
}

/** Every window shows a pause, once it has no other panel open, and any of them can end it. */
export function listenForPauses() {
  function follow() {
    if (isPaused() && !dialog.open && dialog.className !== "paused") cover();
    else if (!isPaused() && dialog.className === "paused") closePanel();
  }
  // The "close" event comes a frame late, by when a key may have opened another panel.
  new MutationObserver(() => {
    if (dialog.open) return;
    if (dialog.className === "paused" && isPaused()) setPaused(false);
    dialog.className = "";
    follow();
  }).observe(dialog, { attributeFilter: ["open"] });
  on("news", follow);
  follow();
}
