/** The panels are loaded once the cards are on the table, which they would otherwise hold up. */

/** @type {Promise<Record<"new" | "menu" | "help" | "daily", () => unknown>> | undefined} */
let loading;

export function loadPanels() {
  const modules = () =>
    Promise.all([
      import("./new-game.js"),
      import("./menu.js"),
      import("./help.js"),
      import("./records.js"),
      import("./daily.js"),
    ]);
  loading ??= modules().then(
    ([{ newGamePanel }, { menuPanel }, { helpPanel }, { listenForRecords }, { dailyPanel }]) => {
      listenForRecords();
      return { new: newGamePanel, menu: menuPanel, help: helpPanel, daily: dailyPanel };
    },
  );
  return loading;
}

/** @param {"new" | "menu" | "help" | "daily"} name */
export const openLater = async (name) => (await loadPanels())[name]();
