"""The keys, the signs on the cards, and the rules of a game."""

from rich.table import Table
from rich.text import Text
from textual.widgets import Static

from eightsuits.language import msg
from eightsuits.rules.games import Game
from eightsuits.tui.panels.panel import Page
from eightsuits.tui.text import shown
from eightsuits.words.rulebook import rules_page
from eightsuits.words.terminal import KEYS, SIGNS


def help_page(game: Game) -> Page:
    parts = []
    for title, rows in (("", KEYS), (msg("Signs"), SIGNS), (game.name, rules_page(game))):
        table = Table.grid(padding=(0, 2))
        for name, meaning in rows.items():
            table.add_row(Text(shown(name), "bold"), Text(shown(meaning)))
        parts += [*[Static(Text(f"\n{shown(title)}", "bold underline"))] * bool(title), Static(table)]
    return Page(msg("Keys and rules"), *parts)
