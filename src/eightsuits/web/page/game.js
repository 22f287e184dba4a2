/** The one copy of the server's state, and the queue of changes on their way there. */

import { ask, Refusal, watch } from "./server.js";

/** @import {Frame, Move, State} from "./types.js" */

/**
 * @typedef {object} Events
 * @property {{before: State | null, frames: Frame[], action: string}} changed The game or a setting changed.
 * @property {null} news Anything changed, such as the solver's verdict.
 * @property {{action: string, body: object, guess: Frame | null}} input The player did something; `guess` can be shown now.
 * @property {Refusal} refused
 * @property {string | null} trouble
 */

/** @type {Map<string, ((detail: any) => void)[]>} */
const listeners = new Map();

/** @template {keyof Events} Name @param {Name} name @param {(detail: Events[Name]) => void} listener */
export function on(name, listener) {
  listeners.set(name, [...(listeners.get(name) ?? []), listener]);
}

/** @template {keyof Events} Name @param {Name} name @param {Events[Name]} detail */
function emit(name, detail) {
  for (const listener of listeners.get(name) ?? []) listener(detail);
}

/** @type {State} */
export let state;
/** How many changes await an answer. While any do, `state.lifts` is out of date. */
export let pending = 0;
/** @type {State | null} */
let heldBack = null;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let seconds = 0;
let runningSince = 0;

export function elapsed() {
  return seconds + (runningSince ? (performance.now() - runningSince) / 1000 : 0);
}

/** @param {number} now */
function setClock(now) {
  seconds = now;
  runningSince = state.started && state.status !== "won" && !document.hidden ? performance.now() : 0;
}

const stamp = () => ({ revision: state.revision, milliseconds: Math.round(elapsed() * 1000) });

function saveClock() {
  if (runningSince && !pending) ask("clock", stamp()).catch(() => {});
}

/** @param {State} next @param {Frame[]} frames */
function accept(next, frames = [], action = "") {
  const before = state ?? null;
  if (before?.run === next.run && next.news < before.news) return;
  const changed = before?.revision !== next.revision || before.id !== next.id;
  state = next;
  if (changed) {
    const carriesOn = before?.id === next.id && next.seconds > 0 && next.status !== "won" && action !== "take-back";
    setClock(carriesOn ? Math.max(elapsed(), next.seconds) : next.seconds);
    emit("changed", { before, frames, action });
  }
  emit("news", null);
}

/**
 * Changes go one at a time, in the order they were made, so input never has to wait.
 * @param {string} action @param {object} body @param {Frame | null} guess
 * @returns {Promise<any>} The answer; rejects with a Refusal.
 */
export function change(action, body = {}, guess = null) {
  pending += 1;
  emit("input", { action, body, guess });
  const answered = queue.then(async () => {
    try {
      const answer = await ask(action, body instanceof Blob ? body : { ...stamp(), ...body }).finally(() => {
        pending -= 1;
      });
      accept(answer.state, answer.frames, action);
      return answer;
    } catch (error) {
      if (error instanceof Refusal && error.details.state) accept(error.details.state);
      throw error;
    } finally {
      if (heldBack && !pending) {
        accept(heldBack);
        heldBack = null;
      }
    }
  });
  queue = answered.catch(() => {});
  return answered;
}

/** @param {unknown} error */
export function complain(error) {
  if (!(error instanceof Refusal)) throw error;
  emit("refused", error);
  return false;
}

/** Like `change`, but a refusal is shown on the table. @param {Parameters<typeof change>} request */
export const act = (...request) => change(...request).then(() => true, complain);

export const settled = () => queue;

/** @param {number} source @param {number} cards */
export const liftOf = (source, cards) => (pending ? undefined : state.lifts[source]?.[cards - 1]);

/** The cards slide across at once; what they uncover comes with the answer. @param {Move} move */
function guessAfter({ source, target, cards }) {
  if (target < 0 || cards > state.frame.columns[source].run) return null;
  const frame = structuredClone(state.frame);
  frame.columns[target].up.push(...frame.columns[source].up.splice(-cards));
  frame.columns[source].run = Math.max(frame.columns[source].run - cards, 1);
  frame.columns[target].run = cards;
  return frame;
}

/** @param {Move} move */
export function play(move) {
  if (move.deal) return act("deal");
  const { source, target, cards } = move;
  return act(
    "move",
    { source, target, cards },
    liftOf(source, cards)?.targets.includes(target) ? guessAfter(move) : null,
  );
}

/** Send these cards to their best place. @param {number} source @param {number} cards */
export function send(source, cards) {
  const best = liftOf(source, cards)?.click;
  return best ? play(best) : act("move", { source, cards });
}

export function connect() {
  document.addEventListener("visibilitychange", () => {
    saveClock();
    if (state) setClock(elapsed());
  });
  addEventListener("pagehide", saveClock);
  setInterval(saveClock, 15_000);
  return new Promise((resolve) => {
    watch(
      (next) => {
        // The answer to our own change brings its animation, so it goes first.
        if (pending) heldBack = next;
        else accept(next);
        resolve(state);
      },
      (trouble) => emit("trouble", trouble),
    );
  });
}
