"""What a game, its suits and a level are like."""

from eightsuits.language import msg, plural, sentences
from eightsuits.rules import Variant

WELCOME, HOW_WELL = msg("Welcome"), msg("How well do you know Spider?")
NONE_LEFT = msg(
    "You have had every deal of this level that is ready, and a new one could not be made just now. "
    "Try again in a minute, or choose another level."
)
_SUITS = {
    1: msg("With one suit, every run moves as one: the gentlest way to play."),
    2: msg("With two suits, a card on the wrong suit blocks a run until you untangle it."),
    4: msg("Four suits is the full game: runs are hard to build, and empty columns precious."),
}
_BY_SUIT = {
    2: msg("With two suits, half the cards of the right rank are of no use to you."),
    4: msg("With four suits, each card has only two others to go on, so moves are few."),
}
_LEVELS = {"easy": msg("easy"), "medium": msg("medium"), "hard": msg("hard"), None: msg("any shuffle")}
_OLD_LEVELS = {"easy": msg("old easy"), "medium": msg("old medium"), "hard": msg("old hard")}
_CAN_BE_WON = {
    "easy": msg("Every easy deal can be won."),
    "medium": msg("Every medium deal can be won."),
    "hard": msg("Every hard deal can be won."),
}


def _in_ten(share: float) -> str:
    tenths = round(share * 10)
    if tenths == 10:
        return msg("nearly all")
    return msg("about {tenths} in 10", tenths=tenths) if tenths else msg("hardly any")


def about_level(variant: Variant, level: str | None, casual: float, careful: float, arranged: float) -> str:
    """The shares are those that model players win, and that of the level's deals that are arranged."""
    rates = msg(
        "Our model of a casual player wins {casual}, and our careful one {careful}.",
        casual=_in_ten(casual),
        careful=_in_ten(careful),
    )
    if level is None:
        return sentences(
            msg("Any shuffle is left untouched."), _odds(variant), None if variant.rarely_winnable else rates
        )
    # By what was measured, since some games do not allow the whole range of levels.
    if casual >= 0.6:
        takes = msg("Good habits are usually enough.")
    else:
        takes = msg("It takes looking a few moves ahead.") if careful >= 0.4 else msg("It takes expert play.")
    if 0 < arranged < 1:
        origin = msg("Some are real shuffles, and some are arranged.")
    elif arranged:
        origin = msg("The cards look shuffled, but are arranged.")
    else:
        origin = msg("The deals are picked from real shuffles.")
    return sentences(_CAN_BE_WON[level], takes, rates, origin)


def _odds(variant: Variant) -> str:
    if variant.rarely_winnable:
        return msg("In this game, hardly one in a thousand can be won.")
    return msg("It may not be winnable.")


def about_suits(variant: Variant) -> str:
    return (_SUITS | _BY_SUIT if variant.game.by_suit else _SUITS)[variant.suits]


def about_number(variant: Variant) -> str:
    return sentences(
        msg("A number always means the same untouched shuffle, whatever the level."), _odds(variant)
    )


def level_name(level: str | None, measured: bool = True) -> str:
    return _LEVELS[level] if measured or level is None else _OLD_LEVELS[level]


def run_of(won: bool, games: int) -> str:
    if won:
        return plural(
            "That is {n} win in a row. Ready for more?", "That is {n} wins in a row. Ready for more?", games
        )
    return plural(
        "Your last {n} game was lost. Try something gentler?",
        "Your last {n} games were lost. Try something gentler?",
        games,
    )


def try_next(suits: int, level: str | None) -> str:
    return plural("Try {n} suit, {level}", "Try {n} suits, {level}", suits, level=level_name(level))
