"""A list to choose from."""

from collections.abc import Collection, Sequence

from rich.cells import cell_len
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from eightsuits.tui.text import shown

# A name, or a name and the details that go under it.
Entry = str | tuple[str, str]


class Options(OptionList):
    """The chosen entry is marked with a sign as well as a colour."""

    DEFAULT_CSS = """
    Options, Options:focus { background: transparent; background-tint: transparent; color: white; }
    Options { height: auto; max-height: 100%; }
    Options > .option-list--option-disabled { color: white 55%; }
    """

    def __init__(
        self, entries: Sequence[Entry], chosen: int | None = 0, disabled: Collection[int] = ()
    ) -> None:
        super().__init__(markup=False, compact=True)
        self.show(entries, chosen, disabled)

    def show(self, entries: Sequence[Entry], chosen: int | None, disabled: Collection[int] = ()) -> None:
        parts = ([entry] if isinstance(entry, str) else entry for entry in entries)
        self._names = names = ["\n    ".join(map(shown, lines)) for lines in parts]
        self.set_options(Option(name, disabled=index in disabled) for index, name in enumerate(names))
        self.highlighted = chosen if names else None
        self._mark()

    @property
    def widest(self) -> int:
        return max(map(cell_len, self._names)) + len("> ")

    def watch_highlighted(self, highlighted: int | None) -> None:
        super().watch_highlighted(highlighted)
        self._mark()

    def _mark(self) -> None:
        for index, name in enumerate(self._names[: self.option_count]):
            prompt = ("> " if index == self.highlighted else "  ") + name
            if prompt != self.get_option_at_index(index).prompt:
                self.replace_option_prompt_at_index(index, prompt)
