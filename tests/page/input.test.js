import assert from "node:assert/strict";
import test from "node:test";
import { Aim, dropOf } from "../../src/eightsuits/web/page/input/aim.js";
import { chordOf, columnOf, commandOf, rankOrSuitOf } from "../../src/eightsuits/web/page/input/bindings.js";
import { FOUNDATION } from "../../src/eightsuits/web/page/types.js";
import { column, frameOf, sceneOf } from "./frames.js";

const frame = frameOf(column(2, "9H 8S 7S", 2), column(0, "9D"), column(0, ""));
const lifts = [[{ targets: [2] }, { targets: [2, 1] }, { targets: [] }], [{ targets: [2] }], []];

test("the whole run is picked up, and the table decides how much of it fits", () => {
  const aim = Aim(() => ({ frame, lifts }));
  assert.equal(aim.pickOrPut(), "Picked up 8 of spades and 1 more card. Can go to column 2 or column 3.");
  assert.equal(aim.pickOrPut(), "Put back.");
  aim.pickOrPut();
  aim.moveTo(2);
  assert.deepEqual(aim.pickOrPut(), { source: 0, target: 2, cards: undefined });
  aim.reset();
  assert.equal(aim.pickOrPut(), "Column 3 is empty.");
});

test("the arrows choose among the cards that can be lifted, and exactly those are moved", () => {
  const aim = Aim(() => ({ frame, lifts }));
  const counts = [1, 1, -1, -1, -1].map((more) => aim.choose(more) && aim.cards());
  assert.deepEqual(counts, [3, 3, 2, 1, 1]);
  assert.equal(aim.pickOrPut(), "Picked up 7 of spades. Can go to column 3.");
  aim.moveTo(2);
  assert.deepEqual(aim.pickOrPut(), { source: 0, target: 2, cards: 1 });
});

test("while a card is asked for, and nothing can be lifted, Right, Up and Space still answer", () => {
  for (const none of [[], frame.columns.map(() => [])]) {
    const aim = Aim(() => ({ frame, lifts: none }));
    aim.moveTo(1);
    assert.equal(aim.choose(1), "9 of diamonds");
    assert.equal(aim.pickOrPut(), "Picked up 9 of diamonds. Nowhere to go.");
  }
});

test("the aim wraps round, and stays on the table when a smaller game is dealt", () => {
  const table = { frame, lifts };
  const aim = Aim(() => table);
  aim.moveTo(-1);
  assert.equal(aim.column(), 12);
  table.frame = { columns: frame.columns.slice(0, 7) };
  assert.equal(aim.column(), 6);
  aim.moveTo(7);
  assert.equal(aim.column(), 0);
});

test("a drop prefers a legal target that it touches, once the cards have left home", () => {
  const scene = sceneOf(frame);
  const { pitch, foundationArea } = scene.layout;
  const start = scene.boxOf(0);
  const drop = (at, targets) => dropOf(scene, { ...start, ...at }, { column: 0, cards: 1 }, targets);
  assert.deepEqual(drop({ x: start.x + pitch * 0.25 }, [1]), { legal: null, over: null });
  assert.deepEqual(drop({ x: start.x + pitch * 1.3, y: 500 }, [2]), { legal: 2, over: 2 });
  assert.deepEqual(drop({ x: start.x + pitch * 1.3 }, []), { legal: null, over: 1 });
  assert.equal(drop(foundationArea, [FOUNDATION]).legal, FOUNDATION);
});

test("keys name commands, columns and cards", () => {
  const presses = [
    { key: "D", shiftKey: true },
    { key: "z", metaKey: true },
    { key: "Z", ctrlKey: true, shiftKey: true },
  ];
  assert.deepEqual(presses.map(chordOf).map(commandOf), ["deal", "undo", "redo"]);
  assert.equal(commandOf(chordOf({ key: "d", ctrlKey: true })), undefined);
  assert.deepEqual([columnOf("0", 10), columnOf("\\", 13), columnOf("-", 10), columnOf("12", 13)], [9, 12, -1, -1]);
  assert.deepEqual(["1", "0", "t", "k", "s", "x", "F2"].map(rankOrSuitOf), [..."TTTKS", undefined, undefined]);
});
