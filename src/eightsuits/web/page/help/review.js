/** Looking back over a game on a timeline. The game itself is untouched until the player goes back. */

import { show } from "../board/board.js";
import { markPlan } from "../board/marks.js";
import { closer, dock } from "../dock.js";
import { button, html, PRIMARY, pause } from "../dom.js";
import { act, complain, on, settled, state } from "../game.js";
import { ask } from "../server.js";
import { announce } from "../voice.js";
import { dismissHint } from "./hints.js";

/** @import {Frame, Moment} from "../messages.js" */

const FRAMES_AT_ONCE = 64;

/** @type {HTMLElement | null} */
let open = null;

export const reviewing = () => open !== null;

export function closeReview() {
  if (!open) return;
  open = null;
  document.body.classList.remove("reviewing");
  markPlan([]);
  dock("review", null);
  show([state.frame]);
}

/** @param {string} id @param {boolean} judged Whether to ask the solver and the coach, or only to replay. */
export async function openReview(id, judged) {
  await settled();
  dismissHint();
  /** @type {Map<number, Promise<{frames: Frame[], length: number}>>} */
  const pages = new Map();
  /** @type {Moment[]} */
  let moments = [];
  let playing = false;

  /** @param {number} at */
  function pageOf(at) {
    const first = at - (at % FRAMES_AT_ONCE);
    const page = pages.get(first) ?? ask("replay", { id, first });
    pages.set(first, page);
    return page;
  }

  /** @param {number} wanted @param {Moment} [moment] */
  async function seek(wanted, moment) {
    slider.value = String(wanted);
    const at = slider.valueAsNumber;
    const { frames, length } = await pageOf(at);
    if (open !== panel || at !== slider.valueAsNumber) return;
    const here = moment ?? moments.find((other) => other.at === at);
    markPlan([]);
    show([frames[at % FRAMES_AT_ONCE]]);
    markPlan(here?.moves ?? []);
    counter.textContent = slider.ariaValueText = `After move ${at} of ${length}`;
    if (here) words.textContent = here.words;
    else if (moments.length) words.textContent = "";
    if (moment) announce(moment.words);
  }

  async function replay() {
    playing = !playing;
    if (playing && slider.value === slider.max) await seek(0);
    while (playing && open === panel && slider.value !== slider.max) {
      toggle.textContent = "Pause";
      await seek(slider.valueAsNumber + 1);
      await pause(450);
    }
    [playing, toggle.textContent] = [false, "Play"];
  }

  const slider = html("input", {
    type: "range",
    value: 0,
    max: 0,
    "aria-label": "Timeline",
    oninput: () => seek(slider.valueAsNumber).catch(complain),
  });
  const [words, counter, ticks, jumps] = [
    html("p"),
    html("small"),
    html("div", { class: "ticks" }),
    html("div", { class: "row" }),
  ];
  const toggle = button("Play", () => replay().catch(complain));
  const canGoBack = id === state.id && state.canUndo;
  const panel = html(
    "div",
    { class: "review" },
    words,
    html("div", { class: "timeline" }, ticks, slider),
    html(
      "div",
      { class: "row" },
      button("‹", () => seek(slider.valueAsNumber - 1), { "aria-label": "Previous move" }),
      toggle,
      button("›", () => seek(slider.valueAsNumber + 1), { "aria-label": "Next move" }),
      counter,
      jumps,
      canGoBack && button("Go back here", () => act("go-back", { moves: slider.valueAsNumber }), PRIMARY),
      closer(closeReview),
    ),
  );
  open = panel;
  document.body.classList.add("reviewing");
  words.textContent = judged ? "Going over the game…" : "A replay. Your current game is untouched.";
  dock("review", panel);
  slider.focus();
  try {
    const { length } = await pageOf(0);
    slider.max = String(length);
    await seek(judged ? length : 0);
    if (!judged) return;
    moments = (await ask("review", { id })).review.moments;
    for (const moment of moments) {
      const tick = ticks.appendChild(html("i", { class: moment.kind }));
      tick.style.left = `${(100 * moment.at) / Math.max(length, 1)}%`;
      if (moments.length > 1 || moment.kind === "lost")
        jumps.append(button(moment.label, () => seek(moment.at, moment), { class: `chip ${moment.kind}` }));
    }
    await seek(moments[0].at, moments[0]);
  } catch (error) {
    if (open === panel) closeReview();
    complain(error);
  }
}

export function listenForReviews() {
  on("input", closeReview);
  on("changed", closeReview);
}
