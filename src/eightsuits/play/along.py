"""Playing along with real cards or another program: naming the cards as they come into view."""

from contextlib import suppress
from dataclasses import replace
from itertools import count, islice

from eightsuits.formats.layouts import deduced, miscounted
from eightsuits.formats.links import cards_of
from eightsuits.formats.records import Record
from eightsuits.language import msg
from eightsuits.play.game import PlayedGame, Step
from eightsuits.rules import DEAL, Column, EightsuitsError, IllegalMove, Position
from eightsuits.rules.branches import within
from eightsuits.rules.cards import UNKNOWN, Card, label


def next_to_name(position: Position) -> tuple[int, int] | None:
    """A column, and a place among its face-up cards."""
    return next(((column, position.columns[column].up.index(UNKNOWN)) for column in position.to_name), None)


def unnamed_cards(start: Position) -> list[Card]:
    return list(dict.fromkeys(miscounted(start)[0]))


def _origins(record: Record) -> tuple[list[list[int]], list[int]]:
    """For each card in the columns and the stock after the moves, its place in `cards_of(record.start)`."""
    places, start = count(), record.start
    columns = [list(islice(places, len(down + up))) for down, up in start.columns]
    stock = list(islice(places, len(start.stock)))
    for move, after in zip(record.moves, islice(record.positions(), 1, None), strict=True):
        if move == DEAL:
            for column, dealt in zip(columns, stock, strict=False):
                column.append(dealt)
            del stock[: len(columns)]
        elif move.between_columns:
            columns[move.target] += columns[move.source][-move.cards :]
            del columns[move.source][-move.cards :]
        # What has gone to a foundation went from a column's open end.
        for column, (down, up) in zip(columns, after.columns, strict=True):
            del column[len(down + up) :]
    return columns, stock


def _with_cards(start: Position, cards: list[Card]) -> Position:
    take = iter(cards)
    columns = tuple(
        Column(tuple(islice(take, len(down))), tuple(islice(take, len(up)))) for down, up in start.columns
    )
    return replace(start, columns=columns, stock=tuple(take))


def with_card(game: PlayedGame, column: int, index: int, card: Card) -> PlayedGame:
    """The game with this face-up card named, corrected or made unknown, and the steps that still fit."""
    position, cards = game.position, list(cards_of(game.start))
    position.check_column(column)
    if not 0 <= index < len(position.columns[column].up):
        raise EightsuitsError(msg("Column {column} has no such card.", column=column + 1))
    columns, stock = _origins(game.record())
    place = columns[column][len(position.columns[column].down) + index]
    if card not in (UNKNOWN, cards[place], *unnamed_cards(game.start)):
        hidden = [
            *stock,
            *(
                at
                for its, (down, _) in zip(columns, position.columns, strict=True)
                for at in its[: len(down)]
            ),
        ]
        # A correction may ask for a card that was wrongly thought to be somewhere out of view.
        elsewhere = next((at for at in hidden if cards[at] == card), None)
        if elsewhere is None or cards[place] == UNKNOWN:
            raise EightsuitsError(
                msg(
                    "Every {card} has been seen. If one of those was wrong, correct it first.",
                    card=label(card),
                )
            )
        cards[elsewhere] = UNKNOWN
    cards[place] = card
    start = _with_cards(game.start, cards)
    start = (start if card == UNKNOWN else deduced(start)).settled()
    steps = _legal_part(start, game.steps)
    tally = game.tally.copy()
    tally.course.cursor = min(tally.course.cursor, len(steps))
    history = game.history._replace(machine=within(game.history.machine, sum(map(len, steps))))
    return PlayedGame(start, steps, tally, history=history)


def _legal_part(position: Position, steps: list[Step]) -> list[Step]:
    kept = []
    with suppress(IllegalMove):
        for step in steps:
            position = position.play_all(step)
            kept.append(step)
    return kept
