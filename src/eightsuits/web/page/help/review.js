/** Looking back over a game on a timeline. The game itself is untouched until the player goes back. */

import { closer, dock } from "../dock.js";
import { button, html, PRIMARY, pause, TURNS } from "../dom.js";
import { act, complain, on, settled, state } from "../game.js";
import { ask, askUntil } from "../server.js";
import { board, preview, setPreview } from "../view.js";
import { announce } from "../voice.js";
import { graph, legend } from "./graph.js";
import { dismissHint, showHint } from "./hints.js";
import { stepper, stopStepping } from "./stepper.js";

/** @import {Moment, Replay, Review} from "../messages.js" */

const FRAMES_AT_ONCE = 64;

/** The review that is open or opening. @type {AbortController | null} */
let open = null;

export function closeReview() {
  if (!open) return;
  open.abort();
  open = null;
  stopStepping();
  dock("review", null);
  if (preview?.kind === "review") setPreview(null);
}

/** @param {string} id @param {boolean} judged Whether to ask the solver and the coach, or only to replay. */
export async function openReview(id, judged) {
  await settled();
  dismissHint();
  closeReview();
  const mine = new AbortController();
  let title = "";
  /** @type {Map<number, Promise<Replay>>} */
  const pages = new Map();
  /** @type {Moment | null} */
  let chosen = null;
  /** Until the player chooses something, the review leads with the costliest decision. */
  let touched = false;
  let playing = false;
  let parWords = "";

  /** @param {number} at */
  function pageOf(at) {
    const first = at - (at % FRAMES_AT_ONCE);
    const page = pages.get(first) ?? ask("replay", { id, first });
    pages.set(first, page);
    return page;
  }

  /** @param {number} at @param {Moment | null} moment */
  function setPlace(at, moment) {
    chosen = moment;
    slider.value = String(at);
    slider.ariaValueText = `After move ${slider.value} of ${slider.max}`;
    const subtitle = `${judged ? "Review" : "Replay"} · ${slider.ariaValueText}`;
    for (const chip of chips.children) chip.ariaCurrent = chip.textContent === moment?.label ? "true" : null;
    stopStepping();
    if (open === mine) setPreview({ kind: "review", leave: closeReview, title, subtitle });
  }

  const par = () => html("span", { class: "par" }, ` ${parWords}`);
  const showOverview = () => detail.replaceChildren(html("p", { class: "advice-words" }, overview, par()));

  /** What can be done from the place on show. */
  function actions() {
    const [at, kind] = [slider.valueAsNumber, chosen?.kind];
    if (kind === "slip") return button("Try again from here", () => act("try-from", { id, at }), PRIMARY);
    if (id !== state.id || !state.canUndo)
      return button("Play on from here", () => act("try-from", { id, at, judged: false }));
    // The winning move that the review recommended stays on show.
    const goBack = async () => (await act("go-back", { moves: at })) && kind === "lost" && showHint("solver");
    return button("Go back here", goBack, kind === "lost" ? PRIMARY : {});
  }

  /** @param {import("../dom.js").Child[]} arrows */
  const setControls = (arrows) => controls.replaceChildren(html("div", { class: "row" }, ...arrows), actions());

  /** @param {number} wanted */
  async function seek(wanted) {
    const left = chosen;
    setPlace(wanted, null);
    const at = slider.valueAsNumber;
    if (left || !controls.firstChild) showOverview();
    setControls(timelineArrows);
    const { frames } = await pageOf(at);
    if (open === mine && at === slider.valueAsNumber && !chosen) board.show([frames[at % FRAMES_AT_ONCE]]);
  }

  /** @param {Moment} moment */
  function visit(moment) {
    playing = false;
    const words = html("div", { class: "advice-words" }, html("p", {}, moment.words));
    if (!moment.plan?.moves.length) seek(moment.at).catch(complain);
    setPlace(moment.at, moment.plan?.moves.length ? moment : null);
    const steps = moment.plan?.moves.length ? stepper(moment.plan, 0, (frame) => board.show([frame])) : null;
    detail.replaceChildren(words, ...(steps?.stages ? [steps.stages] : []), ...(steps ? [steps.caption] : []));
    if (steps) setControls(steps.arrows);
    steps?.begin();
    announce(moment.words);
  }

  async function replay() {
    playing = !playing;
    if (playing && slider.value === slider.max) await seek(0);
    while (playing && open === mine && slider.value !== slider.max) {
      toggle.textContent = "Pause";
      await seek(slider.valueAsNumber + 1);
      await pause(450);
    }
    [playing, toggle.textContent] = [false, "Play"];
  }

  /** @param {Review} review */
  function present(review) {
    const accuracy = review.accuracy === null ? "" : `Accuracy ${review.accuracy}%.`;
    parWords = review.par;
    headline.replaceChildren(html("b", {}, accuracy), review.complete ? par() : " Looking deeper…");
    overview = `${review.overview} ${review.caution}`;
    plot.replaceChildren(...graph(review));
    chips.replaceChildren(
      button("Summary", () => byHand(() => [showOverview(), seek(review.length)]), {
        class: "chip",
      }),
      ...review.moments.map((moment) =>
        button(moment.label, () => byHand(() => visit(moment)), {
          class: `chip ${moment.kind}${moment.costly ? "" : " slight"}`,
        }),
      ),
    );
    panel.dataset.complete = String(review.complete);
    if (review.complete && !touched) visit(review.moments[0]);
    else if (!chosen) showOverview();
  }

  /** @param {() => unknown} action */
  function byHand(action) {
    touched = true;
    Promise.resolve(action()).catch(complain);
  }

  let overview = judged ? "Going over the game…" : "A replay. Your current game is untouched.";
  const slider = html("input", {
    type: "range",
    value: 0,
    max: 0,
    "aria-label": "Timeline",
    oninput: () => byHand(() => seek(slider.valueAsNumber)),
  });
  const [headline, plot, chips, detail, controls] = ["headline", "plot", "row chips", "detail", "controls"].map(
    (name) => html("div", { class: name, tabindex: name === "detail" && 0 }),
  );
  const toggle = button("Play", () => byHand(replay));
  const timelineArrows = [
    button("‹", () => byHand(() => seek(slider.valueAsNumber - 1)), { ...TURNS, "aria-label": "Previous move" }),
    toggle,
    button("›", () => byHand(() => seek(slider.valueAsNumber + 1)), { ...TURNS, "aria-label": "Next move" }),
  ];
  const panel = html(
    "div",
    { class: judged ? "review judged" : "review" },
    html("div", { class: "course" }, judged && headline, judged && plot, slider, judged && legend()),
    html("div", { class: "advice" }, judged && chips, detail, controls),
    closer(closeReview),
  );
  open = mine;
  try {
    const first = await pageOf(0);
    if (open !== mine) return;
    [title, slider.max] = [first.title, String(first.length)];
    dock("review", panel);
    slider.focus();
    await seek(judged ? first.length : 0);
    for (const quick of judged ? [true, false] : []) {
      const answer = await askUntil(mine.signal, "review", { id, quick });
      if (answer) present(answer.review);
    }
  } catch (error) {
    if (open === mine) closeReview();
    complain(error);
  }
}

export function listenForReviews() {
  on("input", closeReview);
  on("changed", ({ review }) => {
    closeReview();
    if (review) openReview(review, true);
  });
}
