"""Cards in character cells: a small one is a label, and a big one is boxed."""

from typing import NamedTuple

from textual.geometry import Size

from eightsuits.rules.cards import SYMBOLS, Card
from eightsuits.table.messages.answers import Column
from eightsuits.tui.board.folds import BACK, Row, rows_of

BACK_STYLE, GAP_STYLE, MARK_STYLE = "#a9c8f0 on #24457f", "#b5c4bc", "bold #ffff00"
_INK = {"S": "#000000", "C": "#000000", "H": "#c40000", "D": "#c40000"}
_FOUR_INKS = _INK | {"C": "#005f00", "D": "#0000d7"}


class CardSize(NamedTuple):
    """`pitch` is from one column to the next. A card with a `height` of 1 has no box."""

    pitch: int
    width: int
    height: int


class Line(NamedTuple):
    """A line of a column. The marks go beside the `named` line of each row."""

    text: str
    row: Row
    named: bool = True


def card_size(terminal: Size, columns: int) -> CardSize:
    """It goes by the whole terminal, so that the cards keep their size as messages come and go."""
    pitch = terminal.width // columns
    if pitch >= 15 and terminal.height >= 50:
        return CardSize(15, 11, 7)
    if pitch >= 9 and terminal.height >= 34:
        return CardSize(min(pitch, 12), 9 if pitch >= 11 else 7, 5)
    return CardSize(max(min(pitch, 10), 6), 5 if pitch >= 7 else 4, 1)


def face_style(card: Card, four_colours: bool, dim: bool = False) -> str:
    ink = (_FOUR_INKS if four_colours else _INK).get(card[-1], "#5f5f5f")
    return f"bold {ink} on {'#c6c6c6' if dim else '#ffffff'}"


def box(inside: list[str], width: int, title: str = "") -> list[str]:
    edge = width - 2
    return [f"╭{title:─<{edge}}╮", *(f"│{text:^{edge}}│" for text in inside), f"╰{'─' * edge}╯"]


def lines_of(column: Column, room: int, size: CardSize) -> list[Line]:
    if not (column.down or column.up):
        gap = box([""] * (size.height - 2), size.width) if size.height > 1 else ["_" * size.width]
        return [Line(text, Row("", 0), index == len(gap) // 2) for index, text in enumerate(gap)][:room]
    if size.height > 1:
        return _boxed(column, room, size)
    rows = rows_of(column, room, size.width)
    return [Line(row.text.center(size.width, BACK if row.text == BACK else " "), row) for row in rows]


def _boxed(column: Column, room: int, size: CardSize) -> list[Line]:
    """As it grows, a column gives up its second lines, its backs and its open card's body, then folds."""
    edge, body = size.width - 2, size.height - 1
    roomy = column.down + 2 * (len(column.up) - 1) + size.height <= room
    body = max(min(body, room - bool(column.down) - len(column.up)), 0)
    rows, lines = rows_of(column, room - body, edge), []
    for row in rows:
        if roomy and row.faces:
            lines += [Line(f"╭{'─' * edge}╮", row, False), Line(f"│{row.text:<{edge}}│", row)]
        else:
            lines.append(Line(f"╭{row.text:{'─' if row.faces else BACK}<{edge}}╮", row))
    last = rows[-1]
    if rest := body - bool(roomy and last.faces):
        inside = ["" if last.faces else BACK * edge] * (rest - 1)
        if last.faces and rest > 2:
            inside[(body - 1) // 2 - roomy] = SYMBOLS.get(last.faces[0][-1], "?")
            inside[-1] = last.text.rjust(edge)
        lines += [Line(text, last, False) for text in box(inside, size.width)[1:]]
    return lines
