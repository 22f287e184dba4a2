/** When a player needs telling where the games are kept. On iOS, the home screen's app has storage apart from Safari's. */

/** @import {State} from "../messages.js" */

/** `navigator.standalone` is only Apple's. @typedef {boolean | undefined} Standalone */

/** Not before there is a move to keep, since some browsers put the question to the player. @param {State} state */
export const hasMovesToKeep = (state) => state.started && state.saving && !state.exercise;

/** For a browser that won't promise to keep its storage. @param {Standalone} standalone */
export function warning(standalone) {
  if (standalone) return null;
  const risk = "This browser may clear your games one day.";
  return standalone === false
    ? { text: `${risk} The home screen is safer: export them here, and import them there.`, offersExport: true }
    : { text: `${risk} To protect them, install Eightsuits or add it to your home screen.`, offersExport: false };
}

/** For the home screen's app, until it has been played in. @param {State} state @param {Standalone} standalone */
export const carryOver = (state, standalone) =>
  standalone && state.offers.some(({ kind }) => kind === "welcome")
    ? "Played in Safari before? Your games are still there. Export them from its Statistics, and import the file here."
    : null;
