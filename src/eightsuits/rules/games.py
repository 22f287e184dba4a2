"""The table of games, and the options that a game is played with."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType

from eightsuits.language import msg, plural, sentences
from eightsuits.rules.cards import RANKS, Cards
from eightsuits.rules.errors import EightsuitsError, quoted, suggestion

SUIT_SLOTS = {4: "CSHD", 2: "SSHH", 1: "SSSS"}
_PACKS = {
    suits: tuple(rank + suit for suit in slots for rank in RANKS) for suits, slots in SUIT_SLOTS.items()
}
COLLECTING = ("auto", "manual")


@dataclass(frozen=True, slots=True)
class Game:
    """One row of the table of games. No game has code of its own."""

    id: str
    name: str
    summary: str
    decks: int
    layout: tuple[int, ...]
    face_up: bool = False
    by_suit: bool = False
    single_cards: bool = False
    deal_with_gap: bool = False

    @property
    def stock_size(self) -> int:
        return 52 * self.decks - sum(self.layout)


_SPIDER_LAYOUT = (6, 5, 5, 6, 5, 5, 6, 5, 5, 6)
_ROWS = (
    Game(
        "big-spider",
        msg("Big Spider"),
        msg("Two decks, hidden cards, build on any suit."),
        2,
        (6,) * 4 + (5,) * 6,
    ),
    Game(
        "freds-spider",
        msg("Fred's Spider"),
        msg("Every card face up, but you build only by suit."),
        2,
        (5,) * 10,
        face_up=True,
        by_suit=True,
    ),
    Game(
        "big-spider-3-decks",
        msg("Big Spider, three decks"),
        msg("Thirteen columns, twelve suits."),
        3,
        (6,) * 13,
    ),
    Game(
        "freds-spider-classic",
        msg("Fred's Spider, classic"),
        msg("Face up; cards go home one by one, from the ace."),
        2,
        (5,) * 10,
        face_up=True,
        single_cards=True,
        deal_with_gap=True,
    ),
    Game("spider", msg("Spider"), msg("Big Spider with the long columns spread out."), 2, _SPIDER_LAYOUT),
    Game(
        "relaxed-spider",
        msg("Relaxed Spider"),
        msg("Spider, but you may deal with an empty column."),
        2,
        _SPIDER_LAYOUT,
        deal_with_gap=True,
    ),
    Game(
        "spiderette",
        msg("Spiderette"),
        msg("One deck and seven columns: a short game."),
        1,
        (1, 2, 3, 4, 5, 6, 7),
    ),
    Game(
        "simple-simon",
        msg("Simple Simon"),
        msg("One deck, all face up, no stock: pure skill."),
        1,
        (8, 8, 8, 7, 6, 5, 4, 3, 2, 1),
        face_up=True,
    ),
)
GAMES: Mapping[str, Game] = MappingProxyType({game.id: game for game in _ROWS})


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


_BY_LETTERS = {_letters(name): game for game in _ROWS for name in (game.id, game.name)}


def find_game(name: str) -> Game:
    """The game with this id or name, in any case and with any punctuation."""
    game = _BY_LETTERS.get(_letters(name))
    if game is None:
        hint = suggestion(name, GAMES) or msg("The games are {games}.", games=", ".join(GAMES))
        raise EightsuitsError(sentences(msg("There is no game called {name}.", name=quoted(name)), hint))
    return game


@dataclass(frozen=True, slots=True)
class Variant:
    """A game with its two options."""

    game: Game
    suits: int = 4
    collect: str = "auto"

    def __post_init__(self) -> None:
        if not isinstance(self.game, Game):
            raise EightsuitsError(
                msg("{value} is not a Game. Variant.of takes a game's id.", value=quoted(self.game))
            )
        # Records know a game only by its row in the table, and the kernels check no bounds.
        if self.game not in _ROWS:
            raise EightsuitsError(
                msg(
                    "{id} is a Game of your own, and only those in GAMES can be played: {games}.",
                    id=quoted(self.game.id),
                    games=", ".join(GAMES),
                )
            )
        if type(self.suits) is not int or self.suits not in SUIT_SLOTS:
            raise EightsuitsError(msg("Suits must be 1, 2 or 4, not {text}.", text=quoted(self.suits)))
        if self.collect not in COLLECTING:
            raise EightsuitsError(
                msg("Collect must be auto or manual, not {text}.", text=quoted(self.collect))
            )

    @classmethod
    def of(cls, game: str | Game = "big-spider", suits: int = 4, collect: str = "auto") -> "Variant":
        return cls(game if isinstance(game, Game) else find_game(str(game)), suits, str(collect).lower())

    @property
    def collects_itself(self) -> bool:
        return self.collect == "auto" and not self.game.single_cards

    @property
    def rarely_winnable(self) -> bool:
        """Building by suit with four suits leaves so few moves that hardly a shuffle can be won."""
        return self.game.by_suit and self.suits == 4

    @property
    def pack(self) -> Cards:
        """Every card of the game, unshuffled."""
        return _PACKS[self.suits] * self.game.decks

    def __str__(self) -> str:
        return plural("{game}, {n} suit", "{game}, {n} suits", self.suits, game=self.game.name)
