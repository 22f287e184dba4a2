/** The place for help, under the cards or beside them. Of all that want it, the most pressing is shown, and the columns make room. */

import { byId, html } from "./dom.js";
import { msg } from "./language.js";

const ORDER = /** @type {const} */ ([
  "trouble",
  "review",
  "question",
  "autoplay",
  "hint",
  "way-back",
  "carry-over",
  "offer",
  "storage",
  "take-back",
]);

/** @type {Map<string, {content: HTMLElement, kind: string}>} */
const wanted = new Map();

const HELP = ["review", "question", "autoplay", "hint", "why", "exercise"];
// These are not about the game on the table. Anything else shares the dock with a take-back.
const ALONE = ["trouble", "review"];

/** A wide screen has help beside the cards where, under them, it would crowd a long column. @param {string} owner */
function sideOf(owner) {
  if (!owner) return "none";
  if (byId("dock").querySelector(".victory")) return "over";
  if (byId("dock").querySelector("[data-slim]")) return "under";
  const isTall = ["why", "exercise"].includes(owner);
  const shortest = owner === "review" ? Number.POSITIVE_INFINITY : isTall ? 700 : 500;
  return innerWidth > innerHeight * 1.25 && innerHeight < shortest ? "beside" : "under";
}

function makeRoom() {
  const element = byId("dock");
  const side = sideOf(element.dataset.owner ?? "");
  Object.assign(document.body.dataset, { dock: side, help: HELP.includes(element.dataset.owner ?? "") });
  element.parentElement?.style.setProperty("--under", `${side === "under" ? element.offsetHeight : 0}px`);
}

new ResizeObserver(() => requestAnimationFrame(makeRoom)).observe(byId("dock"));
addEventListener("resize", makeRoom);

/** @param {(typeof ORDER)[number]} owner @param {HTMLElement | null} content @param {string} kind */
export function dock(owner, content, kind = owner) {
  if (content) wanted.set(owner, { content, kind });
  else wanted.delete(owner);
  const element = byId("dock");
  const top = ORDER.map((name) => wanted.get(name)).find(Boolean);
  const wayBack = ALONE.includes(top?.kind ?? "") ? undefined : wanted.get("take-back");
  const shown = [...new Set([wayBack, top])].flatMap((it) => it?.content ?? []);
  if (shown.length === element.children.length && shown.every((it, index) => it === element.children[index])) return;
  const hadFocus = element.querySelector(":focus-visible");
  element.replaceChildren(...shown);
  element.dataset.owner = top?.kind ?? "";
  makeRoom();
  if (hadFocus) (top?.content.querySelector("button") ?? byId("columns").querySelector("button"))?.focus();
}

/** @param {import("./dom.js").Child} words @param {import("./dom.js").Child[]} controls */
export function strip(words, ...controls) {
  return html("div", { class: "strip" }, html("p", {}, words), html("div", { class: "row" }, ...controls));
}

/** @param {() => unknown} onclick */
export function closer(onclick) {
  return html("button", { type: "button", class: "close", "aria-label": msg("Close"), onclick }, "×");
}
