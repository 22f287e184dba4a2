import { button, html, PRIMARY, TURNS } from "../dom.js";
import { state } from "../game.js";
import { language, msg } from "../language.js";
import { ask, askUntil } from "../server.js";
import { attempt, choices, openPanel, SUIT_CHOICES, submit, valuesOf, whileOpen } from "./panel.js";
import { copy } from "./records.js";

/** The date on the player's own calendar. @param {Date} date */
function dayOf(date) {
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()]
    .map((part) => String(part).padStart(2, "0"))
    .join("-");
}

/** @param {Date} day @param {"won" | "played" | undefined} result */
function dayLabel(day, result) {
  const date = day.toLocaleDateString(language(), { dateStyle: "long" });
  if (!result) return date;
  return result === "won" ? msg("{date}, won", { date }) : msg("{date}, played", { date });
}

export const dailyPanel = () =>
  attempt(async () => {
    const { days, first } = await ask("calendar");
    const form = html(
      "form",
      { onchange: showCard },
      choices(msg("Suits"), "suits", SUIT_CHOICES, String(state.suits)),
    );
    const card = html("div", { class: "daily-card", "aria-live": "polite" });
    // A daily deal that has just ended may be another day's.
    const cardDay = (state.status !== "playing" && state.daily) || dayOf(new Date());
    const open = whileOpen();
    let asked = 0;

    /** The streak comes at once, and par when the coach has played the deal. */
    async function showCard() {
      const mine = ++asked;
      for (const par of [false, true]) {
        const body = { day: cardDay, suits: Number(valuesOf(form).suits), par };
        const found = await askUntil(open, "daily-card", body).catch(() => null);
        if (!found || mine !== asked) return;
        const text = html("textarea", { readonly: true, rows: 4, "aria-label": msg("Your result") }, found.result);
        const result = html(
          "div",
          { class: "field row" },
          text,
          button(msg("Copy result"), () => copy(text)),
        );
        card.replaceChildren(
          html("p", {}, html("b", {}, found.streakWords)),
          html("p", { class: "par" }, par ? found.par : msg("The coach is playing the deal, for par…")),
          ...(found.result ? [result] : []),
        );
      }
    }

    const [title, grid] = [html("h3", { "aria-live": "polite" }), html("div", { class: "calendar" })];
    const month = new Date(new Date().getFullYear(), new Date().getMonth(), 1, 12);
    const nth = (/** @type {number} */ day) => new Date(month.getFullYear(), month.getMonth(), day, 12);

    const play = (/** @type {string} */ day) => submit("daily", { day, suits: Number(valuesOf(form).suits) });

    /** @param {number} months */
    function turn(months) {
      month.setMonth(month.getMonth() + months);
      const today = dayOf(new Date());
      const blanks = (month.getDay() + 6) % 7;
      title.textContent = month.toLocaleDateString(language(), { month: "long", year: "numeric" });
      grid.replaceChildren(
        ...Array.from({ length: 7 }, (_, n) =>
          html(
            "small",
            { "aria-hidden": "true" },
            nth(1 - blanks + n).toLocaleDateString(language(), { weekday: "short" }),
          ),
        ),
        ...Array.from({ length: blanks }, () => html("span")),
      );
      for (let n = 1; nth(n).getMonth() === month.getMonth(); n++) {
        const day = dayOf(nth(n));
        grid.append(
          button(n.toLocaleString(language()), () => play(day), {
            class: days[day],
            "aria-label": dayLabel(nth(n), days[day]),
            "aria-current": day === today && "date",
            disabled: day > today || day < first,
          }),
        );
      }
    }

    turn(0);
    showCard();
    const arrow = (/** @type {number} */ months) =>
      button(months < 0 ? "‹" : "›", () => turn(months), {
        ...TURNS,
        "aria-label": months < 0 ? msg("Previous month") : msg("Next month"),
      });
    openPanel(
      msg("Daily deal"),
      [
        html(
          "p",
          { class: "note" },
          msg(
            "One Big Spider deal a day, the same for everyone. It can be won, but fewer suits are far easier. A star marks a day that you won.",
          ),
        ),
        form,
        card,
        html("div", { class: "row between" }, arrow(-1), title, arrow(1)),
        grid,
      ],
      [button(msg("Play today's deal"), () => play(dayOf(new Date())), { ...PRIMARY, autofocus: true })],
    );
  });
