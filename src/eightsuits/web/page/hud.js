/** Everything around the cards: the title, the counters, the outlook, and what is offered under the table. */

import { animating } from "./board/board.js";
import { closer, dock, strip } from "./dock.js";
import { button, byId, html, PRIMARY } from "./dom.js";
import { act, closeOffer, elapsed, state } from "./game.js";
import { showHint, weighMove } from "./help/hints.js";
import { openReview, reviewing } from "./help/review.js";
import { openLater } from "./panels/later.js";
import { submitDeal } from "./panels/panel.js";
import { announce } from "./voice.js";
import { clockText } from "./words.js";

/** @import {Choice, Offer} from "./messages.js" */

/** @type {Offer["kind"][]} */
const KINDS = ["unsaved", "notice", "exercise", "ending", "no-win", "finish", "take-back", "lessons", "welcome"];
/** Each offer that is on show, as JSON. @type {Map<string, string | undefined>} */
const shown = new Map();

/** @param {string} id @param {string} text */
function write(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

export const tick = () => write("time", clockText(elapsed()));

/** @param {Choice["action"]} action */
function choose(action) {
  switch (action) {
    case "review":
      return openReview(state.id, true);
    case "new-to-spider":
    case "knows-spider":
    case "plays-four-suits":
      return act("first-deal", { experience: action });
    case "deal-again":
    case "next-step":
      return submitDeal(action, {});
    case "other-games":
      return openLater("new");
    case "daily-result":
      return openLater("daily");
    case "hint":
      return showHint("coach");
    case "weigh":
      return weighMove();
    case "next-lesson":
      return act("lesson");
    case "lesson-again":
      return act("try-once-more");
    default:
      return act(action);
  }
}

/** @param {Offer} offer */
function drawOffer({ kind, heading, text, note, choices }) {
  const leading = kind !== "take-back";
  const buttons = choices.map(({ action, label }, index) =>
    button(label, () => choose(action), leading && kind !== "welcome" && action !== "hint" && !index ? PRIMARY : {}),
  );
  const close = kind !== "exercise" && closer(() => closeOffer(kind));
  if (leading) announce([heading, text, note].filter(Boolean).join(" "));
  if (!heading)
    return strip(
      html(
        "span",
        {},
        ["ending", "exercise", "no-win"].includes(kind) ? html("b", {}, text) : text,
        note && ` ${note}`,
      ),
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
  write("title", reviewing()?.title || state.name);
  write("subtitle", reviewing()?.subtitle || state.subtitle);
  byId("subtitle").classList.toggle("unsaved", !state.saving);
  write("score", String(state.score));
  write("moves", String(state.moves));
  tick();
  const pill = byId("outlook");
  pill.hidden = !outlook;
  pill.dataset.outlook = outlook ?? "";
  pill.title = state.outlookMeaning;
  write("verdict", state.outlookAnswer);
  byId("meter").hidden = !settings.meter || settings.strict || state.status !== "playing" || Boolean(state.exercise);
  byId("meter").title = state.chanceMeaning;
  byId("meter").ariaLabel = `Chance of winning: ${state.chanceFigure || "not known yet"}`;
  write("chance", state.chanceFigure || "…");
  const able = {
    undo: state.canUndo || state.canTakeBack,
    redo: state.canRedo,
    deal: state.frame.stock > 0,
    coach: state.canHint,
    solver: state.canHint,
  };
  // Not `disabled`: a press still gets its reason.
  for (const [name, can] of Object.entries(able)) byId(name).ariaDisabled = String(!can || Boolean(reviewing()));
  Object.assign(document.documentElement.dataset, {
    theme: settings.theme,
    felt: settings.felt,
    score: settings.show_score,
    clock: settings.show_clock,
    dim: settings.dim_stuck,
    left: settings.left_handed,
    revision,
  });
  drawOffers();
}
