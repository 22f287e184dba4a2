"""A game's rules in words, built from its row of data."""

from dataclasses import asdict
from typing import Any

from eightsuits.rules.games import Game


def facts(game: Game) -> dict[str, Any]:
    return asdict(game) | {"stock": game.stock_size}


def rules_page(game: Game) -> dict[str, str]:
    """Paragraphs by heading."""
    columns, decks = len(game.layout), ("One deck", "Two decks", "Three decks")[game.decks - 1]
    shown = (
        "Every card in them is face up."
        if game.face_up
        else "Only the last card of each is face up; the next turns up when you uncover it."
    )
    stock = f"The other {game.stock_size} cards are the stock." if game.stock_size else "There is no stock."
    onto = "the next higher card of its own suit" if game.by_suit else "any card one rank higher, of any suit"
    page = {
        "Aim": f"Send all {52 * game.decks} cards to the foundations.",
        "Layout": f"{decks}, with {sum(game.layout)} cards in {columns} columns. {shown} {stock}",
        "Moving": "A run is one or more cards of one suit, in falling order, at the open end of a column. "
        f"A run, or the end of one, moves onto {onto}, or to an empty column. "
        "Nothing goes on an ace, and a king goes only to an empty column.",
    }
    if game.stock_size:
        short = game.stock_size % columns
        page["Dealing"] = (
            "Deal whenever you like: each column gets one card, face up. "
            + (f"The last deal is {short} cards, for the columns on the left. " if short else "")
            + (
                "You may deal while a column is empty."
                if game.deal_with_gap
                else "You can't deal while a column is empty, unless too few cards are left to fill them all."
            )
        )
    page["Foundations"] = (
        "Send cards up one at a time. Each foundation builds by suit, from ace to king."
        if game.single_cards
        else "A run of thirteen, king to ace, goes to a foundation: by itself, "
        "or when you send it if you chose to collect by hand."
    ) + " Nothing comes back."
    page["Score"] = (
        "You start with 500. Each move between columns costs 1, and so does each undo. "
        "Each finished suit adds 100."
    )
    return page
