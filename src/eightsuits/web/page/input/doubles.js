/** A double click or tap does what one would, whatever has come under the pointer meanwhile. */

const SOON = 450;
const NEAR = { mouse: 8, finger: 24 };

/** @type {{x: number, y: number, time: number, target: Element | null}} */
let last = { x: 0, y: 0, time: Number.NEGATIVE_INFINITY, target: null };
let count = 0;
let second = false;

/** Whether the press that is under way, or has just ended, only repeats the one before. */
export const isSecondClick = () => second;

/** @param {PointerEvent} event */
function press({ clientX: x, clientY: y, timeStamp: time, target, pointerType }) {
  const near = Math.hypot(x - last.x, y - last.y) <= (pointerType === "mouse" ? NEAR.mouse : NEAR.finger);
  const control = target instanceof Element ? target.closest("button, input, textarea, select") : null;
  const same = control !== null && (control === last.target || control.ariaLabel === (last.target?.ariaLabel ?? ""));
  // Two buttons side by side, such as two keys of a keypad, may be tapped in turn.
  const neighbour =
    control !== null && !same && Math.hypot(x - last.x, y - last.y) > NEAR.mouse && last.target?.isConnected;
  count = near && !neighbour && time - last.time < SOON ? count + 1 : 1;
  // Someone who keeps on pressing one button, such as Undo, means it.
  second = same ? count === 2 && !control.matches("[data-turns], [type=range]") : count === 2 || count === 3;
  last = { x, y, time, target: control };
}

/** @param {MouseEvent} event */
function ignore(event) {
  const typing = event.target === last.target && last.target?.matches("textarea, input:not([type])");
  if (!second || typing || !event.isTrusted) return;
  event.preventDefault();
  event.stopPropagation();
}

export function listenForDoubleClicks() {
  addEventListener("pointerdown", press, true);
  addEventListener("mousedown", ignore, true);
  // A click with no count comes from a key or a screen reader.
  addEventListener("click", (event) => event.detail && ignore(event), true);
}
