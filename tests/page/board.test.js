import assert from "node:assert/strict";
import test from "node:test";
import { matchPiles } from "../../src/eightsuits/web/page/board/piles.js";
import { leastStrip } from "../../src/eightsuits/web/page/board/spread.js";
import { column, frameOf, ROOMS, sceneOf } from "./frames.js";

const mixed = (count) => Array.from({ length: count }, (_, at) => ["9S", "2H", "KD"][at % 3]).join(" ");
const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });
const isFolded = ({ spreads }, index) => spreads[0].folds.some(({ first, last }) => first <= index && index <= last);
const apart = (a, b) => a.x + a.width <= b.x || b.x + b.width <= a.x || a.y + a.height <= b.y || b.y + b.height <= a.y;

for (const room of ROOMS) {
  const size = `${room.width}×${room.height - room.reserved}`;

  test(`at ${size}, in either hand, the piles are on the table and off each other`, () => {
    for (const left_handed of [false, true]) {
      const { layout, boxOf, shown } = sceneOf(frameOf(column(5, mixed(40))), room, { left_handed });
      const boxes = [layout.stockArea, layout.foundationArea, ...shown.columns.map((_, at) => boxOf(at, Infinity))];
      for (const [at, box] of boxes.entries()) {
        assert.ok(box.x >= 0 && box.y >= 0 && box.x + box.width <= room.width && box.y + box.height <= room.height);
        for (const other of boxes.slice(0, at)) assert.ok(apart(box, other), JSON.stringify([box, other]));
      }
    }
  });

  test(`at ${size}, a column of any length fits, and each card that is not folded can be read and picked`, () => {
    for (let count = 1; count <= 70; count++) {
      const scene = sceneOf(frameOf(column(5, mixed(count))), room);
      const { y, height } = scene.boxOf(0);
      assert.ok(y + height <= scene.layout.floor + 1);
      for (let index = 5; index < 5 + count; index++) {
        if (isFolded(scene, index)) continue;
        assert.ok(scene.stripOf(0, index).height >= leastStrip(scene.layout) - 1);
        assert.deepEqual(scene.cardsAt(middle(scene.stripOf(0, index))), { column: 0, cards: 5 + count - index });
      }
    }
  });

  test(`at ${size}, each folded card can be brought into view`, () => {
    const frame = frameOf(column(0, mixed(68)));
    const scene = sceneOf(frame, room);
    assert.ok(scene.spreads[0].folds.length);
    for (let index = 0; index < 68; index++)
      assert.ok(!isFolded(sceneOf(frame, room, {}, scene.toUnfold(0, 68 - index, false)), index));
  });
}

test("an empty column, and the felt under a column, have no cards to pick", () => {
  const { cardsAt, boxOf, layout } = sceneOf(frameOf(column(0, "")));
  assert.deepEqual(cardsAt(middle(boxOf(0))), { column: 0, cards: 0 });
  assert.deepEqual(cardsAt({ x: boxOf(1).x, y: layout.floor - 2 }), { column: 1, cards: 0 });
  assert.equal(cardsAt(middle(layout.stockArea)), null);
});

test("the cards that moved are found by their faces, and one that turns stays where it is", () => {
  const cards = (...faces) => faces.map((face) => ({ face }));
  const before = [cards("back", "8S", "7S"), cards("9S"), cards("7S")];
  const { piles, spare } = matchPiles(before, [cards("KH"), cards("9S", "8S", "7S"), cards("7S")], assert.fail);
  const from = piles.map((pile) => pile.map((card) => before.flat().indexOf(card)));
  assert.deepEqual([from, spare], [[[0], [3, 1, 2], [4]], []]);
});
