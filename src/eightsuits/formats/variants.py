"""Which game a text is of: by its name, by its cards, or by the player's word."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from eightsuits.formats.text import plain
from eightsuits.language import msg
from eightsuits.rules.cards import UNKNOWN, Card
from eightsuits.rules.errors import EightsuitsError, RecordError, quoted
from eightsuits.rules.games import SUIT_SLOTS, Game, find_game

_SUIT_COUNTS = {"1": 1, "2": 2, "4": 4, "one": 1, "two": 2, "four": 4}


class Wanted(NamedTuple):
    """A game and its suits, each None if it was not named."""

    game: Game | None = None
    suits: int | None = None

    def besides(self, named: "Wanted") -> "Wanted":
        """What the text names stands, so the player's word must agree with it."""
        if named.game and self.game and self.game != named.game:
            raise RecordError(
                msg(
                    "This is {game}, so it can't be read as {wanted}.",
                    game=named.game.name,
                    wanted=self.game.name,
                )
            )
        if self.suits and named.suits and self.suits != named.suits:
            raise RecordError(
                msg("The suits are given as both {first} and {second}.", first=self.suits, second=named.suits)
            )
        return Wanted(named.game or self.game, named.suits or self.suits)


def read_suits(text: str) -> int:
    if not (count := _SUIT_COUNTS.get(text.lower())):
        raise EightsuitsError(msg("Suits must be 1, 2 or 4, not {text}.", text=quoted(text)))
    return count


def read_wanted(name: str | None) -> Wanted:
    """A game's id or name, perhaps with its suits, as in PySolFC's "Spider (2 Suits)"."""
    if name is None:
        return Wanted()
    name = plain(name[:200])
    if suits := re.search(r"\b(\d|one|two|three|four)\W?suit(s|ed)?\b", name, re.IGNORECASE):
        return Wanted(find_game(name[: suits.start()] + name[suits.end() :]), read_suits(suits[1]))
    return Wanted(find_game(name))


def suits_of(cards: Iterable[Card]) -> int:
    """The fewest suits with which a game has all these cards."""
    seen = {card[1] for card in cards if card != UNKNOWN}
    return min(count for count, slots in SUIT_SLOTS.items() if seen <= set(slots))
