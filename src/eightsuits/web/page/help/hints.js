/** Hints of both kinds, and watching the coach or the solver play. */

import { glide } from "../board/board.js";
import { markPlan } from "../board/marks.js";
import { closer, dock, strip } from "../dock.js";
import { button, html, PRIMARY, pause } from "../dom.js";
import { complain, on, play, settled, state } from "../game.js";
import { ask } from "../server.js";
import { announce, toast } from "../voice.js";

/** @import {Adviser, Hint} from "../types.js" */

const NAMES = { coach: "Coach", solver: "Solver" };
const SEES = { coach: "sees only what you see", solver: "looks at the hidden cards" };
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
    const { hint } = await ask("hint", { kind: adviser, revision: state.revision });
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

/** @param {Adviser} adviser @param {string} reason */
const said = (adviser, reason) =>
  html("span", {}, html("b", {}, NAMES[adviser]), html("small", {}, ` ${SEES[adviser]}`), html("br"), reason);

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
      said(adviser, hint.reason),
      playable && button("Play it", playHint, { ...PRIMARY, "aria-keyshortcuts": "P" }),
      playable && (adviser === "coach" || hint.winning) && button(WATCH[adviser], () => watchPlay(adviser)),
      closer(dismissHint),
    ),
  );
  announce(`${NAMES[adviser]}: ${hint.reason}${adviser === "coach" && playable ? ` First, ${hint.steps[0]}.` : ""}`);
}

export function playHint() {
  if (offered?.hint.moves.length) play(offered.hint.moves[0]);
}

/** The player takes over simply by doing something. @param {Adviser} adviser */
export function watchPlay(adviser) {
  dismissHint();
  let running = true;
  let busy = false;
  const words = html("span", {}, said(adviser, "…"));

  async function step() {
    const hint = await fetchHint(adviser);
    if (!hint || !controls.isConnected) return false;
    if (!hint.moves.length || (adviser === "solver" && !hint.winning)) {
      showHint(adviser);
      return false;
    }
    words.replaceChildren(said(adviser, hint.reason));
    markPlan(hint.moves.slice(0, 1));
    const asked = epoch;
    await pause(running ? 1400 / pace ** 2 : 0);
    if (asked !== epoch) return false;
    ownMove = true;
    const played = play(hint.moves[0]);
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
    button("Step", () => [setRunning(false), run()]),
    html("label", { class: "row" }, "Speed", speed),
    button("Take over", dismissHint),
  );
  dock("autoplay", controls);
  run();
}

export function listenForHints() {
  on("input", ({ action, body }) => {
    const [first, second] = offered?.adviser === "coach" ? offered.hint.moves : [];
    following =
      Boolean(second) &&
      action === "move" &&
      ["source", "target", "cards"].every((key) => Reflect.get(body, key) === Reflect.get(first, key));
    if (following) offered?.hint.moves.shift();
    if (ownMove || following) markPlan([]);
    else dismissHint();
  });
  on("changed", ({ action }) => {
    if (following && action === "move") showHint("coach");
    else if (!action) dismissHint();
    following = false;
  });
}
