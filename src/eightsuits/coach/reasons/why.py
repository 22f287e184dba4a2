"""Why one plan is better than another, in a player's terms."""

from collections.abc import Sequence

from eightsuits.coach.reasons.claims import LESSONS, clause
from eightsuits.coach.reasons.facts import Fact, advantages
from eightsuits.coach.reasons.move_names import move_name, plan_name
from eightsuits.rules import DEAL, Move, View
from eightsuits.rules.cards import label
from eightsuits.words.chances import as_good, chance_text, close_enough
from eightsuits.words.numbers import capital, several
from eightsuits.words.plan_walk import before_reveal, positions_along

# A plan's moves, and the chance of a win after them.
Weighed = tuple[Sequence[Move], float]
# What a plan is called, and its moves.
_Side = tuple[str, Sequence[Move]]

_ROOM = 200  # characters: about five lines on a phone


def _fitting(*texts: str) -> str:
    """The first that there is room for, or else the last."""
    return next((text for text in texts if len(text) <= _ROOM), texts[-1])


def _argued(view: View, opening: str, subject: str, facts: list[Fact]) -> str:
    """The opening, then as much as there is room for of the first fact, its lesson and a second fact."""
    one, lesson = f"{opening} {subject} {clause(view, facts[0])}", LESSONS[facts[0].kind]
    fullest = [f"{one}, and {clause(view, second)}. {lesson}" for second in facts[1:2]]
    return _fitting(*fullest, f"{one}. {lesson}", f"{one}.")


def _against(one: float, other: float) -> str:
    first, second = chance_text(one), chance_text(other)
    return f"{first} either way" if first == second else f"{first} against {second}"


def _level(view: View, opening: str, ours: _Side, theirs: _Side) -> str:
    """For plans that are as good: what each has to show for itself."""
    best = [
        (name, facts[0])
        for (name, one), (_, other) in ((ours, theirs), (theirs, ours))
        if (facts := advantages(view, one, other))
    ]
    if said := [f"{name} {clause(view, fact)}" for name, fact in best]:
        both, first = f"{opening} {capital('; '.join(said))}.", f"{opening} {capital(said[0])}."
        lesson = LESSONS[best[0][1].kind]
        return _fitting(f"{both} {lesson}", f"{first} {lesson}", first)
    if (saved := len(theirs[1]) - len(ours[1])) != 0:
        shorter, _ = ours if saved > 0 else theirs
        return f"{opening} {capital(shorter)} is {several(abs(saved), 'move')} shorter."
    return f"{opening} Both end with as many empty columns and cards in suit."


def _unexplained(view: View, worse: _Side, better: Sequence[Move]) -> str:
    """For when no count favours the better plan."""
    if facts := advantages(view, worse[1], better):
        return f"{capital(worse[0])} {clause(view, facts[0])}, but I expect less of the moves that it leaves."
    return "Both end with as many empty columns and cards in suit; the edge is in which cards lie open."


def why_this_plan(view: View, plans: Sequence[Weighed]) -> str:
    """`plans` are the coach's, best first."""
    if not plans:
        return _why_nothing(view)
    moves, chance = plans[0]
    if not view.unseen_cards():
        return f"Every card is in view, so no luck is left: this line wins in {several(len(moves), 'move')}."
    if len(plans) == 1:
        alone = "I see no other way to a new card"
        if moves[-1] == DEAL:
            alone = "No move that I can see turns a card, so only the deal is left"
        return f"{alone}. The chance of winning is {chance_text(chance)}."
    other, its_chance = plans[1]
    name, chances = plan_name(view, other, moves), _against(its_chance, chance)
    if as_good(chance, its_chance):
        return _level(
            view, f"{capital(name)} is as good: {chances}.", ("this plan", moves), ("that one", other)
        )
    opening = f"Next best is {name}: {chances}."
    if facts := advantages(view, moves, other):
        return _argued(view, opening, "This plan", facts)
    return f"{opening} {_unexplained(view, ('that plan', other), moves)}"


def _why_nothing(view: View) -> str:
    if view.status == "won":
        return "Every suit is finished."
    if not view.unseen_cards():
        return "Every card is in view, and no line that I tried clears the table."
    if view.stock:
        return "A deal needs every column filled, and I see no way to fill them."
    return "The stock is gone, and I see no way to uncover a face-down card."


def why_not_yours(view: View, best: Weighed, made: Sequence[Move], played: Weighed) -> str:
    """`made` are the player's moves, and `played` is those with the coach's way of going on from them."""
    (plan, chance), (line, its_chance) = best, played
    ours, theirs = chance_text(chance), chance_text(its_chance)
    if not plan:
        return (
            f"I saw no way forward, but you have a chance of {theirs}." if its_chance else _why_nothing(view)
        )
    if not view.unseen_cards():
        return _why_in_full_view(view, plan, made, its_chance)
    yours = capital(move_name(view, made[0]) if len(made) == 1 else plan_name(view, made, plan))
    way = "the best way on from there" if len(line) > len(made) else "your way", line
    if as_good(chance, its_chance):
        chances = _against(its_chance, chance)
        if len(line) > len(made) and before_reveal(view, line) == before_reveal(view, plan):
            return f"{yours} does no harm: you can still reach my plan's ending, and its chance of {ours}."
        rating = "is as good as" if as_good(its_chance, chance) else "beats"
        return _level(view, f"{yours} {rating} my plan: {chances}.", way, ("my plan", plan))
    if its_chance:
        most = "at best " * (len(line) > len(made))
        opening = f"{yours} leaves {most}a chance of {theirs}; my plan gives {ours}."
    else:
        opening = f"{yours} leaves no way to a new card that I can see; my plan gives {ours}."
    if facts := advantages(view, plan, line):
        return _argued(view, opening, "Mine", facts)
    return f"{opening} {_unexplained(view, way, plan)}"


def _why_in_full_view(view: View, win: Sequence[Move], made: Sequence[Move], its_chance: float) -> str:
    if its_chance:
        return "Every card is in view, and the game can still be won after that."
    opening = f"With every card in view, my line wins in {several(len(win), 'move')}."
    if len(made) > 1:
        return f"{opening} After your moves I find no win."
    return f"{opening} After {move_name(view, made[0])} I find no win{_in_the_way(view, win, made[0])}."


def _in_the_way(view: View, win: Sequence[Move], move: Move) -> str:
    """What the winning line does with the place that this move takes."""
    if not move.between_columns:
        return ""
    onto = view.columns[move.target].up
    for position, step in zip(positions_along(view, win), win, strict=False):
        if step.target == move.target:
            taken = f"covers the {label(onto[-1])}" if onto else "fills an empty column"
            return (
                f": it {taken}, where my line puts the {label(position.columns[step.source].up[-step.cards])}"
            )
        if step.source == move.target:
            return f": it covers the {label(onto[-1])}, which my line has to move"
    return ""


def verdict(plan: float, played: float, same: bool) -> str:
    """A few words on a player's moves, from the two chances. `same` says that they are the coach's own."""
    if same:
        return "Just what I would play."
    if not plan and not played:
        return "It makes no difference."
    if as_good(plan, played):
        return "As good as my plan." if as_good(played, plan) else "Better than my plan."
    if close_enough(plan, played):
        return "Good, and nearly the best."
    return "That costs a lot." if plan - played >= min(0.1, plan / 3) else "There is a better way."
