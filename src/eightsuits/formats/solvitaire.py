"""Solvitaire's JSON deals. They do not name their game, so it is told from the piles."""

import json
import re
from collections import Counter
from typing import Any

from eightsuits.formats.layouts import checked_start, column_of
from eightsuits.formats.records import Reading, Record
from eightsuits.formats.variants import Wanted, suits_of
from eightsuits.language import msg, plural, sentences
from eightsuits.rules.cards import RANKS, UNKNOWN, Card
from eightsuits.rules.errors import RecordError, quoted, suggestion
from eightsuits.rules.games import GAMES, Variant
from eightsuits.rules.position import Position

_COLUMNS = "tableau piles"
_KEYS = (_COLUMNS, "stock", "foundations")
# Each names a pile that no game here has.
_OTHER_GAMES = {
    "cells": msg("This Solvitaire deal is for a game with free cells, such as FreeCell."),
    "hole": msg("This Solvitaire deal is for a game with a hole, such as Black Hole or Golf."),
    "reserve": msg("This Solvitaire deal is for a game with a reserve, such as Canfield."),
    "waste": msg("This Solvitaire deal is for a game with a waste pile, such as Klondike."),
    "sequences": msg("This Solvitaire deal is for a game of rows, such as Gaps."),
    "accordion": msg("This Solvitaire deal is for Accordion."),
}
# By columns and decks. Solvitaire lets the player deal with an empty column.
_GAMES = {
    (10, 2): "relaxed-spider",
    (7, 1): "spiderette",
    (10, 1): "simple-simon",
    (13, 3): "big-spider-3-decks",
}


def read_solvitaire(text: str, wanted: Wanted) -> Reading:
    deal = _parse(text)
    piles = [_cards(pile, _COLUMNS) for pile in _listed(deal[_COLUMNS], _COLUMNS)]
    stock = [card for card, _ in _cards(deal.get("stock"), "stock")][::-1]
    # Solvitaire reads one list of cards here, and prints a list for each foundation.
    groups = [
        item if isinstance(item, list) else [item] for item in _listed(deal.get("foundations"), "foundations")
    ]
    home = [
        card for group in groups for card, _ in _cards([item for item in group if item != ""], "foundations")
    ]
    cards = [card for pile in piles for card, _ in pile] + stock + home
    game = _GAMES.get((len(piles), round(len(cards) / 52)))
    if [len(pile) for pile in piles] == [3] * 7 and len(stock) == 31:
        raise _not_ours(msg("This Solvitaire deal is for Will o' the Wisp."))
    if game is None or (game == "simple-simon" and stock):
        raise _not_ours(
            msg(
                "This Solvitaire deal is for a game of {columns} columns and {cards} cards.",
                columns=len(piles),
                cards=len(cards),
            )
        )
    variant = Variant(wanted.game or GAMES[game], wanted.suits or suits_of(cards))
    if len(variant.game.layout) != len(piles):
        raise RecordError(
            plural(
                "This deal has {n} column, so it can't be read as {game}.",
                "This deal has {n} columns, so it can't be read as {game}.",
                len(piles),
                game=variant.game.name,
            )
        )
    finished = Counter(card for card in home if card[0] == "K")
    if Counter(home) != Counter(rank + king[-1] for king in finished.elements() for rank in RANKS):
        raise _not_ours(
            msg("This Solvitaire deal is for a game whose foundations take single cards, such as Klondike.")
        )
    columns = tuple(column_of([(card, up or variant.game.face_up) for card, up in pile]) for pile in piles)
    start = checked_start(Position(variant, columns, tuple(stock), tuple(finished.elements())))
    return Reading(Record(start), (msg("Read as {game}.", game=str(variant)),))


def _not_ours(what_it_is: str) -> RecordError:
    return RecordError(sentences(what_it_is, msg("Eightsuits does not have that game.")))


def _parse(text: str) -> dict[str, Any]:
    try:
        deal = json.loads(text)
    except json.JSONDecodeError as error:
        raise RecordError(msg("This JSON is damaged: {error}.", error=error.msg), error.lineno) from None
    except (ValueError, RecursionError):
        raise RecordError(msg("This JSON is not a Solvitaire deal.")) from None
    for key in _OTHER_GAMES.keys() & deal.keys():
        raise _not_ours(_OTHER_GAMES[key])
    if _COLUMNS not in deal:
        raise RecordError(msg("This JSON is not a Solvitaire deal: it has no {key}.", key=quoted(_COLUMNS)))
    for key in deal.keys() - _KEYS:
        unknown = msg("{text} is not a key of a Solvitaire deal.", text=quoted(key))
        raise RecordError(sentences(unknown, suggestion(key, _KEYS)))
    return dict(deal)


def _listed(value: object, key: str) -> list[Any]:
    # Solvitaire prints an empty pile as "".
    if value in (None, ""):
        return []
    if not isinstance(value, list):
        raise RecordError(
            msg("In a Solvitaire deal {key} holds lists, not {text}.", key=quoted(key), text=quoted(value))
        )
    return value


def _cards(value: object, key: str) -> list[tuple[Card, bool]]:
    """Each card, and whether it is face up: a suit in lower case marks one that is face down."""
    cards = []
    for item in _listed(value, key):
        if item in ("##", UNKNOWN):
            cards.append((UNKNOWN, False))
            continue
        match = re.fullmatch(r"(1[0-3]|[1-9ATJQK])([CSHD])", str(item).strip(), re.IGNORECASE | re.ASCII)
        if not match:
            raise RecordError(msg("{text} in {key} is not a card.", text=quoted(item), key=quoted(key)))
        rank = RANKS[int(match[1]) - 1] if match[1].isdigit() else match[1].upper()
        cards.append((rank + match[2].upper(), match[2].isupper()))
    return cards
