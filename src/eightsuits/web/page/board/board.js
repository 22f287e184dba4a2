/** The cards on the table. Animation comes from comparing each frame with the one before. */

import { byId, html, place } from "../dom.js";
import { RANKS } from "../words.js";
import { BACK, deckFor, prepare, styleOf } from "./art.js";
import { layOut } from "./layout.js";
import { headingHeight, spread } from "./spread.js";

/** @import {Frame, Settings} from "../messages.js" */
/** @import {Box, Point} from "../types.js" */
/** @typedef {{element: HTMLElement, face: string, look: string, at: Point | null, lands: number}} Card */
/** @typedef {{face: string, at: Point, marks: string, strip?: number}} Spot `strip` is the height in view. */

export const table = byId("table");
const layer = byId("cards");
const calm = matchMedia("(prefers-reduced-motion: reduce)");
const GLIDE = { slow: 380, normal: 210, fast: 110, off: 0 };

/** What is on show, which during a replay or an animation is not the state's own frame. @type {Frame} */
export let shown;
/** @type {import("./layout.js").Layout} */
export let layout;
/** @type {import("./spread.js").Spread[]} */
export let spreads = [];
/** @type {import("./art.js").Deck} */
export let imageOf;
/** @type {Settings} */
let settings;
/** A card that was folded away and is wanted in view, for as long as its column stays as it is. */
let unfolded = { column: -1, index: 0, cards: "" };
/** The columns, then the foundations, then the stock. @type {Card[][]} */
let piles = [];
/** @type {Set<Card>} */
const held = new Set();
/** @type {Frame[]} */
let upcoming = [];
let timer = 0;
let landing = 0;
let room = { width: table.clientWidth, height: table.clientHeight, reserved: 0 };
/** @type {(() => void)[]} */
export const afterDrawing = [];

/** They show from the next drawing on. @param {Settings} next */
export function useSettings(next) {
  settings = next;
}

let mayPrepare = false;

/** Draw the cards that are still to come. It is left until nothing else is starting. */
export function prepareCards() {
  if (mayPrepare) return;
  mayPrepare = true;
  if (glide()) prepare(imageOf, false);
}

export const glide = () => (calm.matches ? 0 : GLIDE[settings.speed]);
export const animating = () => upcoming.length > 0;

/** Show frames one after another, in place of any still waiting. @param {Frame[]} frames */
export function show(frames) {
  clearTimeout(timer);
  const [next, ...rest] = glide() ? frames : frames.slice(-1);
  const dealing = shown && next.stock < shown.stock;
  upcoming = rest;
  draw(next);
  if (rest.length) timer = setTimeout(() => show(rest), glide() * (dealing ? 2.6 : rest.length > 8 ? 0.6 : 1.05));
}

export function hurry() {
  if (upcoming.length) show(upcoming.slice(-1));
}

/** @param {number} column @param {number} cards From the open end. @returns {Box} */
export function boxOf(column, cards = 1) {
  const { offsets } = spreads[column];
  const { x, y } = layout.columns[column];
  const first = offsets[Math.max(offsets.length - 1 - Math.max(cards, 1), 0)];
  return { x, y: y + first, width: layout.width, height: offsets[offsets.length - 1] - first };
}

/** The part of one card that is in view. @param {number} column @param {number} index From the buried end. */
export function stripOf(column, index) {
  const { offsets, folds } = spreads[column];
  const { first, last } = foldAt(folds, index) ?? { first: index, last: index };
  const { x, y } = layout.columns[column];
  return { x, y: y + offsets[first], width: layout.width, height: offsets[last + 1] - offsets[first] };
}

/** @param {import("./spread.js").Spread["folds"]} folds @param {number} index */
const foldAt = (folds, index) => folds.find(({ first, last }) => first <= index && index <= last);

/** The column under a point, and how many cards lie from there to its open end (0 below them). @param {Point} point */
export function cardsAt({ x, y }) {
  const column = layout.columns.findIndex((at) => Math.abs(at.x + layout.width / 2 - x) <= layout.pitch / 2);
  if (column < 0 || y < layout.columns[0].y || y > layout.floor + 4) return null;
  const { offsets } = spreads[column];
  const index = offsets.findLastIndex((offset) => offset <= Math.min(y, layout.floor - 1) - layout.columns[0].y);
  return { column, cards: piles[column].length && piles[column].length - index };
}

/**
 * Bring a card into view. With `paging`, it is the next stretch of its fold, so that taps reach every card in turn.
 * @param {number} column @param {number} cards @returns Whether it was folded away.
 */
export function unfold(column, cards, paging = false) {
  const { folds, strip } = spreads[column];
  const fold = foldAt(folds, piles[column].length - cards);
  if (!fold) return false;
  const reach = Math.min(Math.floor((layout.floor - layout.columns[0].y) / strip / 2) - 4, fold.last - fold.first);
  const next = fold.first === shown.columns[column].down ? fold.last - reach : fold.first + reach;
  const index = paging ? next : piles[column].length - cards;
  unfolded = { column, index, cards: shown.columns[column].up.join() };
  draw();
  return true;
}

/**
 * A face of which too little is in view is a compact one, and no card reaches below the columns' floor.
 * @param {HTMLElement} element @param {string} face @param {number} y @param {number} [strip]
 */
export function dress(element, face, y, strip, deck = imageOf) {
  const compact = face !== BACK && strip !== undefined && strip < headingHeight(layout) - 0.5;
  const height = strip === undefined ? layout.height : Math.min(layout.height, Math.round(layout.floor - y));
  element.dataset.card = face;
  element.style.backgroundImage = deck(face, compact);
  element.style.backgroundSize = compact ? `${strip * 10}px ${strip}px` : "";
  element.style.height = height < layout.height ? `${height}px` : "";
}

/** Take cards in hand: they follow `moveBy` until `release`. @param {number} column @param {number} count */
export function hold(column, count) {
  const cards = piles[column].slice(-count);
  const from = boxOf(column, count);
  const starts = cards.map((_, index) => boxOf(column, count - index).y);
  for (const [index, card] of cards.entries()) {
    held.add(card);
    card.element.classList.add("held");
    card.element.style.zIndex = String(600 + index);
  }
  return {
    intact: () =>
      piles[column]?.slice(-count).every((card, index) => card === cards[index]) && piles[column].length >= count,
    /** @param {number} dx @param {number} dy @returns {Box} Where the first card now is. */
    moveBy(dx, dy) {
      for (const [index, card] of cards.entries()) put(card, { x: from.x + dx, y: starts[index] + dy });
      return { x: from.x + dx, y: from.y + dy, width: layout.width, height: layout.height };
    },
    release() {
      for (const card of cards) card.element.classList.remove("held");
      held.clear();
    },
  };
}

/** @param {Card} card @param {Point} at */
function put(card, at) {
  card.at = at;
  card.element.style.translate = `${at.x}px ${at.y}px`;
}

/** @param {Frame} frame @returns {Spot[][]} */
function spotsFor(frame) {
  const columns = frame.columns.map(({ down, up, run }, column) => {
    const { offsets, strip } = spreads[column];
    return [...Array(down).fill(BACK), ...up].map((face, index, all) => ({
      face,
      at: { x: layout.columns[column].x, y: layout.columns[column].y + offsets[index] },
      marks: index < down ? "" : index < all.length - run ? "stuck" : "free",
      strip: index < all.length - 1 ? strip : offsets[index + 1] - offsets[index],
    }));
  });
  const foundations = layout.foundations.map((at, pile) => {
    const top = frame.foundations[pile];
    const ranks = top ? [...RANKS.slice(0, RANKS.indexOf(top[0]) + 1)] : [];
    return ranks.map((rank) => ({ face: rank + top[1], at, marks: rank === top[0] ? "" : "buried" }));
  });
  const perDeal = frame.columns.length;
  const deals = Math.ceil(frame.stock / perDeal);
  const stock = Array.from({ length: frame.stock }, (_, index) => {
    const fromTop = frame.stock - 1 - index;
    return {
      face: BACK,
      at: layout.stock(deals - 1 - Math.floor(fromTop / perDeal)),
      marks: fromTop % perDeal ? "buried" : "",
    };
  });
  return [...columns, ...foundations, stock];
}

/** Cards keep their places where they can. The rest go to the spots that show their face. @param {Spot[][]} spots */
function assign(spots) {
  /** @type {Card[]} */
  const loose = [];
  const kept = spots.map((pile, index) => {
    const cards = piles[index] ?? [];
    const differs = cards.findIndex(
      ({ face }, at) => !pile[at] || (![face, pile[at].face].some((f) => f === BACK) && face !== pile[at].face),
    );
    loose.push(...cards.splice(differs < 0 ? cards.length : differs));
    return /** @type {(Card | undefined)[]} */ (cards);
  });
  loose.push(...piles.slice(spots.length).flat());
  for (const exact of [true, false]) {
    for (const [index, pile] of spots.entries()) {
      for (const [at, { face }] of pile.entries()) {
        if (kept[index][at]) continue;
        const found = loose.findLastIndex((card) => !exact || card.face === face);
        if (found >= 0) kept[index][at] = loose.splice(found, 1)[0];
        else if (!exact)
          kept[index][at] = { element: layer.appendChild(html("div")), face: "", look: "", at: null, lands: 0 };
      }
    }
  }
  for (const card of loose) card.element.remove();
  piles = /** @type {Card[][]} */ (kept);
}

/** @param {Frame} frame @param {number} duration */
export function draw(frame = shown, duration = glide()) {
  const before = { imageOf, dealing: shown && frame.stock !== shown.stock };
  shown = frame;
  layout = layOut(room, frame, settings);
  if (frame.columns[unfolded.column]?.up.join() !== unfolded.cards) unfolded.column = -1;
  spreads = frame.columns.map((column, at) => spread(column, layout, at === unfolded.column ? unfolded.index : null));
  imageOf = deckFor(styleOf(settings, layout.large));
  // A dark banner can't be dimmed, so a card that can't move goes without.
  const plainDeck = settings.dim_stuck ? deckFor(styleOf({ ...settings, faces: "classic" }, layout.large)) : imageOf;
  if (mayPrepare && glide()) {
    prepare(imageOf, false);
    if (spreads.some(({ strip }) => strip < headingHeight(layout))) prepare(plainDeck, true);
  }
  table.style.setProperty("--card", `${layout.width}px`);
  table.style.setProperty("--card-height", `${layout.height}px`);
  table.style.setProperty("--glide", `${duration}ms`);
  for (const name of /** @type {const} */ (["aside", "tray"]))
    table.parentElement?.style.setProperty(`--${name}`, `${layout[name]}px`);
  drawSlots();
  const spots = spotsFor(frame);
  assign(spots);
  const now = performance.now();
  for (const [index, pile] of spots.entries()) {
    for (const [depth, spot] of pile.entries()) {
      const card = piles[index][depth];
      if (held.has(card)) continue;
      const home = index >= frame.columns.length && index < spots.length - 1;
      const travels = card.at && duration > 0 && Math.abs(card.at.x - spot.at.x) > 1;
      const turn =
        before.dealing && index < frame.columns.length ? index * 0.13 : home && pile.length === 13 ? depth * 0.1 : 0;
      const delay = travels ? turn * duration : 0;
      if (travels) card.lands = now + delay + duration;
      if (card.at?.x !== spot.at.x || card.at.y !== spot.at.y) {
        card.element.style.transitionDelay = `${delay}ms`;
        put(card, spot.at);
      }
      if (card.face !== spot.face && card.face && duration) {
        card.element.animate([{ scale: "0.05 1" }, { scale: "1 1" }], { duration, delay, easing: "ease-out" });
      }
      const flying = card.lands > now;
      const strip = flying ? undefined : spot.strip;
      const deck = spot.marks === "stuck" ? plainDeck : imageOf;
      const look = [
        spot.face,
        strip,
        deck === imageOf,
        layout.height,
        Math.min(layout.floor - spot.at.y, layout.height),
      ].join();
      if (card.look !== look || before.imageOf !== imageOf) dress(card.element, spot.face, spot.at.y, strip, deck);
      [card.face, card.look] = [spot.face, look];
      const className = `card ${flying ? "" : spot.marks}`;
      if (card.element.className !== className) card.element.className = className;
      const under = home ? (index - frame.columns.length) * 13 : 0;
      card.element.style.zIndex = String(depth + under + (flying ? 300 : 1));
    }
  }
  clearTimeout(landing);
  const last = Math.max(...piles.flat().map((card) => card.lands));
  if (last > now) landing = setTimeout(() => draw(), last - now + 20);
  for (const listener of afterDrawing) listener();
}

function drawSlots() {
  const slots = byId("slots");
  slots.classList.toggle("fanned", layout.aside > 0);
  const points = [...layout.columns, ...layout.foundations, layout.stock(0)];
  while (slots.children.length > points.length) slots.lastChild?.remove();
  for (const [index, point] of points.entries()) {
    const slot = /** @type {HTMLElement} */ (slots.children[index] ?? slots.appendChild(html("div")));
    slot.className =
      index < layout.columns.length ? "slot" : index < points.length - 1 ? "slot foundation" : "slot stock";
    place(slot, { ...point, width: layout.width, height: layout.height });
  }
}

new ResizeObserver(() => {
  const before = room;
  room = {
    width: table.clientWidth,
    height: table.clientHeight,
    reserved: table.clientHeight - byId("gauge").clientHeight,
  };
  if (shown) draw(shown, before.width === room.width && before.height === room.height ? glide() : 0);
}).observe(byId("gauge"));
