"""A plan, one step at a time."""

from dataclasses import dataclass, field
from itertools import accumulate

from eightsuits.language import msg
from eightsuits.rules import Move
from eightsuits.table.messages.answers import Frame, Plan


@dataclass
class Stepper:
    """`first` is the step to start at, and the earliest that can be shown."""

    plan: Plan
    first: int = 0
    step: int = field(init=False)

    def __post_init__(self) -> None:
        self.step = self.first

    def go(self, by: int) -> None:
        self.step = min(max(self.step + by, self.first), len(self.plan.moves))

    @property
    def at_first(self) -> bool:
        return self.step == self.first

    @property
    def frame(self) -> Frame:
        return self.plan.frames[self.step]

    @property
    def move(self) -> Move | None:
        moves = self.plan.moves[self.step :]
        return Move(moves[0].source, moves[0].target, moves[0].cards) if moves else None

    @property
    def stage(self) -> str:
        stages = self.plan.stages
        ends = accumulate(stage.moves for stage in stages)
        return next((stage.label for stage, end in zip(stages, ends, strict=True) if self.step < end), "")

    @property
    def place(self) -> str:
        count = len(self.plan.moves)
        is_numbered = count > 1 and self.step < count
        return msg("Step {step} of {steps}", step=self.step + 1, steps=count) if is_numbered else ""

    @property
    def caption(self) -> str:
        return self.plan.steps[self.step] if self.move else msg("This is where it ends.")
