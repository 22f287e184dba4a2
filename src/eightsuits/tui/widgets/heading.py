"""The two lines above the cards."""

from textual.widgets import Static

from eightsuits.table.messages.state import State
from eightsuits.words.numbers import clock


class Heading(Static):
    DEFAULT_CSS = "Heading { height: 2; background: $felt-edge; text-wrap: nowrap; text-overflow: ellipsis; }"

    def __init__(self) -> None:
        super().__init__(markup=False)

    def show(self, title: str, *figures: str) -> None:
        if (text := f"{title}\n{'  '.join(filter(None, figures))}") != self.content:
            self.update(text, layout=False)

    def show_game(self, state: State, seconds: float) -> None:
        self.show(
            f"{state.name} · {state.subtitle}",
            f"Score {state.score}" * state.settings.show_score,
            f"Moves {state.moves}",
            clock(seconds) * state.settings.show_clock,
            f"Can I still win? {state.outlook_answer}" * bool(state.outlook),
            f"Chance {state.chance_figure}" * bool(state.chance_figure),
            "Strict" * state.settings.strict,
        )
