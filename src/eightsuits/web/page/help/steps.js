/** A plan, one step at a time. */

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
    ? "This is the table just before the deal."
    : "This is where the plan leaves the table.";
  return {
    index,
    frame: plan.frames[index],
    move: plan.moves[index] ?? null,
    counter: index === count ? "The end:" : count > 1 ? `Step ${index + 1} of ${count}:` : "One step:",
    words: plan.steps[index] ?? ending,
    stage: stageStarts(plan).findIndex((start, at) => start <= index && index < start + plan.stages[at].moves),
  };
}
