/** Hints of both kinds, and watching the coach or the solver play. */

import { glide } from "../board/board.js";
import { markPlan } from "../board/marks.js";
import { closer, dock, strip } from "../dock.js";
import { button, html, PRIMARY, pause } from "../dom.js";
import { act, complain, on, settled, state } from "../game.js";
import { ask } from "../server.js";
import { announce, toast } from "../voice.js";

/** @import {Hint} from "../messages.js" */
/** @import {Adviser} from "../types.js" */

const WATCH = { coach: "Watch the coach", solver: "Show me" };

/** Counts everything that makes an awaited hint out of date. */
let epoch = 0;
/** @type {{adviser: Adviser, hint: Hint} | null} */
let offered = null;
/** The coach's plan stays on the table for as long as the player follows it. */
let following = false;
let ownMove = false;
let pace = 2;

/** @param {Adviser} adviser @returns {Promise<Hint | null>} */
async function fetchHint(adviser) {
  await settled();
  const asked = ++epoch;
  const slow = setTimeout(() => asked === epoch && toast(`The ${adviser} is thinking…`), 400);
  try {
    const { hint } = await ask("hint", { kind: adviser }, state.revision);
    if (asked !== epoch) return null;
    toast("");
    return hint;
  } catch (error) {
    complain(error);
    return null;
  } finally {
    clearTimeout(slow);
  }
}

/** @param {Hint} hint */
const said = ({ adviser, sees, reason }) =>
  html("span", {}, html("b", {}, adviser), html("small", {}, ` ${sees}`), html("br"), reason);

export function dismissHint() {
  epoch += 1;
  offered = null;
  markPlan([]);
  dock("hint", null);
  dock("autoplay", null);
}

/** @param {Adviser} adviser */
export async function showHint(adviser) {
  dock("autoplay", null);
  const hint = await fetchHint(adviser);
  if (!hint) return;
  offered = { adviser, hint };
  markPlan(hint.moves);
  const playable = hint.moves.length > 0;
  dock(
    "hint",
    strip(
      said(hint),
      playable && button("Play it", playHint, { ...PRIMARY, "aria-keyshortcuts": "P" }),
      hint.playsOn && button(WATCH[adviser], () => watchPlay(adviser)),
      closer(dismissHint),
    ),
  );
  announce(`${hint.adviser}: ${hint.reason}${adviser === "coach" && playable ? ` First, ${hint.steps[0]}.` : ""}`);
}

export function playHint() {
  if (offered?.hint.moves.length) act("follow", { kind: offered.adviser });
}

/** The player takes over simply by doing something. @param {Adviser} adviser */
export function watchPlay(adviser) {
  dismissHint();
  let running = true;
  let stepping = false;
  let busy = false;
  const words = html("span", {}, "…");

  async function step() {
    const hint = await fetchHint(adviser);
    if (!hint || !controls.isConnected) return false;
    if (!hint.playsOn) {
      showHint(adviser);
      return false;
    }
    words.replaceChildren(said(hint));
    markPlan(hint.moves.slice(0, 1));
    const asked = epoch;
    await pause(stepping ? 0 : 1400 / pace ** 2);
    if (asked !== epoch || !(running || stepping)) return false;
    stepping = false;
    ownMove = true;
    const played = act("follow", { kind: adviser, watching: true });
    ownMove = false;
    return (await played) && state.status === "playing";
  }

  async function run() {
    if (busy) return;
    busy = true;
    let more = await step();
    while (more && running && controls.isConnected) {
      await pause((glide() * 2) / pace);
      more = running && controls.isConnected && (await step());
    }
    busy = false;
    if (state.status !== "playing") dismissHint();
    else if (running && controls.isConnected) setRunning(false);
  }

  /** @param {boolean} now */
  function setRunning(now) {
    running = now;
    toggle.textContent = running ? "Pause" : "Play";
    if (running) run();
  }

  const toggle = button("Pause", () => setRunning(!running), PRIMARY);
  const speed = html("input", {
    type: "range",
    min: 1,
    max: 6,
    value: pace,
    oninput: () => (pace = speed.valueAsNumber),
  });
  const controls = strip(
    words,
    toggle,
    button("Step", () => {
      setRunning(false);
      stepping = true;
      run();
    }),
    html("label", { class: "row" }, "Speed", speed),
    button("Take over", dismissHint),
  );
  dock("autoplay", controls);
  run();
}

export function listenForHints() {
  on("input", ({ action }) => {
    following = offered?.adviser === "coach" && (action === "move" || action === "follow");
    if (ownMove || following) markPlan([]);
    else dismissHint();
  });
  on("changed", ({ action }) => {
    if (following && action && state.onPlan) showHint("coach");
    else if (following || !action) dismissHint();
    following = false;
  });
  on("refused", () => {
    if (following && offered) markPlan(offered.hint.moves);
    following = false;
  });
}
