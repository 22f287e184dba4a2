/** Which of the table's offers is shown, and how. */

/** @import {Offer} from "../messages.js" */

const KINDS = ["unsaved", "exercise", "ending", "notice", "no-win", "finish", "take-back", "lessons", "welcome"];

/** A game's ending waits for its last cards to land. @param {Offer[]} offers @param {boolean} animating */
export const offerToShow = (offers, animating) =>
  offers
    .toSorted((one, other) => KINDS.indexOf(one.kind) - KINDS.indexOf(other.kind))
    .find(({ kind }) => !(animating && kind === "ending"));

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
