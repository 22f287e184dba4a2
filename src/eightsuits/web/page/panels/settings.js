import { html } from "../dom.js";
import { change, pending, state } from "../game.js";
import { attempt, choices, openPanel } from "./panel.js";

/** @type {[keyof import("../messages.js").Settings, string, string][]} */
const SWITCHES = [
  ["four_colours", "Four colours", "Black spades, red hearts, blue diamonds, green clubs"],
  ["large_faces", "Large faces", "Small screens always have them"],
  ["dim_stuck", "Dim the cards that can't move", ""],
  ["left_handed", "Left-handed layout", ""],
  ["sounds", "Quiet sounds", ""],
  ["outlook", "Show “Can I still win?”", "It looks at the hidden cards"],
  ["meter", "Show the chance of winning", "The coach's estimate after every move. It counts as help"],
  ["strict", "Strict mode", "No undo and no help"],
];

export function settingsPanel() {
  const { settings } = state;
  /** @param {{target: HTMLInputElement}} event */
  async function onchange({ target: { name, type, checked, value, form } }) {
    await attempt(() => change("settings", { changes: { [name]: type === "checkbox" ? checked : value } }));
    // The form shows what the table has, which after a refusal is not what was clicked.
    for (const input of (!pending && form?.querySelectorAll("input")) || []) {
      const saved = Reflect.get(state.settings, input.name);
      input.checked = input.type === "checkbox" ? saved : saved === input.value;
    }
  }
  const switches = SWITCHES.map(([name, label, note]) =>
    html(
      "label",
      { class: "switch" },
      html("span", {}, label, note && html("small", {}, note)),
      html("input", { type: "checkbox", role: "switch", name, checked: settings[name] }),
    ),
  );
  openPanel("Settings", [
    html(
      "form",
      { onchange },
      choices(
        "Theme",
        "theme",
        [
          ["light", "Light"],
          ["dark", "Dark"],
          ["contrast", "High contrast"],
        ],
        settings.theme,
      ),
      choices(
        "Animation",
        "speed",
        [
          ["slow", "Slow"],
          ["normal", "Normal"],
          ["fast", "Fast"],
          ["off", "Off"],
        ],
        settings.speed,
      ),
      ...switches,
    ),
  ]);
}
