"""What is saved besides the games: the settings, and which game is on the table."""

from typing import Literal

import msgspec
from msgspec import Struct

from eightsuits.play.tally import Count, GameId, Tally
from eightsuits.rules import EightsuitsError
from eightsuits.rules.errors import quoted
from eightsuits.solver.answers import Level

Choices = dict[str, str | bool]


class Settings(Struct, frozen=True):
    theme: Literal["light", "dark", "contrast"] = "light"
    speed: Literal["normal", "fast", "slow", "off"] = "normal"
    four_colours: bool = False
    large_faces: bool = False
    dim_stuck: bool = True
    left_handed: bool = False
    sounds: bool = False
    strict: bool = False
    outlook: bool = True
    meter: bool = False
    felt: Literal["green", "blue", "wine", "plum", "oak"] = "green"
    back: Literal["web", "lattice", "dew", "moon"] = "web"
    faces: Literal["classic", "banner"] = "classic"
    show_joins: bool = True
    show_score: bool = True
    show_clock: bool = True


def settings_from(choices: Choices) -> Settings:
    for name in choices.keys() - Settings.__struct_fields__:
        raise EightsuitsError(f"There is no setting called {quoted(name)}.")
    try:
        return msgspec.convert(choices, Settings)
    except msgspec.ValidationError as error:
        name = str(error).rpartition("$.")[2].strip("`")
        raise EightsuitsError(f"The setting '{name}' cannot be {quoted(choices[name])}.") from error


class TakeBack(Struct, frozen=True):
    """The game that was on the table, and the tally of one that was then restarted or given up."""

    current: GameId
    before: Tally | None = None


class SpareDeals(Struct):
    """`ready` has won games by kind, encoded as in the catalogue. `dealt` has keys of the latest deals."""

    ready: dict[str, list[str]] = {}
    dealt: list[str] = []


class Player(Struct):
    """`revision` counts the changes that a front end must have seen before it makes another."""

    revision: Count = 0
    current: GameId | None = None
    choices: Choices = {}  # only the settings that the player has changed
    level: Level | None = Level.EASY
    take_backs: list[TakeBack] = []
    closed_offers: list[str] = []
    clock_read: float = 0.0  # the time up to which the clock has been counted, by any process
    before_exercise: GameId | None = None  # the game to go back to after a lesson or a second try
    lessons_done: list[str] = []
    welcomed: bool = False
    notice: str | None = None
    secret: str | None = None
