"""Why one plan is better than another, in a player's terms."""

from collections.abc import Sequence

from eightsuits.rules import DEAL, FOUNDATION, Move, View
from eightsuits.rules.cards import SUIT_NAMES, label
from eightsuits.words.chances import as_good, chance_text, close_enough
from eightsuits.words.counting import capital, several
from eightsuits.words.facts import Fact, Kind, advantages
from eightsuits.words.following import before_reveal, shared_moves, turned_columns, with_stand_ins

# A plan's moves, and the chance of a win after them.
Weighed = tuple[Sequence[Move], float]

_ROOM = 200  # characters: about five lines on a phone
_LESSONS: dict[Kind, str] = {
    "suit": "A finished suit clears 13 cards away.",
    "turn": "A deal buries the moves that you leave unmade.",
    "gaps": "An empty column takes any card, so it unlocks the others.",
    "home": "Each card sent home leaves more room.",
    "reach": "Only joining them up is left.",
    "run": "A run in suit moves as one card.",
    "joins": "Cards in suit move together.",
    "ready": "Make first the move that keeps the other possible.",
    "king": "A king moves only to an empty column.",
    "order": "Each one blocks the cards under it.",
    "mixed": "Mixed suits can't move together.",
    "loose": "That is the next best thing to an empty column.",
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
            return f"ends with {ours} empty columns, not {theirs or 'none'}".replace(", not none", "")
        case "home":
            return f"sends {several(more, 'more card')} to the foundations"
        case "reach":
            return f"has a whole suit of {suit} free to move"
        case "run":
            return f"ends with a run of {ours} {suit}, {cards[0]} to {cards[-1]}"
        case "joins" if more == 1:
            return f"has the {cards[1]} in suit on the {cards[0]}"
        case "joins":
            return f"has {more} more cards in suit, such as the {cards[1]} on the {cards[0]}"
        case "ready":
            return f"lets the {cards[0]} move next to turn another card"
        case "king":
            return f"gets the {cards[0]} off the cards that it buries"
        case "order":
            return f"leaves {several(more, 'card')} fewer out of order"
        case "mixed":
            return f"avoids mixing suits with the {cards[1]} on the {cards[0]}"
        case "loose":
            return f"leaves only one run to shift to empty column {column}"
        case "places":
            return f"has a place for {ours} of the {len(view.unseen_cards())} unseen cards, not {theirs}"
        case "depth" if ours == 1:
            return f"turns the last face-down card in column {column}"
        case "depth":
            return f"digs into a pile of {ours} face-down cards, not {theirs}"


def _argued(view: View, opening: str, subject: str, facts: list[Fact]) -> str:
    """The opening, then as much as there is room for of two facts and the lesson of the first."""
    one = f"{opening} {subject} {clause(view, facts[0])}"
    two = f"{one}, and {clause(view, facts[1])}" if len(facts) > 1 else one
    lesson = _LESSONS[facts[0].kind]
    fitting = (
        text for text in (f"{two}." if two != one else "", f"{one}. {lesson}") if 0 < len(text) <= _ROOM
    )
    return next(fitting, f"{one}.")


def _doing(view: View, move: Move) -> str:
    if move == DEAL:
        return "dealing"
    up = view.columns[move.source].up
    if move.target == FOUNDATION:
        return f"sending the {label(up[-1])} to a foundation"
    onto = view.columns[move.target].up
    where = f"on the {label(onto[-1])}" if onto else f"in column {move.target + 1}"
    return f"putting the {label(up[-move.cards])} {where}"


def _named(view: View, plan: Sequence[Move], beside: Sequence[Move]) -> str:
    """A name for a plan that tells it from the other: "turning a card in column 6"."""
    start = with_stand_ins(view)
    turned, others = (turned_columns(start, start.play_all(moves)) for moves in (plan, beside))
    if plan[-1] == DEAL and (len(plan) == 1 or beside[-1] != DEAL):
        return "dealing now" if len(plan) == 1 else f"dealing after {several(len(plan) - 1, 'move')}"
    if turned and turned != others and plan[-1] != DEAL:
        return f"turning a card in column {turned[0] + 1}"
    shared = min(shared_moves(plan, beside), len(plan) - 1)
    there = before_reveal(view, plan[:shared])
    doing, other = _doing(there, plan[shared]), beside[shared : shared + 1]
    if other and doing == _doing(there, other[0]):
        doing += f" (column {plan[shared].source + 1} to {plan[shared].target + 1})"
    return f"{doing} at step {shared + 1}" if shared else doing if len(plan) == 1 else f"first {doing}"


def why_this_plan(view: View, plans: Sequence[Weighed]) -> str:
    """`plans` are the coach's, best first."""
    if not plans:
        return _why_nothing(view)
    moves, chance = plans[0]
    if not view.unseen_cards():
        return f"Every card is in view, so no luck is left: this line wins in {several(len(moves), 'move')}."
    if len(plans) == 1:
        alone = "No move that I can see turns a card" if moves[-1] == DEAL else "I see no other way forward"
        return f"{alone}, so there is no runner-up. The chance of winning is {chance_text(chance)}."
    other, its_chance = plans[1]
    name, facts = _named(view, other, moves), advantages(view, moves, other)
    ours, theirs = chance_text(chance), chance_text(its_chance)
    if as_good(chance, its_chance):
        chances = f"{ours} either way" if ours == theirs else f"{theirs} against {ours}"
        opening = f"{capital(name)} is as good: {chances}."
        if facts and (its_facts := advantages(view, other, moves)):
            both = f"{opening} This plan {clause(view, facts[0])}; that one {clause(view, its_facts[0])}."
            if len(both) <= _ROOM:
                return both
        return f"{opening} This plan {clause(view, facts[0])}." if facts else opening
    opening = f"Next best is {name}: {theirs} against {ours}."
    if facts:
        return _argued(view, opening, "This plan", facts)
    return f"{opening} {_unexplained(view, 'That plan', advantages(view, other, moves))}"


def _why_nothing(view: View) -> str:
    if view.status == "won":
        return "Every suit is finished."
    if not view.unseen_cards():
        return "Every card is in view, and no line that I tried clears the table."
    if view.stock:
        return "A deal needs every column filled, and I see no way to fill them."
    return "The stock is gone, and I see no way to uncover a face-down card."


def _unexplained(view: View, subject: str, its_facts: list[Fact]) -> str:
    """For when no count favours the better plan."""
    if its_facts:
        return f"{subject} {clause(view, its_facts[0])}, yet I rate what it leaves lower."
    return "The two tables are alike in empty columns and runs; I rate them by how the cards lie."


def why_not_yours(view: View, best: Weighed, made: Sequence[Move], played: Weighed) -> str:
    """`made` are the player's moves, and `played` is those with the coach's way of going on from them."""
    (plan, chance), (line, its_chance) = best, played
    ours, theirs = chance_text(chance), chance_text(its_chance)
    if not plan:
        return f"I saw no way forward, but your play leaves {theirs}." if its_chance else _why_nothing(view)
    if not view.unseen_cards():
        return _why_in_full_view(view, plan, made, its_chance)
    yours = "Dealing" if tuple(made) == (DEAL,) else "Your move" if len(made) == 1 else "Your play"
    if len(made) == 1 and made[0] != DEAL:
        yours = capital(_doing(view, made[0]))
    if as_good(chance, its_chance):
        chances = f"{ours} either way" if ours == theirs else f"{theirs} against {ours}"
        opening = f"{yours} is as good as my plan: {chances}."
        if facts := advantages(view, line, plan):
            return f"{opening} Your way {clause(view, facts[0])}."
        facts = advantages(view, plan, line)
        return f"{opening} Mine {clause(view, facts[0])}, which matters little here." if facts else opening
    if not its_chance:
        opening = f"{yours} leaves no way forward that I can see; my plan gives {ours}."
    else:
        opening = f"{yours} leaves {'at best ' * (len(line) > len(made))}{theirs}; my plan gives {ours}."
    if facts := advantages(view, plan, line):
        return _argued(view, opening, "It", facts)
    return f"{opening} {_unexplained(view, 'Your way', advantages(view, line, plan))}"


def _why_in_full_view(view: View, win: Sequence[Move], made: Sequence[Move], its_chance: float) -> str:
    if its_chance:
        return "Every card is in view, and the game can still be won after that."
    after = _doing(view, made[0]) if len(made) == 1 else "your moves"
    opening = (
        f"With every card in view, my line wins in {several(len(win), 'move')}. After {after} I find no win"
    )
    if facts := advantages(view, (), made):
        return f"{opening}: the table as it was {clause(view, facts[0])}."
    return f"{opening}."


def verdict(best: float, played: float, same: bool) -> str:
    """A few words on a player's moves. `same` says that they are the coach's own."""
    if same:
        return "Just what I would play."
    if not best:
        return "It makes no difference."
    if as_good(best, played):
        return "As good as my plan."
    if close_enough(best, played):
        return "Good, and nearly the best."
    return "That costs a lot." if best - played >= min(0.1, best / 3) else "There is a better way."
