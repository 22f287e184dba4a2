"""The one thought that explains a plan, or a player's moves beside it."""

from collections.abc import Sequence

from eightsuits.coach.endings import all_in_view
from eightsuits.coach.reasons.captions import captions, first_step
from eightsuits.coach.reasons.claims import MISSED, RUNNER_UP, WHY, worded
from eightsuits.coach.reasons.facts import Fact, advantages
from eightsuits.coach.reasons.purposes import only_fills
from eightsuits.language import msg, plural, sentences
from eightsuits.rules import DEAL, Move, Position, View
from eightsuits.words.chances import as_good, close_enough
from eightsuits.words.plan_walk import before_reveal, positions_along, turned_columns

# A plan's moves, and the chance of a win after them.
Weighed = tuple[Sequence[Move], float]
_MOST_WORDS = 25


def edge_of(view: View, plans: Sequence[Weighed]) -> Fact | None:
    """What the first plan has over the second, if that one is worse and starts with another move."""
    if len(plans) < 2:
        return None
    (moves, chance), (other, its_chance) = plans[:2]
    if as_good(chance, its_chance) or moves[0] == other[0]:
        return None
    return next(iter(advantages(view, moves, other)), None)


def runner_up_label(edge: Fact, other: Sequence[Move]) -> str:
    """Empty unless a player can see the difference."""
    if edge.kind not in RUNNER_UP:
        return ""
    return msg("Next best is to deal now") if other[0] == DEAL else worded(RUNNER_UP[edge.kind], edge)


def why_this_plan(view: View, moves: Sequence[Move], edge: Fact | None = None) -> str:
    """A large gain speaks for itself. Failing that, the `edge` over the runner-up does, or a small gain."""
    if not moves:
        return _why_nothing(view)
    positions = positions_along(view, moves)
    if positions[-1].won:
        return msg("Every card is in view, so I can see all the way to the end.")
    if moves[0] == DEAL:
        if len(view.legal) == 1:
            return msg("No card can move, so it is time for new ones.")
        return msg("I see no move that is worth making first.")
    if only_fills(view, moves):
        return msg("You can't deal while a column is empty.")
    is_plain = view.variant.suits == 1 and DEAL not in moves  # with one suit, a single join is no news
    gains = [fact for fact in advantages(view, moves, ()) if not (is_plain and fact.is_one_join)]
    large = [fact for fact in gains if fact.kind in ("suit", "gaps")]
    # An edge in runs may be one that the plan only keeps, which would not explain its moves.
    deciding = [edge] if edge and edge.kind not in ("run", "joins", "order") else []
    for fact in (*large, *deciding, *gains):
        if fact.kind == "joins" and DEAL in moves:
            return msg("Join what you can now, before the deal covers things up.")
        if fact.kind == "joins" and not fact.is_one_join:
            return msg("The longer your runs, the more cards you can move at once.")
        if fact.kind in WHY:
            return worded(WHY[fact.kind], fact)
    if DEAL in moves:
        return msg("I like your chances better with the cards laid out this way.")
    turned = turned_columns(positions[0], positions[-1])
    return _why_turn(view, positions[-1], turned[0]) if turned else msg("It is the best that I can see.")


def why_this_step(view: View, moves: Sequence[Move], made: int, why: str, runner_up: str = "") -> str:
    """Of the move after `made`. The plan's own `why` is told once, at its start, if there is room."""
    if made:
        return (
            msg("The plan's moves are made, so now deal.")
            if moves[made] == DEAL
            else captions(view, moves)[made]
        )
    if sum(move != DEAL for move in moves) < 2 or only_fills(view, moves):
        return why
    both = sentences(first := first_step(view, moves), why)
    return both if len(both.split()) + len(runner_up.split()) <= _MOST_WORDS else first


def _why_turn(view: View, end: Position, column: int) -> str:
    if sum(not up for _, up in end.columns) < sum(not up for _, up in view.columns):
        return msg("It uses up an empty column, but a new card is worth that.")
    if view.columns[column].down == 1:
        return msg("It is the last face-down card there, so you may soon empty that column.")
    return msg("Each card that you turn gives you more to play with.")


def _why_nothing(view: View) -> str:
    if view.status == "won":
        return msg("Every suit is finished.")
    if view.status == "lost":
        return msg("No card can move, and you can't deal.")
    if all_in_view(view):
        return msg("Every card is in view, and nothing that I tried clears the table.")
    if view.stock:
        return msg("A deal needs every column filled, and I see no way to fill them.")
    return msg("The stock is gone, and I see no way to reach a face-down card.")


def why_not_yours(view: View, best: Weighed, made: Sequence[Move], played: Weighed) -> str:
    """`made` are the player's moves, and `played` is those with the coach's way of going on from them."""
    (plan, chance), (line, its_chance) = best, played
    if not plan:
        return msg("I saw no way forward, but you found one.") if its_chance else _why_nothing(view)
    if all_in_view(view):
        if its_chance:
            return msg("Every card is in view, and you can still win.")
        return plural(
            "There was a win in {n} move, and after this I find none.",
            "There was a win in {n} moves, and after this I find none.",
            len(plan),
        )
    if not as_good(its_chance, chance):
        return msg("Your way gives a better chance than any that I found.")
    if as_good(chance, its_chance):
        if len(line) > len(made) and before_reveal(view, line) == before_reveal(view, plan):
            return msg("No harm done: you can still get to where my plan ends.")
        return msg("Your way and mine give about the same chance.")
    if not its_chance:
        return msg("After this I see no way to a new card.")
    if facts := advantages(view, plan, line):
        return worded(MISSED[facts[0].kind], facts[0])
    return msg("It is hard to see on the table, but I like another plan's chances better.")


def verdict(plan: float, played: float, same: bool) -> str:
    """A few words on a player's moves, from the two chances. `same` says that they are the coach's own."""
    if same:
        return msg("Just what I would play.")
    if not plan and not played:
        return msg("It makes no difference.")
    if as_good(plan, played):
        return msg("As good as my plan.") if as_good(played, plan) else msg("Better than my plan.")
    if close_enough(plan, played):
        return msg("Good, and nearly the best.")
    return msg("That costs a lot.") if plan - played >= min(0.1, plan / 3) else msg("There is a better way.")
