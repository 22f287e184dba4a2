"""A moment of a review that is on show: what the player did and, once asked for, the better way."""

from dataclasses import dataclass, field

from eightsuits.language import dotted, msg
from eightsuits.table.messages.answers import Moment
from eightsuits.tui.stepper import Stepper


@dataclass
class ShownMoment:
    moment: Moment
    on_better: bool = False
    stepper: Stepper | None = field(init=False)

    def __post_init__(self) -> None:
        plan = self.moment.plan if self.on_better else self.moment.played
        self.stepper = Stepper(plan) if plan else None

    @property
    def hides_answer(self) -> bool:
        return not self.on_better and self.moment.plan is not None

    @property
    def can_step(self) -> bool:
        return bool(self.stepper and self.stepper.plan.moves)

    @property
    def better_name(self) -> str:
        return msg("The win") if self.moment.kind == "fine" else msg("Better")

    @property
    def lines(self) -> list[str]:
        """The reason comes with the better way, which it would give away."""
        moment, stepper = self.moment, self.stepper
        if not stepper:
            return [moment.words]
        side = self.better_name if self.on_better else msg("You played")
        if not stepper.at_first:
            return [dotted(side, stepper.place, stepper.stage), stepper.caption]
        if self.on_better:
            return [dotted(side, stepper.place), moment.words if moment.kind == "slip" else stepper.caption]
        return [
            moment.headline if moment.plan else moment.words,
            dotted(side, stepper.place),
            stepper.caption,
        ]
