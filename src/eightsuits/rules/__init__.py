"""The rules of every game, in plain Python. All values are immutable."""

from eightsuits.rules.deals import deal
from eightsuits.rules.errors import EightsuitsError, IllegalMove, RecordError, UnreadableMove
from eightsuits.rules.games import GAMES, Game, Variant
from eightsuits.rules.moves import DEAL, FOUNDATION, Move
from eightsuits.rules.position import Column, Position
from eightsuits.rules.view import View

__all__ = [
    "DEAL",
    "FOUNDATION",
    "GAMES",
    "Column",
    "EightsuitsError",
    "Game",
    "IllegalMove",
    "Move",
    "Position",
    "RecordError",
    "UnreadableMove",
    "Variant",
    "View",
    "deal",
]
