"""Hints in words."""

from collections.abc import Sequence
from typing import NamedTuple

from eightsuits.language import msg, plural, sentences
from eightsuits.rules import Move, Position
from eightsuits.words.chances import chance_text
from eightsuits.words.moves import instruction

ADVISERS = {
    "coach": (msg("Coach"), msg("sees only what you see")),
    "solver": (msg("Solver"), msg("looks at the hidden cards")),
    "lesson": (msg("Hint"), ""),
}
METER_MEANING = msg("How often the coach would win from here, seeing only what you see.")
NOTHING_TO_WEIGH = msg("Make a move first, and the coach will weigh it.")


class Said(NamedTuple):
    headline: str
    reason: str
    why: str


def winning_move(position: Position, move: Move) -> Said:
    reason = sentences(msg("On a winning line."), instruction(position, move))
    if not position.unseen:
        return Said(msg("This leads to a win"), reason, msg("The solver has played on from here, and won."))
    return Said(
        msg("Seeing the hidden cards: this leads to a win"),
        reason,
        msg("The solver looked at the cards that you can't see, played on from here, and won."),
    )


def no_win(position: Position, moves: Sequence[Move], proved: bool) -> Said:
    """`moves` has the coach's next move, if it has one."""
    if proved:
        doubt = msg("This game can no longer be won.")
        headline = (
            msg("Seeing the hidden cards: there is no win") if position.unseen else msg("There is no win")
        )
    else:
        doubt = msg("No win is known from here.")
        headline = msg("Seeing the hidden cards: no win found") if position.unseen else msg("No win found")
    if not moves:
        return Said(headline, reason := sentences(doubt, msg("No move seems to help.")), reason)
    return Said(
        headline,
        sentences(doubt, msg("Here is the coach's move."), instruction(position, moves[0])),
        sentences(doubt, msg("Here is the coach's move.")),
    )


def chance(share: float) -> str:
    return msg("Chance of winning: {chance}", chance=chance_text(share))


def stage_label(purpose: str, moves: int) -> str:
    if moves == 1:
        return purpose
    return plural("{purpose}: {n} move", "{purpose}: {n} moves", moves, purpose=purpose)
