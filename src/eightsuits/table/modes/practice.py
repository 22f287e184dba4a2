"""A game that is taken up half-way, or from a position that was laid out. It is kept, and never counts."""

from dataclasses import replace

from eightsuits.formats.layouts import is_fresh
from eightsuits.play.game import PlayedGame
from eightsuits.table.modes.counted import Counted
from eightsuits.table.modes.mode import Mode


class Practice(Mode):
    is_practice = True

    def again(self, game: PlayedGame) -> PlayedGame:
        """From its deal, it is a game like any other."""
        if is_fresh(game.start):
            return Counted.new(replace(game.record(), moves=()), win=game.win)
        return super().again(game)
