"""The next step for a player who keeps winning, or keeps losing."""

import heapq
from collections.abc import Iterable

from eightsuits.play.tally import Result, Tally
from eightsuits.rules import Variant
from eightsuits.solver.answers import Level
from eightsuits.table.answers import Experience, Suggestion
from eightsuits.words import deals as words

RUN = 3
Rung = tuple[int, Level | None]
FIRST_DEALS: dict[Experience, Rung] = {
    "new-to-spider": (1, Level.EASY),
    "knows-spider": (2, Level.EASY),
    "plays-four-suits": (4, Level.MEDIUM),
}


def _harder(variant: Variant, level: Level | None) -> Rung | None:
    if variant.suits == 1 or (variant.suits == 2 and level in (Level.HARD, None)):
        return variant.suits * 2, Level.EASY
    if level == Level.HARD:
        return None if variant.rarely_winnable else (4, None)
    return (variant.suits, Level.MEDIUM if level == Level.EASY else Level.HARD) if level else None


def _easier(variant: Variant, level: Level | None) -> Rung | None:
    if level == Level.EASY:
        return (variant.suits // 2, level) if variant.suits > 1 else None
    return variant.suits, Level.MEDIUM if level == Level.HARD else Level.EASY


def suggestion(tallies: Iterable[Tally]) -> Suggestion | None:
    """If the last games were all of one kind, ended the same way, and no other was begun."""
    own = [tally for tally in tallies if tally.counts and not tally.daily and tally.started is not None]
    ended = (tally for tally in own if tally.result and not tally.played_for)
    latest = heapq.nlargest(RUN, ended, key=lambda tally: tally.ended or 0)
    if len(latest) < RUN or len({(t.game, t.suits, t.level, t.measured, t.result) for t in latest}) > 1:
        return None
    last = latest[0]
    begun_since = (t for t in own if t.result is None and (t.started or 0) >= (last.ended or 0))
    if any((t.slot, t.level) != (last.slot, last.level) for t in begun_since):
        return None
    # The old levels say nothing of a player, so a game at one stands for any shuffle.
    variant, level, won = (
        Variant.of(last.game, last.suits),
        last.level if last.measured else None,
        last.result == Result.WON,
    )
    if not (rung := (_harder if won else _easier)(variant, level)):
        return None
    return Suggestion(last.game, *rung, words.run_of(won, RUN), words.try_next(*rung))
