"""A record: a start and its moves, and how it is written."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import accumulate, takewhile
from textwrap import wrap
from typing import NamedTuple

from eightsuits.language import plural
from eightsuits.rules.cards import run_length
from eightsuits.rules.deals import numbered_deal
from eightsuits.rules.games import Variant
from eightsuits.rules.moves import FOUNDATION, Move
from eightsuits.rules.position import Position


@dataclass(frozen=True, slots=True)
class Record:
    """`deal` is the start's number, or None when it is laid out. `str(record)` is its text."""

    start: Position
    moves: tuple[Move, ...] = ()
    deal: int | None = None

    @classmethod
    def numbered(cls, variant: Variant, number: int) -> "Record":
        return cls(numbered_deal(variant, number), (), number)

    def position(self) -> Position:
        """The position after all the moves."""
        return self.start.play_all(self.moves)

    def positions(self) -> Iterator[Position]:
        """The start, then the position after each move."""
        return accumulate(self.moves, Position.play, initial=self.start)

    def named_part(self) -> "Record":
        """The record up to the first position in which an unknown card is face up."""
        if not self.start.unknown:
            return self
        named = sum(1 for _ in takewhile(lambda position: not position.to_name, self.positions()))
        return replace(self, moves=self.moves[: max(named - 1, 0)])

    def __str__(self) -> str:
        start, variant = self.start, self.start.variant
        lines = [f"game: {variant.game.id}", f"suits: {variant.suits}"]
        if variant.collect != "auto":
            lines.append(f"collect: {variant.collect}")
        if self.deal is not None:
            lines.append(f"deal: {self.deal}")
        else:
            for number, (down, up) in enumerate(start.columns, 1):
                lines.append(_line(str(number), [f"({' '.join(down)})", *up] if down else up))
            lines += [_line("stock", start.stock), _line("foundations", start.foundations)]
        if self.moves:
            lines += [f"moves: {line}" for line in wrap(spell(self.moves), 72, break_on_hyphens=False)]
        return "\n".join(lines) + "\n"


class Reading(NamedTuple):
    """`notes` say what was assumed, changed or left out in reading the record."""

    record: Record
    notes: tuple[str, ...] = ()
    fits_others: bool = False  # whether the game was a guess


def mixed_suits_note(moves: int) -> str:
    note = plural(
        "One move of mixed suits became the legal moves that do the same.",
        "{n} moves of mixed suits became the legal moves that do the same.",
        moves,
    )
    return note if moves else ""


def collecting_by_hand(record: Record) -> Record:
    """The same game with `manual` collecting: each suit is sent off as soon as it is finished."""
    position = start = replace(record.start, variant=replace(record.start.variant, collect="manual"))
    moves = []
    for move in record.moves:
        moves.append(move)
        position = position.play(move)
        while not start.variant.game.single_cards and (
            finished := [i for i, column in enumerate(position.columns) if run_length(column.up) == 13]
        ):
            moves.append(Move(finished[0], FOUNDATION))
            position = position.play(moves[-1])
    return Record(start, tuple(moves), record.deal)


def spell(moves: Iterable[Move]) -> str:
    return " ".join(map(str, moves))


def _line(key: str, items: Iterable[str]) -> str:
    return " ".join([f"{key}:", *items])
