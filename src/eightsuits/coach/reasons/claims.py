"""Each kind of fact in words: what a plan does, and why that matters."""

from itertools import pairwise

from eightsuits.coach.reasons.facts import Fact, Kind
from eightsuits.rules import View
from eightsuits.rules.cards import SUIT_NAMES, label
from eightsuits.words.numbers import several

LESSONS: dict[Kind, str] = {
    "suit": "A finished suit clears 13 cards away.",
    "turn": "A deal buries the moves that you leave unmade.",
    "gaps": "An empty column takes any card, so it unlocks the others.",
    "home": "Each card sent home leaves more room.",
    "reach": "A suit within reach can soon be cleared away.",
    "run": "A run in suit moves as one card.",
    "joins": "Cards in suit move together.",
    "ready": "Order your moves so that none blocks the next.",
    "king": "A king moves only to an empty column.",
    "order": "A card out of order blocks all those under it.",
    "mixed": "Mixed suits can't move together.",
    "loose": "A column of one run is the easiest to empty.",
    "places": "A new card that can move keeps you going.",
    "depth": "Short piles become empty columns sooner.",
}


def clause(view: View, fact: Fact) -> str:
    """The fact as something that a plan does: "ends with column 4 empty"."""
    ours, theirs, more = fact.ours, fact.theirs, abs(fact.ours - fact.theirs)
    cards, column = [label(card) for card in fact.cards], fact.columns[0] + 1 if fact.columns else 0
    suit = SUIT_NAMES[fact.cards[0][1]] if fact.cards else ""
    match fact.kind:
        case "suit":
            return f"finishes the {suit}" if more == 1 else f"finishes {more} more suits"
        case "turn":
            return f"turns a card in column {column} before dealing"
        case "gaps" if ours == 1:
            return f"ends with column {column} empty"
        case "gaps":
            return f"ends with {ours} empty columns" + f", not {theirs}" * (theirs > 0)
        case "home":
            return f"sends {several(more, 'more card')} to the foundations"
        case "reach":
            return f"has all 13 {suit} in runs that are free to move"
        case "run":
            return f"ends with a run of {ours} {suit}, {cards[0]} to {cards[-1]}"
        case "joins" if more == 1 and any(
            fact.cards == pair for _, up in view.columns for pair in pairwise(up)
        ):
            return f"has the {cards[1]} in suit on the {cards[0]}"
        case "joins" if more == 1:
            return f"joins the {cards[1]} to the {cards[0]}"
        case "joins":
            return f"ends with {more} more cards in suit, such as the {cards[1]} on the {cards[0]}"
        case "ready":
            return f"lets the {cards[0]} move next to turn another card"
        case "king":
            return f"moves the {cards[0]} off the cards that it buries"
        case "order":
            return f"leaves {several(more, 'fewer card')} out of order"
        case "mixed":
            return f"does not leave the {cards[1]} off suit on the {cards[0]}"
        case "loose":
            return f"leaves just one run in column {column}"
        case "places":
            return f"has a place for {ours} of the {len(view.unseen_cards())} unseen cards, not {theirs}"
        case "depth" if ours == 1:
            return f"turns the last face-down card in column {column}"
        case "depth":
            return f"digs into the shorter pile: {ours} face-down cards, not {theirs}"
