"""A game's rules in words, built from its row of data."""

from dataclasses import asdict
from typing import Any

from eightsuits.language import msg, plural, sentences
from eightsuits.rules.games import Game


def facts(game: Game) -> dict[str, Any]:
    return asdict(game) | {"stock": game.stock_size}


def rules_page(game: Game) -> dict[str, str]:
    """Paragraphs by heading."""
    cards = 52 * game.decks
    page = {
        msg("Aim"): plural(
            "Send all {n} card to the foundations.", "Send all {n} cards to the foundations.", cards
        ),
        msg("Layout"): _layout(game),
        msg("Moving"): _moving(game),
        msg("Dealing"): _dealing(game) if game.stock_size else "",
        msg("Foundations"): _foundations(game),
        msg("Score"): msg(
            "You start with 500. Each move between columns costs 1, and so does each undo. "
            "Each finished suit adds 100."
        ),
    }
    return {heading: paragraph for heading, paragraph in page.items() if paragraph}


def _layout(game: Game) -> str:
    return sentences(
        plural(
            "{n} deck, with {cards} cards in {columns} columns.",
            "{n} decks, with {cards} cards in {columns} columns.",
            game.decks,
            cards=sum(game.layout),
            columns=len(game.layout),
        ),
        msg("Every card in them is face up.")
        if game.face_up
        else msg("Only the last card of each is face up; the next turns up when you uncover it."),
        plural("The other {n} card is the stock.", "The other {n} cards are the stock.", game.stock_size)
        if game.stock_size
        else msg("There is no stock."),
    )


def _moving(game: Game) -> str:
    return sentences(
        msg("A run is one or more cards of one suit, in falling order, at the open end of a column."),
        msg(
            "A run, or the end of one, moves onto the next higher card of its own suit, "
            "or to an empty column."
        )
        if game.by_suit
        else msg(
            "A run, or the end of one, moves onto any card one rank higher, of any suit, "
            "or to an empty column."
        ),
        msg("Nothing goes on an ace, and a king goes only to an empty column."),
    )


def _dealing(game: Game) -> str:
    short = game.stock_size % len(game.layout)
    last = plural(
        "The last deal is {n} card, for the column on the left.",
        "The last deal is {n} cards, for the columns on the left.",
        short,
    )
    return sentences(
        msg("Deal whenever you like: each column gets one card, face up."),
        last if short else None,
        msg("You may deal while a column is empty.")
        if game.deal_with_gap
        else msg("You can't deal while a column is empty, unless too few cards are left to fill them all."),
    )


def _foundations(game: Game) -> str:
    return sentences(
        msg("Send cards up one at a time. Each foundation builds by suit, from ace to king.")
        if game.single_cards
        else msg(
            "A run of thirteen, king to ace, goes to a foundation: by itself, "
            "or when you send it if you chose to collect by hand."
        ),
        msg("Nothing comes back."),
    )
