"""Messages to read."""

from textual.widgets import Static

from eightsuits.tui.text import shown


class Words(Static):
    """Each paragraph that is not empty starts a line. With `spaced`, a blank line comes between them."""

    def __init__(self, *paragraphs: str, id: str | None = None, spaced: bool = False) -> None:
        self._between = "\n\n" if spaced else "\n"
        super().__init__(self._joined(paragraphs), id=id, markup=False)

    def _joined(self, paragraphs: tuple[str, ...]) -> str:
        return self._between.join(map(shown, filter(None, paragraphs)))

    def show(self, *paragraphs: str) -> bool:
        """Whether they are new."""
        if is_new := (text := self._joined(paragraphs)) != self.content:
            self.update(text)
        return is_new
