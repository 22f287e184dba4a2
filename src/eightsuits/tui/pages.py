"""Opening the terminal's lists and pages."""

from datetime import date

from eightsuits.rules import GAMES
from eightsuits.rules.cards import label
from eightsuits.table import requests as r
from eightsuits.tui.display import Display
from eightsuits.tui.screens import HELP, Choose, NewGame
from eightsuits.words.rulebook import rules_page
from eightsuits.words.statistics import NO_GAMES


async def new_game(display: Display) -> None:
    display.stop_help()
    display.app.push_screen(NewGame(display.table, display.state), display.switch)


async def other_games(display: Display) -> None:
    if preview := await display.ask(r.AskPreview(display.state.game)):
        games = enumerate((game for game in preview.waiting if game.can_continue), 1)
        entries = {
            f"{n}. {game.title} · {game.details}": r.Resume(game.id, revision=display.state.revision)
            for n, game in games
        }
        if entries:
            display.app.push_screen(Choose("Your other games", entries, display.spelled), display.switch)
        else:
            display.say("You have no other game in progress.")


async def lessons(display: Display) -> None:
    if found := await display.ask(r.AskLessons()):
        revision = display.state.revision
        entries = {
            f"{it.title}{' (done)' * it.done}: {it.summary}": r.StartLesson(it.id, revision=revision)
            for it in found.lessons
        }
        display.app.push_screen(Choose("Lessons", entries, display.spelled), display.switch)


async def daily_card(display: Display) -> None:
    display.say("The coach is playing the deal, for par...")
    day = display.state.daily or date.today().isoformat()
    if card := await display.ask(r.AskDaily(day, display.state.suits, par=True)):
        display.say("")
        display.read(
            "\n\n".join(filter(None, (f"Daily deal {day}", card.streak_words, card.par, card.result)))
        )


async def column(display: Display) -> None:
    cursor = display.columns.cursor
    shown = display.columns.frame.columns[cursor]
    cards = " ".join(["##"] * shown.down + [*map(label, shown.up)])
    display.read(f"Column {cursor + 1}, from its buried end:\n\n{cards}")


async def keys_and_rules(display: Display) -> None:
    game = GAMES[display.state.game]
    display.read(
        "\n".join([HELP, game.name, *(f"\n{name}: {text}" for name, text in rules_page(game).items())])
    )


async def statistics(display: Display) -> None:
    if found := await display.ask(r.AskStatistics()):
        entries = []
        for game in found.games:
            levels = (entry for entry in found.levels if (entry.game, entry.suits) == (game.game, game.suits))
            for name, *cells in (entry.cells for entry in (game, *levels)):
                figures = zip(found.headings[1:], cells, strict=True)
                entries.append(
                    f"{name}\n" + ", ".join(f"{heading.lower()} {cell}" for heading, cell in figures)
                )
        display.read("\n\n".join([*entries, found.note]) if entries else NO_GAMES)
