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
DEAL_AT_ONCE = msg("Deal at once, without the hint's moves. The new cards may block them.")
NOTHING_TO_WEIGH = msg("Make a move first, and the coach will weigh it.")


class Said(NamedTuple):
    headline: str
    reason: str
    why: str


def winning_move(position: Position, line: Sequence[Move], first_step: str) -> Said:
    length = plural("From here I can win in {n} move.", "From here I can win in {n} moves.", len(line))
    return Said(
        msg("I can see the hidden cards, and this way wins")
        if position.unseen
        else msg("This leads to a win"),
        sentences(msg("On a winning line."), instruction(position, line[0])),
        sentences(first_step, length if len(line) > 1 else None),
    )


def no_win(position: Position, moves: Sequence[Move], proved: bool) -> Said:
    """`moves` has the coach's next move, if it has one."""
    if proved:
        doubt = msg("This game can no longer be won.")
        headline = (
            msg("I can see the hidden cards, and there is no win")
            if position.unseen
            else msg("There is no win")
        )
    else:
        doubt = msg("No win is known from here.")
        headline = (
            msg("I can see the hidden cards, but found no win") if position.unseen else msg("No win found")
        )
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
