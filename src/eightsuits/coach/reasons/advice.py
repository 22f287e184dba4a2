"""Weighed plans, put into words."""

from collections.abc import Sequence

from eightsuits.coach.answers import Advice, Alternative
from eightsuits.coach.reasons.captions import captions
from eightsuits.coach.reasons.purposes import purpose_of
from eightsuits.coach.reasons.stages import stages
from eightsuits.coach.reasons.why import Weighed, edge_of, runner_up_label, why_this_plan
from eightsuits.rules import View


def advice_from(view: View, found: Sequence[Weighed]) -> Advice:
    """For the first of these plans, which come best first."""
    moves, chance = found[0] if found else ((), float(view.status == "won"))
    purpose, edge = purpose_of(view, moves), edge_of(view, found)
    return Advice(
        moves=tuple(moves),
        reason=purpose.reason,
        chance=chance,
        why=why_this_plan(view, moves, edge),
        steps=captions(view, moves),
        alternatives=tuple(
            Alternative(tuple(it), odds, purpose_of(view, it).reason) for it, odds in found[1:]
        ),
        stages=stages(view, moves),
        headline=purpose.headline,
        runner_up=runner_up_label(edge, found[1][0]) if edge else "",
    )
