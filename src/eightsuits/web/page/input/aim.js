/** Which cards the player means: by keys, a column and some of its cards; by dragging, where they would drop. */

import { msg, plural, sentences } from "../language.js";
import { FOUNDATION } from "../types.js";
import { cardName, listed } from "../words.js";

/** @import {State} from "../messages.js" */
/** @import {Box, Gesture} from "../types.js" */

/** @param {() => Pick<State, "frame" | "lifts">} table While a card is asked for, it has no lifts. */
export function Aim(table) {
  let focus = 0;
  /** How many cards were chosen with the arrows; otherwise the whole run, or as much as fits. */
  let chosen = 0;
  /** @type {{source: number, cards: number, exact: boolean, targets: number[]} | null} */
  let lifted = null;

  const column = () => Math.min(focus, table().frame.columns.length - 1);
  const cards = () => chosen || table().frame.columns[column()].run;
  const lifts = () => table().lifts[column()] ?? [];

  function name() {
    const first = cardName(table().frame.columns[column()].up.at(-cards()) ?? "");
    return cards() > 1
      ? plural("{first} and {n} more card", "{first} and {n} more cards", cards() - 1, { first })
      : first;
  }

  function putBack() {
    const said = lifted ? msg("Put back.") : "";
    lifted = null;
    return said;
  }

  return {
    column,
    cards,
    putBack,
    lifted: () => lifted,
    reset() {
      [lifted, chosen] = [null, 0];
    },
    /** It wraps round at either end. @param {number} wanted */
    moveTo(wanted) {
      const { length } = table().frame.columns;
      [focus, chosen] = [(wanted + length) % length, 0];
    },
    /** @param {number} more @returns What to say. */
    choose(more) {
      if (lifted || !cards()) return "";
      chosen = lifts()[cards() + more - 1] ? cards() + more : cards();
      return name();
    },
    /** @returns {Gesture | string} The move to make, or else what to say. */
    pickOrPut() {
      if (lifted?.source === column()) return putBack();
      if (lifted) return { source: lifted.source, target: column(), cards: lifted.exact ? lifted.cards : undefined };
      if (!cards()) return msg("Column {column} is empty.", { column: column() + 1 });
      const meant = chosen ? lifts().slice(chosen - 1, chosen) : lifts();
      const targets = [...new Set(meant.flatMap((lift) => lift.targets))].sort((one, other) => one - other);
      lifted = { source: column(), cards: cards(), exact: chosen > 0, targets };
      const places = targets.map((target) =>
        target === FOUNDATION ? msg("a foundation") : msg("column {column}", { column: target + 1 }),
      );
      return sentences(
        msg("Picked up {cards}.", { cards: name() }),
        places.length ? msg("Can go to {places}.", { places: listed(places, "disjunction") }) : msg("Nowhere to go."),
      );
    },
  };
}

/** @param {Box} one @param {Box} other */
function overlap(one, other) {
  const across = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const down = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return Math.max(across, 0) * Math.max(down, 0);
}

/**
 * Where dragged cards would drop: on a legal target that they touch, or else on whatever they cover most.
 * @param {import("../board/scene.js").Scene} scene @param {Box} card Where the first of them is.
 * @param {{column: number, cards: number}} from @param {number[]} targets
 */
export function dropOf({ layout, boxOf }, card, { column, cards }, targets) {
  // A column takes a drop anywhere down its length.
  const lanes = layout.columns.map(({ x, y }) => ({ x, y, width: layout.width, height: layout.floor - y }));
  const area = (/** @type {number} */ target) => overlap(card, lanes[target] ?? layout.foundationArea);
  const most = (/** @type {number[]} */ among) =>
    among.filter(area).sort((one, other) => area(other) - area(one))[0] ?? null;
  // Cards that are barely off their own column were not meant for its neighbour.
  const leftHome = overlap(card, boxOf(column, cards)) < card.width * card.height * 0.6;
  const legal = leftHome ? most(targets) : null;
  const nearest = most([column, FOUNDATION, ...lanes.keys()]);
  return { legal, over: legal ?? (nearest === column ? null : nearest) };
}
