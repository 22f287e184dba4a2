import assert from "node:assert/strict";
import test from "node:test";
import { plotOf, spreadOut } from "../../src/eightsuits/web/page/help/review/plot.js";
import { notesOf, placeOf, wasPlayedFor } from "../../src/eightsuits/web/page/help/review/story.js";

const points = (...all) => all.map(([at, chance, cause = "decision"]) => ({ at, chance, cause }));
const review = {
  chances: points([0, 0.2, "start"], [2, 0.1], [2, 0.3, "luck"], [4, 0.3], [8, 0.1], [8, 0.2, "luck"]),
  undoneChances: [points([4, 0.3, "start"], [10, 0])],
  machineMoves: [[4, 8]],
  moments: [
    { id: "late", at: 4, chance: 0.3, kind: "slip" },
    { id: "early", at: 0, chance: 0.2, kind: "slip" },
    { id: "slight", at: 3, chance: 0.3, kind: "slip" },
    { id: "solver", at: 6, chance: 0.1, kind: "lost" },
  ],
  story: ["early", "late"],
  last_winnable: 6,
  better: [{}],
  summary: "Verdict.",
  par: "Par.",
  caution: "",
};

test("the story goes through its moments in order, and leaves out the rest", () => {
  assert.deepEqual(placeOf(review, "early"), { moment: review.moments[1], number: 1, before: null, after: "late" });
  assert.deepEqual(placeOf(review, "late"), { moment: review.moments[0], number: 2, before: "early", after: null });
  assert.deepEqual([placeOf(review, "slight"), placeOf(review, null)], [null, null]);
});

test("the solver's verdict is told once, and not of a win", () => {
  assert.deepEqual(notesOf(review), ["Verdict.", "Par."]);
  assert.deepEqual(notesOf({ ...review, story: ["solver"] }), ["Par."]);
  assert.deepEqual(notesOf({ ...review, better: [] }), ["Par."]);
  assert.deepEqual(notesOf({ ...review, better: [], last_winnable: null }), ["Verdict.", "Par."]);
  assert.deepEqual(notesOf({ ...review, better: [], last_winnable: null, proved: true }), ["Par."]);
});

test("a fall during the machine's moves is not drawn as the player's", () => {
  const { lines, bands } = plotOf(review);
  const kinds = lines.map(({ kind }) => kind);
  assert.deepEqual(kinds, ["undone", "given-up", "luck", "kept", "machine", "machine"]);
  assert.deepEqual(bands, [{ x: 40, width: 40 }]);
  assert.deepEqual(
    [4, 5, 8, 9].filter((at) => wasPlayedFor(review.machineMoves, at)),
    [5, 8],
  );
});

test("the scales hold every chance, and a branch that is longer than the game", () => {
  const { scale, moves, marks } = plotOf(review);
  assert.deepEqual([scale, moves, marks[0].y, marks[1].x], [[0.4, 0.2, 0], 10, 50, 40]);
  const unplayed = plotOf({ ...review, chances: points([0, 0, "start"]), undoneChances: [], story: [] });
  assert.deepEqual([unplayed.scale[0], unplayed.area], [0.004, "0,100 0,100 0,100"]);
});

test("small chances are stretched beside a win, and a mark points at the line", () => {
  const chances = points([0, 0.04, "start"], [4, 0], [8, 1]);
  const { scale, marks } = plotOf({ ...review, chances, moments: [{ id: "early", at: 2, chance: 0.04 }] });
  assert.deepEqual([scale, marks[0].y], [[1, 0.25, 0], 90]);
});

test("marks keep apart, and on the graph", () => {
  assert.deepEqual(spreadOut([10, 60]), [10, 60]);
  assert.deepEqual(spreadOut([0, 1, 100, 100]), [0, 13, 85, 98]);
});
