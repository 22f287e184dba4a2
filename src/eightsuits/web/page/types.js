/**
 * @typedef {{down: number, up: string[], run: number}} Column
 * @typedef {{columns: Column[], stock: number, foundations: string[], piles: number}} Frame The cards as seen.
 * @typedef {{source: number, target: number, cards: number, deal?: boolean}} Move A target of -1 is a foundation.
 * @typedef {{targets: number[], click: Move | null}} Lift
 * @typedef {{moves: Move[], steps: string[], reason: string, winning: boolean}} Hint
 * @typedef {"coach" | "solver"} Adviser
 * @typedef {{x: number, y: number}} Point
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 *
 * @typedef {object} Settings
 * @property {string} theme
 * @property {"normal" | "fast" | "slow" | "off"} speed
 * @property {boolean} four_colours
 * @property {boolean} large_faces
 * @property {boolean} dim_stuck
 * @property {boolean} left_handed
 * @property {boolean} sounds
 * @property {boolean} strict
 * @property {boolean} outlook
 *
 * @typedef {object} State
 * @property {string} run
 * @property {number} news
 * @property {number} revision
 * @property {string} id
 * @property {string} game
 * @property {string} name
 * @property {number} suits
 * @property {string} collect
 * @property {string | null} deal
 * @property {string | null} level
 * @property {string | null} daily
 * @property {boolean} counts
 * @property {Frame} frame
 * @property {Lift[][]} lifts For each column, what one card, two cards and so on can do.
 * @property {"playing" | "won" | "lost"} status
 * @property {number} score
 * @property {number} moves
 * @property {number} seconds
 * @property {boolean} started
 * @property {boolean} unaided
 * @property {boolean} canUndo
 * @property {boolean} canRedo
 * @property {boolean} canTakeBack
 * @property {boolean} canFinish
 * @property {string | null} outlook
 * @property {string | null} excuse
 * @property {string | null} notice
 * @property {Settings} settings
 *
 * @typedef {object} GameFacts
 * @property {string} id
 * @property {string} name
 * @property {string} summary
 * @property {number} decks
 * @property {number[]} layout
 * @property {number} stock
 * @property {boolean} face_up
 * @property {boolean} single_cards
 * @property {boolean} rarelyWinnable
 * @property {Record<string, string>} rules
 */

export const FOUNDATION = -1;
