"""A plan, one step at a time, in the terminal."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from eightsuits.rules import Move
from eightsuits.table.messages.answers import Adviser, Frame, Hint, Plan
from eightsuits.tui.widgets.keys import Key


def hint_text(hint: Hint) -> str:
    who = f"{hint.adviser} ({hint.sees})" if hint.sees else hint.adviser
    chance = f"{hint.chance_words}." * bool(hint.chance_words)
    return " ".join(filter(None, (f"{who}:", hint.reason, hint.why, chance, hint.caution)))


@dataclass
class Stepper:
    """`first` is the step to start at, and the earliest that can be shown."""

    words: str
    plan: Plan | None
    first: int = 0
    adviser: Adviser | None = None  # whose plan it is, if it can be played
    hint_id: str | None = None
    choices: Sequence[Key] = ()
    step: int = field(init=False)

    def __post_init__(self) -> None:
        self.step = self.first

    def go(self, by: int) -> None:
        self.step = min(max(self.step + by, self.first), len(self.plan.moves) if self.plan else 0)

    @property
    def has_steps(self) -> bool:
        return bool(self.plan and self.plan.moves)

    @property
    def keys(self) -> list[Key]:
        steps = [Key("left_square_bracket", "Step back"), Key("right_square_bracket", "Step on")]
        playing = [Key("p", "Play it"), Key("P", "Play all")] * bool(self.adviser)
        return [*steps, *playing, Key("escape", "Close")] * self.has_steps + [*self.choices]

    @property
    def frame(self) -> Frame | None:
        return self.plan.frames[self.step] if self.plan else None

    @property
    def move(self) -> Move | None:
        moves = self.plan.moves[self.step :] if self.plan else []
        return Move(moves[0].source, moves[0].target, moves[0].cards) if moves else None

    @property
    def text(self) -> str:
        if not self.plan or not self.plan.moves:
            return self.words
        count, stages = len(self.plan.moves), self.plan.stages
        ends = accumulate(stage.moves for stage in stages)
        stage = next(
            (f" ({stage.label})" for stage, end in zip(stages, ends, strict=True) if self.step < end), ""
        )
        caption = (
            f"Step {self.step + 1} of {count}{stage}: {self.plan.steps[self.step]}"
            if self.step < count
            else "This is where the plan ends."
        )
        # The words make way for the cards once they have been read.
        return "\n".join([self.words] * (self.step == 0) + [caption])
