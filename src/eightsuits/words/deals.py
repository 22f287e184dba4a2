"""What a game, its suits and a level are like."""

from eightsuits.rules import Variant
from eightsuits.words.numbers import several

WELCOME, HOW_WELL = "Welcome", "How well do you know Spider?"
_SUITS = {
    1: "With one suit, every run moves as one: the gentlest way to play.",
    2: "With two suits, a card on the wrong suit blocks a run until you untangle it.",
    4: "Four suits is the full game: runs are hard to build, and empty columns precious.",
}
_BY_SUIT = {
    2: "With two suits, half the cards of the right rank are of no use to you.",
    4: "With four suits, each card has only two others to go on, so moves are few.",
}


def _in_ten(share: float) -> str:
    tenths = round(share * 10)
    return "nearly all" if tenths == 10 else f"about {tenths} in 10" if tenths else "hardly any"


def about_level(variant: Variant, level: str | None, casual: float, careful: float, arranged: float) -> str:
    """The shares are those that model players win, and that of the level's deals that are arranged."""
    rates = (
        f"Of such deals, our model of a casual player wins {_in_ten(casual)}, "
        f"and our careful one {_in_ten(careful)}."
    )
    if level is None:
        if variant.rarely_winnable:
            return "Any shuffle is left untouched, and hardly one in a thousand of this game can be won."
        return f"Any shuffle is left untouched, and may not be winnable. {rates}"
    # By what was measured, since some games do not allow the whole range of levels.
    if casual >= 0.6:
        takes = "good habits are usually enough"
    else:
        takes = "it takes looking a few moves ahead" if careful >= 0.4 else "it takes expert play"
    if 0 < arranged < 1:
        origin = "Some are real shuffles, and some are arranged."
    else:
        origin = (
            "The cards look shuffled, but are arranged."
            if arranged
            else "The deals are picked from real shuffles."
        )
    return f"Every {level} deal can be won, and {takes}. {rates} {origin}"


def about_suits(variant: Variant) -> str:
    return (_SUITS | _BY_SUIT if variant.game.by_suit else _SUITS)[variant.suits]


def about_number(variant: Variant) -> str:
    odds = (
        "hardly one in a thousand of this game can be won"
        if variant.rarely_winnable
        else "it may not be winnable"
    )
    return f"A number always means the same untouched shuffle, whatever the level, and {odds}."


def level_name(level: str | None, measured: bool) -> str:
    return "any shuffle" if level is None else level if measured else f"old {level}"


def none_left(level: str) -> str:
    return (
        f"You have had every {level} deal of this game that is ready, and a new one could not be made "
        "just now. Try again in a minute, or choose another level."
    )


def run_of(won: bool, games: int) -> str:
    return (
        f"That is {games} wins in a row. Ready for more?"
        if won
        else f"Your last {games} games were lost. Try something gentler?"
    )


def try_next(suits: int, level: str | None) -> str:
    return f"Try {several(suits, 'suit')}, {level_name(level, measured=True)}"
