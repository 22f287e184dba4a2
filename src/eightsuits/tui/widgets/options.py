"""A list to choose from."""

from collections.abc import Collection

from textual.widgets import OptionList
from textual.widgets.option_list import Option


class Options(OptionList):
    """The chosen entry is marked with a sign as well as a colour."""

    DEFAULT_CSS = """
    Options, Options:focus { background: transparent; background-tint: transparent; color: white; }
    Options { height: auto; max-height: 100%; text-wrap: nowrap; text-overflow: ellipsis; }
    Options > .option-list--option-disabled { color: white 55%; }
    """

    def __init__(self, names: list[str], chosen: int | None = 0, disabled: Collection[int] = ()) -> None:
        super().__init__(markup=False, compact=True)
        self.show(names, chosen, disabled)

    def show(self, names: list[str], chosen: int | None, disabled: Collection[int] = ()) -> None:
        self._names = names
        self.set_options(Option(name, disabled=index in disabled) for index, name in enumerate(names))
        self.highlighted = chosen if names else None
        self._mark()

    def watch_highlighted(self, highlighted: int | None) -> None:
        super().watch_highlighted(highlighted)
        self._mark()

    def _mark(self) -> None:
        for index, name in enumerate(self._names[: self.option_count]):
            prompt = ("> " if index == self.highlighted else "  ") + name
            if prompt != self.get_option_at_index(index).prompt:
                self.replace_option_prompt_at_index(index, prompt)
