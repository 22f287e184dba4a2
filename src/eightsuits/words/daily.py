"""The daily deal in words."""

from eightsuits.language import in_lines, msg, plural


def streak(days: int) -> str:
    return (
        plural("Your streak: {n} day won in a row.", "Your streak: {n} days won in a row.", days)
        if days
        else msg("Win today's deal to start a streak.")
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
    title = plural("Eightsuits daily {day}, {n} suit", "Eightsuits daily {day}, {n} suits", suits, day=day)
    if not won:
        outcome = msg("{finished} of 8 suits: {figures}", finished=finished, figures=progress)
    elif unaided:
        outcome = msg("Won unaided: {figures}", figures=progress)
    else:
        outcome = msg("Won: {figures}", figures=progress)
    run = plural("Streak: {n} day", "Streak: {n} days", days) if days > 1 else None
    return in_lines(title, outcome, _par(*par) if par else None, run)


def _par(won: bool, moves: int, finished: int) -> str:
    if won:
        return plural("Par: {n} move", "Par: {n} moves", moves)
    return msg("Par: {finished} of 8 suits", finished=finished)
