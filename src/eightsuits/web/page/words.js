export const UNKNOWN = "?";
export const RANKS = "A23456789TJQK";
/** @type {Record<string, string>} */
const RANK_NAMES = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
/** @type {Record<string, string>} */
export const SUIT_NAMES = { S: "spades", H: "hearts", D: "diamonds", C: "clubs" };
/** @type {Record<string, string>} */
export const SYMBOLS = { S: "♠", H: "♥", D: "♦", C: "♣" };

/** @param {string} card */
export const cardName = (card) =>
  card === UNKNOWN ? "unknown card" : `${RANK_NAMES[card[0]] ?? card[0]} of ${SUIT_NAMES[card[1]]}`;

/** @param {string} card */
export const cardLabel = (card) => card[0].replace("T", "10") + (SYMBOLS[card[1]] ?? "");

/** @param {number} count @param {string} thing */
export const several = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

/** Whole, or with as many decimals as it takes: only all is 100%, and only none is 0%. @param {number} share */
export function percent(share) {
  let decimals = 0;
  const rounded = () => (decimals ? Number((share * 100).toFixed(decimals)) : Math.round(share * 100));
  while (share > 0 && share < 1 && rounded() % 100 === 0 && decimals < 12) decimals += 1;
  return `${rounded().toFixed(decimals)}%`;
}

/** @param {number} seconds */
export function clockText(seconds) {
  const two = (/** @type {number} */ value) => String(Math.floor(value) % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  return `${minutes >= 60 ? `${Math.floor(minutes / 60)}:${two(minutes)}` : minutes}:${two(seconds)}`;
}

/** Screen readers disagree about suit symbols, so they get words. @param {string} text */
export function spoken(text) {
  return text.replace(/(10|[2-9AJQK])([♠♥♦♣])/g, (_, rank, symbol) =>
    cardName(rank.replace("10", "T") + "SHDC"["♠♥♦♣".indexOf(symbol)]),
  );
}

/** @param {import("./messages.js").Column} column @param {number} index @param {boolean} whole */
export function columnWords({ down, up, run }, index, whole) {
  if (!up.length) return `Column ${index + 1}, empty`;
  const open = up[up.length - 1];
  const front = run > 1 ? `run from ${cardName(up[up.length - run])} to ${cardName(open)}` : cardName(open);
  const under = up.slice(0, -run).reverse();
  const rest = whole ? under.map(cardName) : under.length ? [`${under.length} more face up`] : [];
  const buried = [...rest, ...(down ? [`${down} face down`] : [])];
  return `Column ${index + 1}, ${front}${buried.length ? `, on ${buried.join(", ")}` : ""}`;
}
