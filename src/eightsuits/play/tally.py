"""What is kept about a game besides its cards and steps."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from eightsuits.solver.answers import Level

GameId = Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]
Count = Annotated[int, Meta(ge=0, le=10**11)]
Seconds = Annotated[float, Meta(ge=0, le=10**11)]


class Result(StrEnum):
    WON = "won"
    LOST = "lost"


class Tally(Struct, gc=False):
    """The fields with defaults are those that format 1 lacks."""

    id: GameId
    game: str
    suits: int
    deal: str | None
    level: Level | None
    daily: str | None
    counts: bool  # false for practice
    cursor: Count  # the steps that stand; the rest can be redone
    spent: Count
    undone: bool
    helped: bool
    seconds: Seconds
    started: Seconds | None
    # The game's one result. A win is for ever.
    result: Result | None
    ended: Seconds | None
    clean: bool | None
    final_score: Annotated[int, Meta(ge=-(10**11), le=10**11)] | None
    final_moves: Count | None
    final_seconds: Seconds | None
    stuck: bool = False  # lost only for want of a move, so an undo reopens it
    played_for: bool = False  # the coach or the solver made moves, so it sets no best
    measured: bool = False  # whether its level is by model players, and not by the solver's effort
    along: bool = False  # a copy of a game that is played elsewhere, whose cards the player names
    lesson: str | None = None
    second_try: Count | None = None  # the number of moves after which a better plan is being looked for
    accuracy: Annotated[int, Meta(ge=0, le=100)] | None = None
    changed: Seconds = 0.0
    origin: GameId | None = None  # the game that this copy parted from
    # These follow from the cards and steps, and save loading them.
    cards_key: str = ""
    pattern: str = ""  # the same in any exchange of suits
    length: Count = 0
    moves: Count = 0
    turned: Count = 0
    suits_finished: Count = 0

    @property
    def is_open(self) -> bool:
        """Whether it can still get another result."""
        return self.result is None or self.stuck

    @property
    def worth_keeping(self) -> bool:
        """Not a deal that was only looked at. One that had help is, or dealing it again would hide that."""
        return (self.started is not None or self.helped) and not self.is_exercise

    @property
    def is_exercise(self) -> bool:
        return self.lesson is not None or self.second_try is not None

    @property
    def is_played(self) -> bool:
        """Whether it belongs in the lists of games."""
        return self.started is not None and not self.is_exercise

    @property
    def is_picked(self) -> bool:
        """Whether its deal was picked or arranged to be won, and so is kinder than a shuffle."""
        return self.level is not None and self.measured

    @property
    def slot(self) -> tuple[str, int, str | None] | None:
        """A player has one game in progress in each slot. Practice has none, so any number can wait."""
        return (self.game, self.suits, self.daily) if self.counts else None
