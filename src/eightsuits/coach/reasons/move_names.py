"""Short names for moves and plans, to stand as the subject of a sentence."""

from collections.abc import Sequence

from eightsuits.rules import DEAL, FOUNDATION, Move, View
from eightsuits.rules.cards import label
from eightsuits.words.numbers import several
from eightsuits.words.plan_walk import before_reveal, shared_moves, turned_columns, with_stand_ins


def _card_and_place(view: View, move: Move) -> str:
    card = label(view.columns[move.source].up[-move.cards])
    if move.target == FOUNDATION:
        return f"the {card if view.variant.game.single_cards else 'finished suit'} on a foundation"
    onto = view.columns[move.target].up
    return f"the {card} " + (f"on the {label(onto[-1])}" if onto else f"in column {move.target + 1}")


def move_name(view: View, move: Move) -> str:
    return "dealing now" if move == DEAL else f"putting {_card_and_place(view, move)}"


def plan_name(view: View, plan: Sequence[Move], beside: Sequence[Move]) -> str:
    """A name that tells the plan from the one beside it: by how it ends or, failing that, where they part."""
    start, shared = with_stand_ins(view), min(shared_moves(plan, beside), len(plan) - 1)
    if plan[-1] == DEAL and (beside[-1] != DEAL or plan[shared] == DEAL):
        return "dealing now" if len(plan) == 1 else f"dealing after {several(len(plan) - 1, 'move')}"
    turned, others = (
        turned_columns(start, start.play_all(move for move in moves if move != DEAL))
        for moves in (plan, beside)
    )
    if turned and turned != others:
        return f"turning a card in column {turned[0] + 1}"
    there, move = before_reveal(view, plan[:shared]), plan[shared]
    name = _card_and_place(there, move)
    if any(
        other not in (DEAL, move) and _card_and_place(there, other) == name for other in beside[shared:][:1]
    ):
        name += f" from column {move.source + 1}"
    if shared:
        return f"putting {name} at step {shared + 1}"
    return f"putting {name}" if len(plan) == 1 else f"starting with {name}"
