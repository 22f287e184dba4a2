"""Playing along: a copy of a game that is played elsewhere, whose cards the player names."""

from typing import Any

from eightsuits.formats.records import Record
from eightsuits.play.game import PlayedGame, Step
from eightsuits.play.tally import Tag
from eightsuits.solver.answers import Level
from eightsuits.table.modes.mode import Mode
from eightsuits.words.along import ORIGIN


class PlayingAlong(Mode):
    @staticmethod
    def fits(tag: Tag) -> bool:
        return tag.along

    @classmethod
    def new(cls, record: Record, level: Level | None = None, win: Step = (), **tag: Any) -> PlayedGame:
        return super().new(record, level, win, along=True, **tag)

    @property
    def origin(self) -> str:
        return ORIGIN

    @property
    def names_cards(self) -> bool:
        return True
