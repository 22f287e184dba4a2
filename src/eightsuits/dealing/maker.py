"""Making one deal of a level: a numbered shuffle if one turns up, and otherwise a built one."""

import random
import threading
from collections.abc import Iterator
from functools import cache
from itertools import chain, islice

import numpy as np

from eightsuits import coach
from eightsuits.dealing.arranged_deals import Arrangement, Group
from eightsuits.dealing.crowd_rates import Miss, Players, first_miss, random_mover_wins
from eightsuits.dealing.crowds import MAKERS
from eightsuits.dealing.levels import Span, Standard, check_level, required
from eightsuits.dealing.wins import coach_win, short_win
from eightsuits.dealing.work_slices import Pace
from eightsuits.formats.records import Record
from eightsuits.rules import Move, Position, Variant
from eightsuits.rules.deals import RANDOM_DEALS
from eightsuits.solver.packed import Packed, pack

FIRST_NUMBER = 100_001  # the numbers below are those that surveys and benchmarks use
_SHUFFLES = 4000
_CANDIDATE_SHUFFLES = 30
_ROUNDS, _SWAPS = 200, 80
# Careful makers must win a built hard deal now and then, or the coach would be tried on hopeless ones.
_SOMETIMES = 0.04


def fresh_deal(
    variant: Variant,
    level: str,
    *,
    seed: int | str | None = None,
    stop: threading.Event | None = None,
    rest: float = 0.0,
) -> Record:
    """A new deal of this level and a win, with `auto` collecting. The same seed gives the same deal.

    Raises CancelledError soon after `stop` is set. `rest` is the seconds to sleep for each second of work.
    """
    check_level(level)
    pace, variant = Pace(stop, rest), Variant(variant.game, variant.suits)
    pace.pause()
    source = random.SystemRandom() if seed is None else random.Random(f"{seed} {variant} {level}")
    return _Search(variant, level, np.random.default_rng(source.getrandbits(128)), pace).run()


@cache
def warm_up() -> None:
    """Compile the kernels, or load them from disk."""
    coach.warm_up()
    rng = np.random.default_rng(0)
    players, arrangement = Players(MAKERS.casual, rng), Arrangement(Variant.of("spiderette"), rng)
    arrangement.improve([Group(players, 1, 1, 1)], 1, Pace())
    players.wins(arrangement.deal, 1)
    random_mover_wins(arrangement.deal, rng)


class _Search:
    def __init__(self, variant: Variant, level: str, rng: np.random.Generator, pace: Pace) -> None:
        self.variant, self.standard, self.rng, self.pace = variant, required(variant, level), rng, pace
        self.casual, self.careful = Players(MAKERS.casual, rng), Players(MAKERS.careful, rng)

    def run(self) -> Record:
        candidates = enumerate(chain(islice(self._shuffles(), _CANDIDATE_SHUFFLES), self._built()))
        while True:
            tried, record = next(candidates)
            # In a few games nearly every easy deal can be won by chance. A real shuffle then has to do.
            excused = record.deal is not None and tried >= _CANDIDATE_SHUFFLES // 2
            if not excused and random_mover_wins(pack(record.start), self.rng):
                continue
            if known := self._win_without_peeking(record.start):
                return Record(record.start, short_win(record.start, known, self.pace), record.deal)

    def _win_without_peeking(self, start: Position) -> tuple[Move, ...] | None:
        if self.standard.coach_wins:
            return coach_win(start, self.pace)
        deal = pack(start)
        return next((moves for moves, won in (self.careful.play(deal) for _ in range(50)) if won), None)

    def _shuffles(self) -> Iterator[Record]:
        """The numbered deals, among those tried, on which the makers meet the standard."""
        for _ in range(_SHUFFLES if self._shuffles_may_do() else 0):
            record = Record.numbered(self.variant, int(self.rng.integers(FIRST_NUMBER, RANDOM_DEALS)))
            if not self._miss(pack(record.start), self.standard):
                yield record
            self.pace.pause()

    def _shuffles_may_do(self) -> bool:
        """With four suits and more than one deck, model players finish whole suits too seldom."""
        game = self.variant.game
        seldom_won = self.variant.suits == 4 and game.decks > 1 and not game.single_cards
        return not self.variant.rarely_winnable and (self.standard.coach_wins or not seldom_won)

    def _miss(self, deal: Packed, standard: Standard) -> Miss | None:
        return first_miss(deal, [(self.casual, standard.casual), (self.careful, standard.careful)])

    def _built(self) -> Iterator[Record]:
        standard = self.standard
        if standard.coach_wins:
            standard = standard._replace(careful=Span(_SOMETIMES, standard.careful.high))
        while True:
            arrangement = Arrangement(self.variant, self.rng)
            for done in range(_ROUNDS):
                if not (miss := self._miss(arrangement.deal, standard)):
                    yield Record(arrangement.start())
                    break
                arrangement.improve(self._panel(arrangement.deal, miss, done), _SWAPS, self.pace)

    def _panel(self, deal: Packed, miss: Miss, rounds_done: int) -> list[Group]:
        """The players to arrange the deal for, or against, so as to mend the miss."""
        casual, careful = self.casual, self.careful
        if miss == Miss(casual, too_many=False):
            return [Group(casual, min(16 + rounds_done, 64), win=min(40 + 2 * rounds_done, 140), disorder=1)]
        if miss.too_many and self.standard.coach_wins:
            return [Group(miss.players, 8, win=-40, disorder=-1)]
        if not miss.too_many and not casual.wins(deal, 16):
            # What helps casual players helps careful ones, and their games take a fifth of the time.
            return [Group(casual, 16, win=0, disorder=1)]
        if self.standard.coach_wins:
            return [Group(careful, 8, win=40, disorder=1)]
        return [Group(casual, 12, win=-150, disorder=-1), Group(careful, 12, win=150, disorder=1)]
