"""The jobs that would do most for a ladder in one round of the search."""

import random
from collections import Counter
from collections.abc import Iterator
from statistics import fmean, median
from typing import NamedTuple

from eightsuits.rules import Variant
from ladder.jobs import Arranging, CoachGame, Job, Screening
from ladder.ladders import RUNG, Ladder, rung_of, wanted
from ladder.ledger import ARRANGE, COACH
from ladder.shuffles import SCREENS

FIRST_NUMBER = 1_000_001  # surveys, benchmarks and the report use lower ones


class Seconds(NamedTuple):
    screening: float = 0
    arranging: float = 0
    coach: float = 0


# For each round, once a ladder is whole. The coach plays only the kinds that can have a daily deal.
_SHARES = {
    Variant.of("big-spider", 4): Seconds(16, 30, 20),
    Variant.of("big-spider", 2): Seconds(1, 1, 12),
    Variant.of("big-spider", 1): Seconds(1, 0, 8),
    Variant.of("freds-spider", 4): Seconds(0, 1, 6),
    Variant.of("freds-spider", 2): Seconds(1, 1, 14),
    Variant.of("freds-spider", 1): Seconds(1, 0, 4),
}
_SECONDS_A_SHUFFLE, _SECONDS_TO_MEASURE = 1e-4, 0.2
_COSTLY = 5
_BENEFIT_OF_DOUBT = 10  # keeps a screen in use after a few unlucky jobs


def plan(ladder: Ladder) -> list[Job]:
    seconds = _SHARES.get(ladder.variant, Seconds())
    if not ladder.whole:
        missing = max(wanted(ladder.variant) - len(ladder.usable), 0)
        seconds = Seconds(2 + min(missing / 10, 40), 12)
    first, jobs = max([FIRST_NUMBER, *(entry.next_number for entry in ladder.entries)]), list[Job]()
    for screen in _screens(ladder, 0 if ladder.variant.rarely_winnable else seconds.screening):
        jobs.append(screening := Screening(ladder.variant, ladder.ratings, first, screen))
        first = screening.next_number
    # Nothing is arranged until it is known how far the shuffles reach.
    for rung in _rungs(ladder, seconds.arranging) if ladder.entries or not jobs else ():
        jobs.append(arranging := Arranging(ladder.variant, ladder.ratings, first, rung + RUNG))
        first = arranging.next_number
    sources = _for_coach(ladder, seconds.coach)
    return jobs + [CoachGame(ladder.variant, source) for source in sources]


def _screens(ladder: Ladder, seconds: float) -> Iterator[str]:
    """Each affordable screen once, and then each by how fast it has found deals for the emptier rungs."""
    counts = Counter(rung_of(deal.rating) for deal in ladder.usable)
    worth = {
        deal.source: 1 / count - 1 / (ladder.most_on_a_rung + 1)
        for deal in ladder.usable
        if (count := counts[rung_of(deal.rating)]) <= ladder.most_on_a_rung
    }
    costs, weights = {}, []
    for name, screen in SCREENS.items():
        if past := [entry for entry in ladder.entries if entry.method == name]:
            costs[name] = fmean(entry.seconds for entry in past)
            gain = sum(worth.get(find.source, 0) for entry in past for find in entry.finds)
            rate = (gain + _BENEFIT_OF_DOUBT / wanted(ladder.variant)) / len(past) / costs[name]
            weights.append(rate**2 / costs[name])
        elif _SECONDS_TO_MEASURE + screen.shuffles * _SECONDS_A_SHUFFLE < seconds / 4:
            yield name
    rng = random.Random(len(ladder.entries))
    while costs and seconds > 0:
        [name] = rng.choices(list(costs), weights)
        seconds -= costs[name]
        yield name


def _rungs(ladder: Ladder, seconds: float) -> Iterator[int]:
    """The rungs to arrange a deal for: the emptier and the cheaper first."""
    counts = Counter(rung_of(deal.rating) for deal in ladder.usable)
    ratings, past = {deal.source: deal.rating for deal in ladder.found}, []
    for entry in ladder.entries:
        for reached in (ratings[find.source] for find in entry.finds if entry.method == ARRANGE):
            past.append((reached, entry.seconds))
            # A miss counts as a deal, or a rung that is out of reach would take all the time.
            if entry.aim is not None and reached > entry.aim + RUNG and entry.seconds > _COSTLY:
                counts[rung_of(entry.aim - 1)] += 1
    costs = {
        rung: fmean([took for _, took in sorted(past, key=lambda job: abs(job[0] - rung))[:7]] or [1])
        for rung in ladder.to_arrange
    }
    while seconds > 0 and (short := [rung for rung in costs if counts[rung] < ladder.most_on_a_rung]):
        rung = min(reversed(short), key=lambda rung: (counts[rung] + 0.2) * costs[rung] ** 0.5)
        seconds -= costs[rung]
        counts[rung] += 1
        yield rung


def _for_coach(ladder: Ladder, seconds: float) -> Iterator[int | str]:
    """Deals that it has not played, from the rungs where it has played fewest."""
    cost = median([entry.seconds for entry in ladder.entries if entry.method == COACH] or [2])
    played = Counter(rung_of(deal.rating) for deal in ladder.deals if deal.coach_wins is not None)
    waiting = [deal for deal in ladder.deals if deal.coach_wins is None]
    random.Random(len(waiting)).shuffle(waiting)
    for _ in range(min(round(seconds / cost), len(waiting))):
        waiting.remove(deal := min(waiting, key=lambda deal: played[rung_of(deal.rating)]))
        played[rung_of(deal.rating)] += 1
        yield deal.source
