import { Scene } from "../../src/eightsuits/web/page/board/scene.js";

export const DESKTOP = { width: 1280, height: 680, reserved: 0 };
export const ROOMS = [
  DESKTOP,
  { width: 360, height: 520, reserved: 0 },
  { width: 360, height: 520, reserved: 150 },
  { width: 580, height: 320, reserved: 0 },
];

export const column = (down, cards, run = 1) => ({ down, up: cards.split(" ").filter(Boolean), run: cards ? run : 0 });

/** These columns, and then plain ones to make thirteen. */
export const frameOf = (...columns) => ({
  columns: Array.from({ length: 13 }, (_, at) => columns[at] ?? column(4, "KD")),
  stock: 65,
  foundations: [],
  piles: 12,
});

export const sceneOf = (frame, room = DESKTOP, settings = {}, unfolded = null) =>
  Scene(room, frame, settings, unfolded);
