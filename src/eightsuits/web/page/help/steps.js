/** A plan, one step at a time. */

import { msg } from "../language.js";

/** @import {Plan} from "../messages.js" */

/** The step at which each stage starts. @param {Plan} plan */
export const stageStarts = ({ stages }) =>
  stages.map((_, index) => stages.slice(0, index).reduce((sum, { moves }) => sum + moves, 0));

/**
 * What to show of the step nearest to the one wanted. After the last move comes one more, where the plan ends.
 * @param {Plan} plan @param {number} first The earliest that can be shown. @param {number} wanted
 */
export function stepOf(plan, first, wanted) {
  const count = plan.moves.length;
  const index = Math.min(Math.max(wanted, first), count);
  const ending = plan.moves[count - 1].deal
    ? msg("This is the table just before the deal.")
    : msg("This is where the plan leaves the table.");
  return {
    index,
    frame: plan.frames[index],
    move: plan.moves[index] ?? null,
    counter:
      index === count
        ? msg("The end")
        : count > 1
          ? msg("Step {step} of {steps}", { step: index + 1, steps: count })
          : "",
    words: plan.steps[index] ?? ending,
    stage: stageStarts(plan).findIndex((start, at) => start <= index && index < start + plan.stages[at].moves),
  };
}
