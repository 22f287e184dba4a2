import { html } from "../dom.js";
import { change, state } from "../game.js";
import { attempt, choices, openPanel } from "./panel.js";

/** @type {[keyof import("../types.js").Settings, string, string][]} */
const SWITCHES = [
  ["four_colours", "Four colours", "Black spades, red hearts, blue diamonds, green clubs"],
  ["large_faces", "Large faces", "Small screens always have them"],
  ["dim_stuck", "Dim the cards that can't move", ""],
  ["left_handed", "Left-handed layout", ""],
  ["sounds", "Quiet sounds", ""],
  ["outlook", "Show “Can I still win?”", "It looks at the hidden cards"],
  ["strict", "Strict mode", "No undo and no help"],
];

export function settingsPanel() {
  const { settings } = state;
  /** @param {{target: HTMLInputElement}} event */
  const onchange = ({ target: { name, type, checked, value } }) =>
    attempt(() => change("settings", { changes: { [name]: type === "checkbox" ? checked : value } }));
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
