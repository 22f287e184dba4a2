/** Cards have no ids, so which of them moved is found by comparing a frame with the one before. */

import { BACK } from "./art.js";

/**
 * Cards keep their places where they can. The rest go to the spots that show their face, or else to any.
 * @template {{face: string}} Card
 * @param {Card[][]} before @param {{face: string}[][]} spots @param {() => Card} newCard
 * @returns {{piles: Card[][], spare: Card[]}}
 */
export function matchPiles(before, spots, newCard) {
  /** @type {Card[]} */
  const spare = [];
  const piles = spots.map((pile, index) => {
    const cards = [...(before[index] ?? [])];
    const differs = cards.findIndex(
      ({ face }, at) => !pile[at] || (face !== BACK && ![BACK, face].includes(pile[at].face)),
    );
    if (differs >= 0) spare.push(...cards.splice(differs));
    return cards;
  });
  spare.push(...before.slice(spots.length).flat());
  for (const exact of [true, false]) {
    for (const [index, pile] of spots.entries()) {
      for (const [at, { face }] of pile.entries()) {
        if (piles[index][at]) continue;
        const found = spare.findLastIndex((card) => !exact || card.face === face);
        if (found >= 0) piles[index][at] = spare.splice(found, 1)[0];
        else if (!exact) piles[index][at] = newCard();
      }
    }
  }
  return { piles, spare };
}
