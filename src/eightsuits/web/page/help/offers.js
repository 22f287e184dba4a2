/** Which of the table's offers is shown, and how. */

/** @import {Offer} from "../messages.js" */

/** They come in order of importance. An ending waits for its last cards to land. @param {Offer[]} offers @param {boolean} animating */
export const offerToShow = (offers, animating) => offers.find(({ kind }) => !(animating && kind === "ending"));

/** @param {Offer} offer */
export function lookOf({ kind, heading, text, note, choices }) {
  // The way back from a new deal is there for whoever wants it, and is not urged.
  const isQuiet = kind === "take-back";
  return {
    said: isQuiet ? "" : [heading, text, note].filter(Boolean).join(" "),
    leadsWithFirst: !isQuiet && kind !== "welcome" && choices[0]?.action !== "hint",
    isBold: ["ending", "exercise", "no-win"].includes(kind),
    canClose: kind !== "exercise",
  };
}
