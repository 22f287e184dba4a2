/** When a player needs telling where the games are kept. On iOS, the home screen's app has storage apart from Safari's. */

import { msg } from "../language.js";

/** @import {State} from "../messages.js" */

/** `navigator.standalone` is only Apple's. @typedef {boolean | undefined} Standalone */

/** Not before there is a move to keep, since some browsers put the question to the player. @param {State} state */
export const hasMovesToKeep = (state) => state.started && state.saving && !state.exercise;

/** For a browser that won't promise to keep its storage. @param {Standalone} standalone */
export function warning(standalone) {
  if (standalone) return null;
  const offersExport = standalone === false;
  const text = offersExport
    ? msg(
        "This browser may clear your games one day. The home screen is safer: export them here, and import them there.",
      )
    : msg(
        "This browser may clear your games one day. To protect them, install Eightsuits or add it to your home screen.",
      );
  return { text, offersExport };
}

/** For the home screen's app, until it has been played in. @param {State} state @param {Standalone} standalone */
export const carryOver = (state, standalone) =>
  standalone && state.offers.some(({ kind }) => kind === "welcome")
    ? msg(
        "Played in Safari before? Your games are still there. Export them from its Statistics, and import the file here.",
      )
    : null;
