/** The one copy of the server's state, and the queue of changes on their way there. */

import { ask, home, Refusal } from "./server.js";

/** @import {Answers, Frame, Requests, State} from "./messages.js" */
/** @import {Move} from "./types.js" */

/**
 * @typedef {object} Events
 * @property {{before: State | null, frames: Frame[], action: string, said: string, note: string}} changed The game or a setting changed.
 * @property {null} news Anything changed, such as the solver's verdict.
 * @property {{action: string, guess: Frame | null}} input The player did something; `guess` can be shown now.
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
/** When the state's clock was read, or 0 while this page's copy of it stands still. */
let clockRead = 0;
const BEAT = 5000;

export const elapsed = () => state.seconds + (clockRead ? (performance.now() - clockRead) / 1000 : 0);

function stopClock() {
  if (state) state.seconds = elapsed();
  clockRead = 0;
}

let paused = false;
const isAway = () => document.hidden || paused;

/** @param {boolean} now */
export function setPaused(now) {
  paused = now;
  tellClock();
}

/** The table keeps the time. It only needs to know whether the player is here. */
function tellClock(away = isAway()) {
  if (away) stopClock();
  ask("clock", { away }).then(({ state }) => hear(state), stopClock);
}

/** @param {State} next @param {{frames?: Frame[], said?: string, note?: string}} effects */
function accept(next, { frames = [], said = "", note = "" } = {}, action = "") {
  const before = state ?? null;
  if (before?.run === next.run && next.news < before.news) return;
  // The site first draws a state from before the table started, which has no run.
  const isRestarted = Boolean(before?.run) && before.run !== next.run;
  const changed = before?.revision !== next.revision || before.id !== next.id || isRestarted;
  state = next;
  clockRead = next.clockRuns && !isAway() ? performance.now() : 0;
  if (changed) emit("changed", { before, frames, action, said, note });
  emit("news", null);
}

/** The answer to our own change brings its animation, so it goes first. @param {State} next */
function hear(next) {
  if (!pending) accept(next);
  else if (heldBack?.run !== next.run || heldBack.news <= next.news) heldBack = next;
}

/** @typedef {{[Name in keyof Answers]: Answers[Name] extends {said: string} ? Name : never}[keyof Answers]} Change */

/** These make sense only in the game that the player was looking at. */
const PLAYS = ["move", "deal", "undo", "redo", "restart", "finish", "follow", "name-card"];

/**
 * Changes go one at a time, in the order they were made, so input never has to wait.
 * @template {Change} Name
 * @param {Name} action @param {Requests[Name]} [body] @param {Frame | null} guess
 * @returns {Promise<Answers[Name]>} Rejects with a Refusal.
 */
export function change(action, body, guess = null) {
  const meantFor = PLAYS.includes(action) ? state.id : null;
  pending += 1;
  emit("input", { action, guess });
  const answered = queue.then(async () => {
    try {
      const asking =
        meantFor && meantFor !== state.id
          ? Promise.reject(new Refusal({ error: "That was meant for the cards before these, so it was not played." }))
          : ask(action, body, state.revision);
      const answer = await asking.finally(() => {
        pending -= 1;
      });
      accept(answer.state, answer, action);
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

/** @param {import("./messages.js").Offer["kind"]} kind */
export const closeOffer = (kind) => ask("close", { kind }).then(({ state }) => hear(state), complain);

/** @param {unknown} error */
export function complain(error) {
  if (!(error instanceof Refusal)) throw error;
  emit("refused", error);
  return false;
}

/**
 * Like `change`, but a refusal is shown on the table.
 * @template {Change} Name
 * @param {Name} action @param {Requests[Name]} [body] @param {Frame | null} guess
 */
export const act = (action, body, guess = null) => change(action, body, guess).then(() => true, complain);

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
  document.addEventListener("visibilitychange", () => tellClock());
  addEventListener("pagehide", () => tellClock(true));
  setInterval(() => isAway() || tellClock(), BEAT);
  return new Promise((resolve) => {
    home.watch(
      (next) => {
        const isNewRun = state?.run !== next.run;
        hear(next);
        if (isNewRun) tellClock();
        resolve(state);
      },
      (trouble) => {
        if (trouble) stopClock();
        emit("trouble", trouble);
      },
    );
  });
}
