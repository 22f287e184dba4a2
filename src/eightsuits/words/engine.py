"""Why the solver or the coach gives no answer, and what the solver says of a position."""

import sys

from eightsuits.language import msg, plural, sentences

SEE_THE_LOG = (
    msg("The browser's console has the cause.")
    if sys.platform == "emscripten"
    else msg("The cause is in eightsuits.log, in your data folder.")
)
FAILED = sentences(msg("That could not be worked out. Try again."), SEE_THE_LOG)
BUSY = msg("The solver and the coach have too much to do already. Try again in a moment.")
TOO_SLOW = msg(
    "That took too long, so the solver and the coach are being started again. Try again in a moment."
)
_EXCUSES = {
    "solver": {
        "starting": msg("The solver is still getting ready. The first time, that takes about half a minute."),
        "missing": msg("The solver needs Numba, which is not installed here. The game goes on without it."),
        "crashed": sentences(
            msg("The solver has stopped unexpectedly. Ask for a hint to start it again."), SEE_THE_LOG
        ),
    },
    "coach": {
        "starting": msg("The coach is still getting ready. The first time, that takes about half a minute."),
        "missing": msg("The coach needs Numba, which is not installed here. The game goes on without it."),
        "crashed": sentences(
            msg("The coach has stopped unexpectedly. Ask for a hint to start it again."), SEE_THE_LOG
        ),
    },
}
_PEEKS = msg("The solver looks at the hidden cards to tell.")
_OUTLOOKS = {
    "winnable": (msg("Yes"), sentences(msg("A win is known from here."), _PEEKS)),
    "unwinnable": (msg("No"), sentences(msg("It is proved that no line wins from here."), _PEEKS)),
    "searching": (msg("Not sure yet"), sentences(msg("Still looking."), _PEEKS)),
    "unknown": (msg("Not sure"), sentences(msg("No win was found, and none is ruled out."), _PEEKS)),
    "starting": (msg("Getting ready"), _EXCUSES["solver"]["starting"]),
    "missing": (msg("No solver"), _EXCUSES["solver"]["missing"]),
    "crashed": (msg("Solver stopped"), _EXCUSES["solver"]["crashed"]),
}


def excuse(part: str, readiness: str) -> str:
    return _EXCUSES[part][readiness]


def needs_cards(unknown: int) -> str:
    return plural(
        "The solver needs every card, and {n} is still unknown. The coach needs only those that you can see.",
        "The solver needs every card, and {n} are still unknown. "
        "The coach needs only those that you can see.",
        unknown,
    )


def outlook(name: str, unknown: int = 0) -> tuple[str, str]:
    """The answer to "Can I still win?", and what it means."""
    if name == "needs-cards":
        return plural("{n} card unknown", "{n} cards unknown", unknown), needs_cards(unknown)
    return _OUTLOOKS[name]
