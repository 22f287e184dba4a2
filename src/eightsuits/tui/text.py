"""Messages in the player's language, and text laid out by the cells that it fills."""

from collections.abc import Iterable

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from eightsuits.language.catalogue import Catalogue, system_catalogue

GAP = "  "
_CONSOLE = Console()
_catalogue = Catalogue()


def choose_language(ascii_only: bool) -> None:
    """The system's, unless the terminal could not show its letters."""
    global _catalogue
    _catalogue = Catalogue() if ascii_only else system_catalogue()


def shown(text: str) -> str:
    """The widgets call this. Anything else needs it only to measure or align a message."""
    return _catalogue.shown(text)


def padded(text: str, width: int) -> str:
    return text + " " * (width - cell_len(text))


def flowed(pieces: Iterable[Text], width: int) -> list[Text]:
    """Lines break between the pieces, and inside one only if it is longer than a line."""
    lines: list[Text] = []
    for piece in pieces:
        if lines and lines[-1].cell_len + len(GAP) + piece.cell_len <= width:
            lines[-1] = Text.assemble(lines[-1], GAP, piece)
        else:
            lines += piece.wrap(_CONSOLE, width) if piece.cell_len > width > 0 else [piece]
    return lines
