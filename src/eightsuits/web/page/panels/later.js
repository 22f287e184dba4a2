/** The panels are loaded once the cards are on the table, which they would otherwise hold up. */

/** @type {Promise<Record<"new" | "menu" | "help", () => unknown>> | undefined} */
let loading;

export function loadPanels() {
  const modules = () =>
    Promise.all([import("./new-game.js"), import("./menu.js"), import("./help.js"), import("./records.js")]);
  loading ??= modules().then(([{ newGamePanel }, { menuPanel }, { helpPanel }, { listenForRecords }]) => {
    listenForRecords();
    return { new: newGamePanel, menu: menuPanel, help: helpPanel };
  });
  return loading;
}

/** @param {"new" | "menu" | "help"} name */
export const openLater = async (name) => (await loadPanels())[name]();
