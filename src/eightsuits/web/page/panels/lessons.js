import { html } from "../dom.js";
import { msg } from "../language.js";
import { ask } from "../server.js";
import { attempt, openPanel, submit } from "./panel.js";

export const lessonsPanel = () =>
  attempt(async () => {
    const { lessons } = await ask("lessons");
    const items = lessons.map(({ id, title, summary, done }, index) =>
      html(
        "button",
        { type: "button", onclick: () => submit("lesson", { id }) },
        msg("{number}. {title}", { number: index + 1, title }),
        done && html("span", { class: "done" }, msg("✓ done")),
        html("small", {}, summary),
      ),
    );
    openPanel(msg("Lessons"), [
      html("p", { class: "note" }, msg("Each takes a minute or two, on the real table. Your game waits for you.")),
      html("div", { class: "waiting" }, ...items),
    ]);
  });
