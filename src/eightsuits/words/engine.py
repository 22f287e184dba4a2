"""Why the solver or the coach gives no answer, and what the solver says of a position."""

import sys

from eightsuits.words.numbers import several

LOG = "the browser's console" if sys.platform == "emscripten" else "eightsuits.log, in your data folder,"
_LOG = f"{LOG} has the cause."
FAILED = f"That could not be worked out. Try again; {_LOG}"
BUSY = "The solver and the coach have too much to do already. Try again in a moment."
TOO_SLOW = "That took too long, so the solver and the coach are being started again. Try again in a moment."
_EXCUSES = {
    "starting": "The {} is still getting ready. The first time, that takes about half a minute.",
    "missing": "The {} needs Numba, which is not installed here. The game goes on without it.",
    "crashed": f"The {{}} has stopped unexpectedly. Ask for a hint to start it again; {_LOG}",
}
_PEEKS = "The solver looks at the hidden cards to tell."
_OUTLOOKS = {
    "winnable": ("Yes", f"A win is known from here. {_PEEKS}"),
    "unwinnable": ("No", f"It is proved that no line wins from here. {_PEEKS}"),
    "searching": ("Not sure yet", f"Still looking. {_PEEKS}"),
    "unknown": ("Not sure", f"No win was found, and none is ruled out. {_PEEKS}"),
    "starting": ("Getting ready", _EXCUSES["starting"].format("solver")),
    "missing": ("No solver", _EXCUSES["missing"].format("solver")),
    "crashed": ("Solver stopped", _EXCUSES["crashed"].format("solver")),
}


def excuse(part: str, readiness: str) -> str:
    return _EXCUSES[readiness].format(part)


def needs_cards(unknown: int) -> str:
    return (
        f"The solver needs every card, and {unknown} {'is' if unknown == 1 else 'are'} still unknown. "
        "The coach needs only those that you can see."
    )


def outlook(name: str, unknown: int = 0) -> tuple[str, str]:
    """The answer to "Can I still win?", and what it means."""
    if name == "needs-cards":
        return f"{several(unknown, 'card')} unknown", needs_cards(unknown)
    return _OUTLOOKS[name]
