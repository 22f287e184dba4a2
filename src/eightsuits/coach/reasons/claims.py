"""Each kind of fact in words."""

from typing import NamedTuple

from eightsuits.coach.reasons.facts import Fact
from eightsuits.language import msg, plural
from eightsuits.rules.cards import label
from eightsuits.words.moves import suit_name


class Claim(NamedTuple):
    """What a player missed; why a hint is good; and what its runner-up lacks.

    The last two are empty for a difference that is hard to see on the table.
    """

    missed: str
    why: str = ""
    runner_up: str = ""


def claim_of(fact: Fact) -> Claim:
    under, card = (label(fact.cards[0]), label(fact.cards[-1])) if fact.cards else ("", "")
    suit = suit_name(fact.cards[0]) if fact.cards else ""
    column, count = fact.columns[0] + 1 if fact.columns else 0, fact.ours
    match fact.kind:
        case "suit":
            return Claim(
                msg("A better plan finishes the {suit}, which clears 13 cards away.", suit=suit),
                msg("A finished suit leaves the table, which makes room for the rest."),
                msg("Next best leaves the {suit} unfinished", suit=suit),
            )
        case "turn":
            return Claim(
                msg("A better plan turns a card in column {column} before dealing.", column=column),
                msg("Turn a card while you can: after a deal it may be too late."),
                msg("Next best deals without turning a card"),
            )
        case "gaps":
            return Claim(
                msg("A better plan ends with column {column} empty, ready for any card.", column=column),
                plural(
                    "You end up with an empty column, and any card can go there.",
                    "You end up with {n} empty columns, and any card can go there.",
                    count,
                ),
                msg("Next best leaves fewer empty columns")
                if fact.theirs
                else msg("Next best leaves no empty column"),
            )
        case "home":
            return Claim(
                msg("A better plan gets more cards to the foundations."),
                msg("Each card on a foundation leaves more room on the table."),
                msg("Next best clears fewer cards"),
            )
        case "reach":
            return Claim(
                msg("A better plan has all the {suit} within reach, from king to ace.", suit=suit),
                msg(
                    "All the {suit}, king to ace, will be free to move, so you may soon finish them.",
                    suit=suit,
                ),
            )
        case "run":
            return Claim(
                plural(
                    "A better plan ends with a run of {n} {suit}.",
                    "A better plan ends with a run of {n} {suit}.",
                    count,
                    suit=suit,
                ),
                msg("A long run moves in one go, and brings a finished suit closer."),
                msg("Next best has no run as long"),
            )
        case "joins":
            return Claim(
                msg(
                    "A better plan has the {card} on the {under}, so they move together.",
                    card=card,
                    under=under,
                ),
                msg(
                    "Cards of one suit move together, so the {card} belongs on the {under}.",
                    card=card,
                    under=under,
                )
                if count == fact.theirs + 1
                else msg("The longer your runs, the more cards you can move at once."),
                msg("Next best joins fewer cards"),
            )
        case "ready":
            return Claim(
                msg("A better plan lets the {card} move next and turn another card.", card=card),
                msg("After this the {card} can move, and turn another card.", card=card),
            )
        case "king":
            return Claim(
                msg("A better plan moves the {card} off the cards that it blocks.", card=card),
                msg("The {card} blocks the cards under it, and only an empty column can take it.", card=card),
                msg("Next best leaves the {card} in place", card=card),
            )
        case "order":
            return Claim(
                msg(
                    "A better plan gets the {card} off the {under}, which it blocks.", card=card, under=under
                ),
                msg("The {under} is no use while the {card} lies on it.", card=card, under=under),
                msg("Next best leaves the {card} covered", card=under),
            )
        case "mixed":
            return Claim(
                msg(
                    "A better plan keeps the {card} off the {under}: mixed suits can't move together.",
                    card=card,
                    under=under,
                ),
                runner_up=msg("Next best mixes the suits more"),
            )
        case "loose":
            return Claim(
                msg("A better plan leaves column {column} easy to empty.", column=column),
                msg("This leaves column {column} easy to empty later.", column=column),
            )
        case "places":
            return Claim(msg("A better plan leaves more places for the next card to go."))
        case "depth":
            return Claim(
                msg("A better plan digs in column {column}, which has fewer cards face down.", column=column),
                msg("The fewer cards a column hides, the sooner you can empty it."),
                msg("Next best digs into a deeper pile"),
            )
