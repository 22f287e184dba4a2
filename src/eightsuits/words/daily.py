"""The daily deal in words."""

from eightsuits.words.numbers import several


def streak(days: int) -> str:
    return (
        f"Your streak: {several(days, 'day')} won in a row."
        if days
        else "Win today's deal to start a streak."
    )


def result(
    day: str,
    suits: int,
    won: bool,
    unaided: bool,
    finished: int,
    progress: str,
    par: tuple[bool, int, int] | None,
    days: int,
) -> str:
    """`par` is whether the coach won, its moves and its finished suits. Nothing here gives a card away."""
    outcome = f"Won{' unaided' * unaided}" if won else f"{finished} of 8 suits"
    lines = [f"Eightsuits daily {day}, {several(suits, 'suit')}", f"{outcome}: {progress}"]
    if par:
        lines.append(f"Par: {several(par[1], 'move')}" if par[0] else f"Par: {par[2]} of 8 suits")
    return "\n".join(lines + [f"Streak: {several(days, 'day')}"] * (days > 1))
