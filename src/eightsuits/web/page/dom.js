/** @typedef {Node | string | null | false | undefined} Child */

/**
 * @param {Element} element
 * @param {Record<string, any>} attributes Functions become listeners; false and null are left out.
 * @param {Child[]} children Strings become text, never markup.
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  for (const child of children) if (child) element.append(child);
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, any>} attributes @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  fill(element, attributes, children);
  return element;
}

/** @param {string} tag @param {Record<string, any>} attributes @param {Child[]} children */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  fill(element, attributes, children);
  return element;
}

/** @param {string} label @param {() => unknown} onclick @param {Record<string, any>} attributes */
export function button(label, onclick, attributes = {}) {
  return html("button", { type: "button", onclick: () => onclick(), ...attributes }, label);
}

export const PRIMARY = { class: "primary" };
/** For a button that only turns a page, on which every click counts. */
export const TURNS = { "data-turns": true };

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {HTMLElement} element @param {import("./types.js").Box} box */
export function place(element, { x, y, width, height }) {
  Object.assign(element.style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
