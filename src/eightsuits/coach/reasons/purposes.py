"""What a plan is for, as a headline and as a sentence."""

from collections.abc import Sequence
from typing import NamedTuple

from eightsuits.coach.endings import all_in_view
from eightsuits.coach.reasons.facts import Fact, advantages
from eightsuits.language import msg, msg_in, plural
from eightsuits.rules import DEAL, Move, View
from eightsuits.rules.cards import label
from eightsuits.words.help import stage_label
from eightsuits.words.moves import suit_name
from eightsuits.words.plan_walk import positions_along, turned_columns

_AIMS = ("suit", "gaps", "home", "reach", "run", "joins", "order")  # the gains that have a short name


class Purpose(NamedTuple):
    headline: str
    reason: str


def purpose_of(view: View, moves: Sequence[Move]) -> Purpose:
    """Only the last of the moves may turn a card or deal."""
    if not moves:
        return _nothing_to_do(view)
    positions = positions_along(view, moves)
    if positions[-1].won:
        win = plural("Win in {n} move", "Win in {n} moves", len(moves))
        return Purpose(win, msg("Clears the table to win."))
    if DEAL in moves and len(moves) == 1:
        return Purpose(msg_in("verb", "Deal"), msg("Deals, seeing no move that is worth making first."))
    if only_fills(view, moves):
        fill = plural("Fill the empty column, then deal", "Fill {n} columns, then deal", len(moves) - 1)
        return Purpose(fill, msg("Fills every column and deals."))
    aim = next((fact for fact in advantages(view, moves, ()) if fact.kind in _AIMS), None)
    one_suit = view.variant.suits == 1
    if DEAL in moves:
        headline, reason = _before_a_deal(aim, one_suit)
    elif turned := turned_columns(positions[0], positions[-1]):
        headline, reason = _with_a_turn(aim, one_suit, turned[0] + 1)
    else:
        headline, reason = _alone(aim)
    return Purpose(stage_label(headline, len(moves)) if len(positions) > 2 else headline, reason)


def only_fills(view: View, moves: Sequence[Move]) -> bool:
    """Whether the plan is one move into each empty column, and the deal that was waiting for that."""
    gaps = sum(not column.up for column in view.columns)
    return DEAL in moves and DEAL not in view.legal and len(moves) == gaps + 1


def _nothing_to_do(view: View) -> Purpose:
    if view.status == "won":
        return Purpose(msg("You have won"), msg("The game is won."))
    if view.status == "lost":
        return Purpose(msg("No moves left"), msg("There are no moves left."))
    if all_in_view(view):
        return Purpose(msg("I see no way to win"), msg("I see no way to win from here."))
    return Purpose(msg("I see no move that helps"), msg("No move that I can see leads to a new card."))


def _before_a_deal(aim: Fact | None, one_suit: bool) -> tuple[str, str]:
    reason = msg("Rearranges the cards, then deals.")
    match aim:
        case Fact("suit", cards=(king,)):
            reason = msg("Finishes the {suit}, then deals.", suit=suit_name(king))
            return msg("Finish the {suit}, then deal", suit=suit_name(king)), reason
        case Fact("gaps", columns=(gap, *_)):
            return msg("Empty column {column}, then deal", column=gap + 1), reason
        case Fact("home"):
            return msg("Play to the foundations, then deal"), reason
        case Fact("run", length, cards=(top, *_)):
            suit = suit_name(top)
            return plural(
                "Build a run of {n} {suit}, then deal",
                "Build a run of {n} {suit}, then deal",
                length,
                suit=suit,
            ), reason
        case Fact("joins", ours, theirs, (under, card)):
            reason = msg("Joins the {card} to the {under}, then deals.", card=label(card), under=label(under))
            if one_suit or ours > theirs + 1:
                return msg("Build longer runs, then deal"), reason
            return msg("Join the {suit}, then deal", suit=suit_name(card)), reason
        case Fact("order", cards=(under, _)):
            return msg("Free the {card}, then deal", card=label(under)), reason
    return msg("Tidy up, then deal"), reason


def _with_a_turn(aim: Fact | None, one_suit: bool, column: int) -> tuple[str, str]:
    reason = msg("Uncovers and turns a card in column {column}.", column=column)
    match aim:
        case Fact("suit" | "gaps" | "reach" | "run"):
            return _alone(aim)[0], reason
        case Fact("joins", ours, theirs, (under, card)):
            reason = msg(
                "Joins the {card} to the {under} and turns a card in column {column}.",
                card=label(card),
                under=label(under),
                column=column,
            )
            if ours > theirs + 1:
                return msg("Build longer runs and turn a card"), reason
            if not one_suit:
                return msg("Join the {suit} and turn a card", suit=suit_name(card)), reason
    return msg("Turn a card in column {column}", column=column), reason


def _alone(aim: Fact | None) -> tuple[str, str]:
    reason = msg("Rearranges the cards.")
    match aim:
        case Fact("suit", cards=(king,)):
            reason = msg("Finishes the {suit}.", suit=suit_name(king))
            return msg("Finish the {suit}", suit=suit_name(king)), reason
        case Fact("gaps", columns=(gap, *_)):
            return msg("Empty column {column}", column=gap + 1), reason
        case Fact("home"):
            return msg("Play to the foundations"), reason
        case Fact("reach", cards=(king,)):
            return msg("Get all the {suit} within reach", suit=suit_name(king)), reason
        case Fact("run", length, cards=(top, *_)):
            return plural(
                "Build a run of {n} {suit}", "Build a run of {n} {suit}", length, suit=suit_name(top)
            ), reason
        case Fact("joins"):
            return msg("Build longer runs"), reason
        case Fact("order", cards=(under, _)):
            return msg("Free the {card}", card=label(under)), reason
    return msg("Rearrange the cards"), reason
