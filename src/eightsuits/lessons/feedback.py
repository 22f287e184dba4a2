"""How a lesson is going, and what to try next."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Literal, NamedTuple

from eightsuits.language import msg
from eightsuits.lessons.attempts import Attempt
from eightsuits.lessons.lesson import Lesson
from eightsuits.lessons.solutions import find_way
from eightsuits.rules import DEAL, Move, Position
from eightsuits.rules.cards import ABOVE, label

MOST_MOVES = 40
DEALT = msg("The deal covered the cards that this task needs.")
TOO_LONG = msg("That is many more moves than this lesson needs.")
GO_BACK = msg("Undo, or start the lesson again")
DONE = msg("This lesson is done")


class Progress(NamedTuple):
    """`task` counts from 1. `text` is the task, what went wrong, or what was learned."""

    status: Literal["going", "missed", "done"]
    task: int
    tasks: int
    text: str


class Hint(NamedTuple):
    """One move at a time, so that its words are always of the table as it lies."""

    headline: str
    why: str = ""
    moves: tuple[Move, ...] = ()


def progress(lesson: Lesson, moves: Sequence[Move]) -> Progress:
    """Judge the moves that stand, which must be legal from the lesson's start."""
    attempt, tasks = Attempt.of(lesson, moves), len(lesson.tasks)
    if attempt.done:
        return Progress("done", tasks, tasks, lesson.learned)
    if fault := _fault(attempt, moves):
        return Progress("missed", attempt.met + 1, tasks, fault)
    return Progress("going", attempt.met + 1, tasks, lesson.tasks[attempt.met].text)


def _fault(attempt: Attempt, moves: Sequence[Move]) -> str | None:
    if attempt.mistake:
        return attempt.mistake.text
    if attempt.deals_left < 0:
        return DEALT
    if len(moves) >= MOST_MOVES:
        return TOO_LONG
    return None if find_way(attempt).moves else _what_spoiled(attempt.lesson, moves)


def _what_spoiled(lesson: Lesson, moves: Sequence[Move]) -> str:
    """Names the move that left the last position with a way."""
    earlier = list(zip(accumulate(moves, Attempt.play, initial=Attempt.of(lesson)), moves, strict=False))
    before, move = next(pair for pair in reversed(earlier) if find_way(pair[0]).moves)
    if not move.between_columns:
        return DEALT
    card, onto = _cards(before.position, move)
    if onto:
        return msg(
            "After the {card} went on the {onto}, no short way to finish was left.", card=card, onto=onto
        )
    return msg("After the {card} took the empty column, no short way to finish was left.", card=card)


def hint(lesson: Lesson, moves: Sequence[Move]) -> tuple[str, tuple[Move, ...]]:
    """For programs: a sentence, and the moves that finish the present task if a short search finds them."""
    first, attempt = next_step(lesson, moves), Attempt.of(lesson, moves)
    way = find_way(attempt).moves if first.moves else ()
    in_task = sum(it.met == attempt.met for it in accumulate(way[:-1], Attempt.play, initial=attempt))
    return first.why or first.headline, way[:in_task]


def next_step(lesson: Lesson, moves: Sequence[Move]) -> Hint:
    attempt = Attempt.of(lesson, moves)
    if attempt.done:
        return Hint(DONE, lesson.learned)
    if len(moves) >= MOST_MOVES or not (way := find_way(attempt).moves):
        return Hint(GO_BACK)
    position, move = attempt.position, way[0]
    return Hint(_headline(position, move), _written_why(attempt, move) or _why(position, move), (move,))


def _cards(position: Position, move: Move) -> tuple[str, str]:
    """The labels of the highest card that moves, and of the one that it goes on, if any."""
    card, onto = position.columns[move.source].up[-move.cards], position.columns[move.target].up
    return label(card), label(onto[-1]) if onto else ""


def _headline(position: Position, move: Move) -> str:
    if move == DEAL:
        return msg("Deal from the stock")
    card, onto = _cards(position, move)
    if onto:
        return msg("Put the {card} on the {onto}", card=card, onto=onto)
    return msg("Put the {card} in the empty column", card=card)


def _written_why(attempt: Attempt, move: Move) -> str | None:
    """The lesson's own reasons hold only on its own line."""
    lesson, position = attempt.lesson, attempt.lesson.start
    for its, why in zip(lesson.solution, (why for task in lesson.tasks for why in task.hints), strict=True):
        if (position, its) == (attempt.position, move):
            return why
        position = position.play(its)
    return None


def _why(position: Position, move: Move) -> str:
    if move == DEAL:
        return msg("This task asks for a deal.")
    down, up = position.columns[move.source]
    if len(up) == move.cards:
        return msg("That turns a card.") if down else msg("That empties a column.")
    if position.columns[move.target].up[-1:] == (ABOVE.get(card := up[-move.cards]),):
        return msg("The {card} joins its own suit.", card=label(card))
    return msg("That frees the {card}.", card=label(up[-move.cards - 1]))
