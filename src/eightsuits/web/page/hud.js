/** Everything around the cards: the title, the counters, the outlook, and what is offered under the table. */

import { animating } from "./board/board.js";
import { closer, dock, strip } from "./dock.js";
import { button, byId, html, PRIMARY } from "./dom.js";
import { act, closeOffer, elapsed, state } from "./game.js";
import { openReview } from "./help/review.js";
import { openLater } from "./panels/later.js";
import { submitDeal } from "./panels/panel.js";
import { announce } from "./voice.js";
import { clockText } from "./words.js";

/** @import {Choice, Offer} from "./messages.js" */

/** @type {Offer["kind"][]} */
const KINDS = ["unsaved", "notice", "ending", "finish", "take-back", "welcome"];
/** Each offer that is on show, as JSON. @type {Map<string, string | undefined>} */
const shown = new Map();

/** @param {string} id @param {string} text */
function write(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

export const tick = () => write("time", clockText(elapsed()));

/** @param {Choice["action"]} action */
function choose(action) {
  if (action === "review") return openReview(state.id, true);
  if (action === "new-to-spider" || action === "knows-spider" || action === "plays-four-suits")
    return act("first-deal", { experience: action });
  if (action === "deal-again" || action === "next-step") return submitDeal(action, {});
  return action === "other-games" ? openLater("new") : act(action);
}

/** @param {Offer} offer */
function drawOffer({ kind, heading, text, note, choices }) {
  const leading = kind !== "take-back";
  const buttons = choices.map(({ action, label }, index) =>
    button(label, () => choose(action), leading && kind !== "welcome" && !index ? PRIMARY : {}),
  );
  const close = closer(() => closeOffer(kind));
  if (leading) announce([heading, text, note].filter(Boolean).join(" "));
  if (!heading)
    return strip(
      html("span", {}, kind === "ending" ? html("b", {}, text) : text, note && ` ${note}`),
      ...buttons,
      close,
    );
  return html(
    "div",
    { class: `victory ${kind}` },
    html("h2", {}, heading),
    html("p", {}, text, note && html("br"), note),
    html("div", { class: "row" }, ...buttons),
    close,
  );
}

function drawOffers() {
  for (const kind of KINDS) {
    const offer = kind === "ending" && animating() ? undefined : state.offers.find((other) => other.kind === kind);
    if (shown.get(kind) === JSON.stringify(offer)) continue;
    shown.set(kind, JSON.stringify(offer));
    dock(kind, offer ? drawOffer(offer) : null);
  }
}

export function drawHud() {
  const { settings, outlook, revision } = state;
  write("title", state.name);
  write("subtitle", state.subtitle);
  byId("subtitle").classList.toggle("unsaved", !state.saving);
  write("score", String(state.score));
  write("moves", String(state.moves));
  tick();
  const pill = byId("outlook");
  if (outlook === "unwinnable" && pill.dataset.outlook !== outlook) announce("This game can no longer be won.");
  pill.hidden = !outlook;
  pill.dataset.outlook = outlook ?? "";
  pill.title = state.outlookMeaning;
  write("verdict", state.outlookAnswer);
  const able = {
    undo: state.canUndo,
    redo: state.canRedo,
    deal: state.frame.stock > 0,
    coach: state.canHint,
    solver: state.canHint,
  };
  // Not `disabled`: a press still gets its reason.
  for (const [name, can] of Object.entries(able)) byId(name).ariaDisabled = String(!can);
  Object.assign(document.documentElement.dataset, {
    theme: settings.theme,
    dim: settings.dim_stuck,
    left: settings.left_handed,
    revision,
  });
  drawOffers();
}
