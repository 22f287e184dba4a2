/**
 * The page's own types. Those that come from the table are in messages.d.ts.
 * @typedef {"coach" | "solver"} Adviser
 * @typedef {{x: number, y: number}} Point
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 * @typedef {{source: number, target: number, cards: number, deal?: boolean}} Move
 */

export const FOUNDATION = -1;
