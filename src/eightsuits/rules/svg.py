"""A scene as an SVG picture. It has no ids or style sheet, which pictures in one notebook would share."""

from collections.abc import Iterator

from eightsuits.rules.cards import Card, label
from eightsuits.rules.scene import Scene

_WIDTH, _HEIGHT, _GAP = 50, 68, 8
_UP_STEP, _DOWN_STEP = 21, 14
_TOP_ROW, _COLUMNS = 32, 130
_FELT, _CHALK, _BACK, _PAPER, _RED, _BLACK = "#1d6148", "#e4f1ea", "#2f4a7d", "#fffdf7", "#c0222c", "#1b1b1f"


def svg(scene: Scene) -> str:
    width = _left(len(scene.columns))
    height = _COLUMNS + _HEIGHT + _GAP
    height += max(len(down) * _DOWN_STEP + max(len(up) - 1, 0) * _UP_STEP for down, up in scene.columns)
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}" font-family="sans-serif" role="img">',
            f"<title>{scene.title}</title>",
            f'<rect width="{width}" height="{height}" rx="8" fill="{_FELT}"/>',
            _text(_GAP, 21, scene.title, 14, _CHALK, "start"),
            *_top_row(scene),
            *_columns(scene),
            "</svg>",
        ]
    )


def _left(column: int) -> int:
    return _GAP + column * (_WIDTH + _GAP)


def _top_row(scene: Scene) -> Iterator[str]:
    if scene.stock:
        yield _back(_GAP, _TOP_ROW, None)
        yield _text(_GAP + _WIDTH // 2, _TOP_ROW + 40, str(len(scene.stock)), 17, _CHALK, "middle")
    else:
        yield _place(_GAP, _TOP_ROW)
    for column, top in enumerate(scene.foundations, len(scene.columns) - len(scene.foundations)):
        yield _face(_left(column), _TOP_ROW, top, covered=False)


def _columns(scene: Scene) -> Iterator[str]:
    for index, (down, up) in enumerate(scene.columns):
        x, y = _left(index), _COLUMNS
        yield _text(x + _WIDTH // 2, y - 7, str(index + 1), 12, _CHALK, "middle")
        if not up:
            yield _place(x, y)
        for hidden in down:
            yield _back(x, y, hidden)
            y += _DOWN_STEP
        for count, card in enumerate(up, 1):
            yield _face(x, y, card, covered=count < len(up))
            y += _UP_STEP


def _place(x: int, y: int) -> str:
    return _card(x, y, "none", "#6fa38d")


def _back(x: int, y: int, card: Card | None) -> str:
    name = _text(x + 5, y + 11, _name(card), 11, "#c3cfe8", "start") if card else ""
    return _card(x, y, _BACK, "#8fa3cc") + name


def _face(x: int, y: int, card: Card, covered: bool) -> str:
    ink = _RED if card[-1] in "HD" else _BLACK
    pip = "" if covered else _text(x + _WIDTH // 2, y + 56, _name(card)[-2:], 32, ink, "middle")
    return _card(x, y, _PAPER, "#8a8a85") + _text(x + 5, y + 16, _name(card), 16, ink, "start") + pip


def _name(card: Card) -> str:
    # The selector keeps the suit from being drawn as an emoji.
    return label(card) + "\ufe0e"


def _card(x: int, y: int, fill: str, edge: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{_WIDTH}" height="{_HEIGHT}" rx="5" fill="{fill}" stroke="{edge}"/>'


def _text(x: int, y: int, words: str, size: int, ink: str, anchor: str) -> str:
    return f'<text x="{x}" y="{y}" font-size="{size}" fill="{ink}" text-anchor="{anchor}">{words}</text>'
