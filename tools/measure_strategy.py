"""The figures in docs/players/strategy.md, from the files that `selfplay` wrote.

python tools/measure_strategy.py results/*.jsonl
"""

import json
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import typer

from eightsuits import DEAL, Move, Position, Record, Variant
from eightsuits.rules.cards import ABOVE, RANK, Card, run_length
from eightsuits.rules.deals import numbered_deal
from eightsuits.surveys.rates import wilson
from eightsuits.words.numbers import per_hundred, percent


class Step(NamedTuple):
    before: Position
    move: Move
    after: Position


class Choice(NamedTuple):
    """`share` is how many of the moves on offer would have been a yes, where that can be said."""

    question: str
    yes: bool
    share: float | None = None


def head(position: Position, move: Move) -> Card:
    return position.columns[move.source].up[-move.cards]


def in_suit(position: Position, move: Move) -> bool:
    return position.columns[move.target].up[-1:] == (ABOVE.get(head(position, move)),)


def into_gap(position: Position, move: Move) -> bool:
    return move.between_columns and not position.columns[move.target].up


def turns(position: Position, move: Move) -> bool:
    down, up = position.columns[move.source]
    return bool(down) and move.cards == len(up)


def empties(position: Position, move: Move) -> bool:
    down, up = position.columns[move.source]
    return not down and move.cards == len(up)


def already_built(position: Position, move: Move) -> bool:
    up = position.columns[move.source].up
    return move.cards < len(up) and position.fits(up[-move.cards], up[-move.cards - 1])


def gaps(position: Position) -> int:
    return sum(not up for _, up in position.columns)


def face_down(position: Position) -> int:
    return position.unseen - len(position.stock)


def builds(position: Position) -> list[Move]:
    """The moves of a whole run onto a card."""
    return [
        move
        for move in position.legal_moves()
        if move.between_columns
        and not into_gap(position, move)
        and move.cards == run_length(position.columns[move.source].up)
    ]


def among(question: str, move: Move, offered: list[Move], test: Callable[[Move], bool]) -> Iterator[Choice]:
    """A choice, if the move was on offer and those on offer differ in the test."""
    if move in offered and 0 < (passing := sum(map(test, offered))) < len(offered):
        yield Choice(question, test(move), passing / len(offered))


def choices_in_a_move(position: Position, move: Move) -> Iterator[Choice]:
    offered = builds(position)
    if move == DEAL:
        yield Choice("Deals with a card left that one move turns", any(turns(position, m) for m in offered))
        yield Choice(
            "Deals with a run left off a free card of its suit", any(in_suit(position, m) for m in offered)
        )
        return
    places = [m for m in offered if m.source == move.source]
    yield from among(
        "A run fits its own suit and another: its own", move, places, lambda m: in_suit(position, m)
    )

    turning = [m for m in offered if turns(position, m)]
    rivals = [m for m in turning if m.target == move.target]
    yield from among(
        "Two runs can turn a card by going to one place: the one in suit",
        move,
        rivals,
        lambda m: in_suit(position, m),
    )
    if len(depths := {len(position.columns[m.source].down) for m in turning}) > 1:
        yield from among(
            "Cards can be turned in several columns: the one with fewest face down",
            move,
            turning,
            lambda m: len(position.columns[m.source].down) == min(depths),
        )

    useful = [m for m in offered if not already_built(position, m)]
    chains = [(low, high) for low in useful for high in useful if low.target == high.source]
    chains = [(low, high) for low, high in chains if not in_suit(position, low)]
    lows, highs = {low for low, _ in chains}, {high for _, high in chains}
    yield from among(
        "One move would pin a card that has a move of its own: the higher card first",
        move,
        sorted(lows ^ highs),
        lambda m: m in highs,
    )


def choices_in_a_plan(steps: Sequence[Step]) -> Iterator[Choice]:
    """A plan is the moves up to the next new card."""
    start, end, dealt = steps[0].before, steps[-1].after, steps[-1].move == DEAL
    offered = builds(start)
    can_turn = any(turns(start, move) for move in offered)
    if can_turn:
        yield Choice("One move turns a card: turns one before dealing", not dealt)
    if dealt and any(in_suit(start, move) for move in offered):
        joined = any(in_suit(before, move) for before, move, _ in steps[:-1])
        yield Choice("About to deal, and a run can join its own suit: joins one first", joined)
    if can_turn and not gaps(start) and any(empties(start, move) for move in offered):
        emptied = any(gaps(step.after) for step in steps)
        yield Choice("One move turns a card, another empties a column: empties one first", emptied)
    if can_turn and gaps(start) and not dealt:
        yield Choice(
            "Has an empty column, and can turn a card without it: still has one after", gaps(end) > 0
        )
    if (
        start.stock
        and gaps(start)
        and not can_turn
        and any(into_gap(start, move) and turns(start, move) for move in start.legal_moves())
    ):
        yield Choice("Only an empty column turns a card in one move: turns one before dealing", not dealt)

    for index, (before, move, _) in enumerate(steps):
        if not into_gap(before, move) or not before.unseen:
            continue
        borrowed = any(not step.after.columns[move.target].up for step in steps[index:])
        yield Choice("Fills an empty column: empties it again before the next new card", borrowed)
        if not borrowed:
            yield from spending(before, move)


def spending(position: Position, move: Move) -> Iterator[Choice]:
    offered = [
        m
        for m in position.legal_moves()
        if m.target == move.target
        and m.cards == run_length(position.columns[m.source].up)
        and not empties(position, m)
    ]
    yield from among(
        "Spends a column while a king is free: on a king",
        move,
        offered,
        lambda m: RANK[head(position, m)] == 13,
    )
    yield from among(
        "Spends a column while that can turn a card: turns one", move, offered, lambda m: turns(position, m)
    )


def choices(steps: Sequence[Step]) -> Iterator[Choice]:
    """Only while cards are unseen: after that, any win is as good as another."""
    first = 0
    for index, (before, move, after) in enumerate(steps):
        if before.unseen:
            yield from choices_in_a_move(before, move)
        if after.unseen < before.unseen:
            yield from choices_in_a_plan(steps[first : index + 1])
            first = index + 1


def band(value: int, edges: Sequence[int]) -> tuple[int, str]:
    for low, high in pairwise(edges):
        if value < high:
            return low, str(low) if high == low + 1 else f"{low} to {high - 1}"
    return edges[-1], f"{edges[-1]} or more"


def signs(steps: Sequence[Step]) -> Iterator[tuple[str, tuple[int, str]]]:
    """What can be seen during a game that may go with winning it."""
    deals = [index for index, step in enumerate(steps) if step.move == DEAL]
    if not deals:
        return
    first, last = steps[deals[0]].before, steps[deals[-1]].before
    yield (
        "Cards turned before the first deal",
        band(face_down(steps[0].before) - face_down(first), (0, 8, 14)),
    )
    yield "Cards face down at the last deal", band(face_down(last), (0, 1, 6, 16))
    yield "Suits finished before the last deal", band(last.finished_suits, (0, 1, 2))
    emptied = next((index for index, step in enumerate(steps) if gaps(step.after)), len(steps))
    yield "Deals before the first empty column", band(sum(index < emptied for index in deals), (0, 1, 2, 3))


def read_games(files: Sequence[Path]) -> dict[Variant, list[Record]]:
    """The last line for a deal counts."""
    latest: dict[Variant, dict[int, list[str]]] = defaultdict(dict)
    for file in files:
        for text in file.read_text(encoding="utf-8-sig").splitlines():
            if text.strip() and "won" in (line := json.loads(text)):
                latest[Variant.of(line["game"], line["suits"])][int(line["deal"])] = line["moves"]
    return {
        variant: [
            Record(numbered_deal(variant, n), tuple(map(Move.parse, moves)), n) for n, moves in games.items()
        ]
        for variant, games in latest.items()
    }


def steps_of(game: Record) -> list[Step]:
    return [Step(a, move, b) for move, (a, b) in zip(game.moves, pairwise(game.positions()), strict=True)]


def rate(outcomes: Sequence[bool]) -> str:
    return f"{sum(outcomes):,} of {len(outcomes):,} | {percent(sum(outcomes) / len(outcomes))}"


def report(variant: Variant, games: Sequence[Record]) -> None:
    asked: dict[str, list[Choice]] = defaultdict(list)
    results: dict[tuple[str, tuple[int, str]], list[bool]] = defaultdict(list)
    wins = 0
    for game in games:
        steps, won = steps_of(game), game.position().won
        wins += won
        for choice in choices(steps):
            asked[choice.question].append(choice)
        for sign in signs(steps):
            results[sign].append(won)

    print(f"## {variant}: {wins:,} of {len(games):,} games won\n")
    print("| Choice | Times | Share | At random |\n|---|---|---|---|")
    for question, made in sorted(asked.items()):
        shares = [choice.share for choice in made if choice.share is not None]
        at_random = percent(sum(shares) / len(shares)) if shares else ""
        print(f"| {question} | {rate([choice.yes for choice in made])} | {at_random} |")
    print("\n| Sign | | Won | Share | 95% interval |\n|---|---|---|---|---|")
    for (name, (_, value)), outcomes in sorted(results.items()):
        low, high = wilson(sum(outcomes), len(outcomes))
        print(f"| {name} | {value} | {rate(outcomes)} | {per_hundred(low, 0)}–{percent(high)} |")
    print()


def main(files: list[Path]) -> None:
    if not (games := read_games(files)):
        raise typer.BadParameter("These files have no games from selfplay.")
    for variant, records in games.items():
        report(variant, records)


if __name__ == "__main__":
    typer.run(main)
