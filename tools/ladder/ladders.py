"""One kind's ladder so far: the deals that were found, their ratings, and which of them ship."""

import json
import math
import zlib
from collections import Counter
from collections.abc import Sequence
from itertools import count, pairwise
from pathlib import Path
from statistics import median

import numpy as np

from eightsuits.dealing.rated_deals import MEDIUM_FROM, RatedDeal, Scale, scale_file
from eightsuits.rules import GAMES, Variant
from ladder.ledger import Entry
from ladder.ratings import EVERYONE, Games, fit
from ladder.shuffles import ANY

KINDS = tuple(Variant.of(game, suits) for game in GAMES for suits in (4, 2, 1))
MAIN = {
    Variant.of("big-spider", 4): 2000,
    Variant.of("big-spider", 2): 2000,
    Variant.of("big-spider", 1): 2000,
    Variant.of("freds-spider", 4): 300,
    Variant.of("freds-spider", 2): 2000,
}
RUNG, LARGEST_STEP = 50, 100
_OTHERS = 100
# Points from a player, who then wins four games in five, two in three, and one in thirty.
_MOSTLY_WON, _OFTEN_WON, _SELDOM_WON = 250, 120, 600
_JOINED = 0.85  # the rest may be stray deals beyond a large step


def wanted(variant: Variant) -> int:
    return MAIN.get(variant, _OTHERS)


def rung_of(rating: float) -> int:
    """A rung is named by its lowest rating."""
    return int(rating // RUNG * RUNG)


class Ladder:
    def __init__(self, variant: Variant, ledger: Sequence[Entry]) -> None:
        self.variant = variant
        self.entries = [it for it in ledger if (it.game, it.suits) == (variant.game.id, variant.suits)]
        finds = [find for entry in self.entries for find in entry.finds]
        coach = dict(game for entry in self.entries for game in entry.coach_games)
        played = [[*find.played, find.source in coach] for find in finds]
        won = [[*find.won, coach.get(find.source, False)] for find in finds]
        games = Games(*np.array([played, won], np.int64).reshape(2, -1, len(EVERYONE)))
        self.ratings, ratings = fit(games)
        self.players: dict[str, int] = {
            name: round(rating)
            for name, rating in zip(EVERYONE, self.ratings, strict=True)
            if name != "coach" or coach
        }
        self.found = [
            RatedDeal(variant, round(rating), find.source, coach.get(find.source), find.key, find.win_code)
            for find, rating in zip(finds, ratings, strict=True)
        ]
        self.bottom = self._bottom()
        self.arranged_below = self._arranged_below()
        self.usable = [deal for deal in self.found if self.can_use(deal)]
        self._stretch = _longest_stretch(self.usable)
        self.deals, self.most_on_a_rung = _evened(self._stretch, wanted(variant))

    def can_use(self, deal: RatedDeal) -> bool:
        return deal.rating >= self.bottom and (deal.number is not None or deal.rating < self.arranged_below)

    @property
    def must_reach(self) -> int:
        """The lowest deal of a whole ladder is rated no higher than this."""
        if self.variant in MAIN:
            return self.players["naive"] - _OFTEN_WON
        return self.players["casual"] + RUNG

    @property
    def to_arrange(self) -> range:
        """The rungs that shuffles don't fill."""
        lowest = (
            self.bottom if self.variant in MAIN else max(self.bottom, rung_of(self.must_reach - _MOSTLY_WON))
        )
        return range(lowest, self.arranged_below, RUNG)

    @property
    def whole(self) -> bool:
        enough = len(self._stretch) >= max(wanted(self.variant), _JOINED * len(self.usable))
        return enough and self.deals[0].rating <= self.must_reach

    def _bottom(self) -> int:
        """Easier deals are left out, unless the game's usual shuffle is one."""
        unpicked = {find.source for entry in self.entries if entry.method == ANY for find in entry.finds}
        usual = median([deal.rating for deal in self.found if deal.source in unpicked] or [math.inf])
        return rung_of(min(self.players["naive"] - _MOSTLY_WON, self.players["casual"] - _MOSTLY_WON, usual))

    def _arranged_below(self) -> int:
        """Where shuffles begin to be enough, with no empty rung between there and the usual shuffle."""
        numbered = sorted(deal.rating for deal in self.found if deal.number)
        if self.variant.rarely_winnable or not numbered:
            return rung_of(self.players["expert"] + _SELDOM_WON)
        counts, rung = Counter(map(rung_of, numbered)), rung_of(numbered[len(numbered) // 4])
        while counts[rung - RUNG] >= max(wanted(self.variant) // 100, 1):
            rung -= RUNG
        return min(rung, MEDIUM_FROM) if self.variant in MAIN else rung

    def write(self, folder: Path) -> None:
        write_scale(Scale(self.players, tuple(self.deals)), scale_file(self.variant, folder))


def _longest_stretch(deals: Sequence[RatedDeal]) -> list[RatedDeal]:
    """The deals of the widest range of ratings that has no large step, in the order given."""
    ratings = sorted(deal.rating for deal in deals)
    if not ratings:
        return []
    breaks = [(low, high) for low, high in pairwise(ratings) if high - low > LARGEST_STEP]
    firsts, lasts = [ratings[0], *(high for _, high in breaks)], [*(low for low, _ in breaks), ratings[-1]]
    first, last = max(zip(firsts, lasts, strict=True), key=lambda ends: ends[1] - ends[0])
    return [deal for deal in deals if first <= deal.rating <= last]


def _evened(deals: Sequence[RatedDeal], least: int) -> tuple[list[RatedDeal], int]:
    """At least so many deals if there are, from the easiest, and the most that one rung needs to hold."""
    rungs: dict[int, list[RatedDeal]] = {}
    for deal in sorted(deals, key=lambda deal: (deal.number is None, deal.coach_wins is None)):
        rungs.setdefault(rung_of(deal.rating), []).append(deal)
    most = least
    if len(deals) >= least:
        most = next(n for n in count(1) if sum(min(len(rung), n) for rung in rungs.values()) >= least)
    kept = {deal for rung in rungs.values() for deal in rung[:most]}
    # Beside an empty rung, only the outermost deals may be close enough to bridge it.
    for low, high in pairwise(sorted(rungs)):
        if high - low > RUNG:
            kept |= {max(rungs[low], key=_by_rating), min(rungs[high], key=_by_rating)}
    return sorted(kept, key=_by_rating), most


def _by_rating(deal: RatedDeal) -> tuple[int, str]:
    return deal.rating, str(deal.source)


def write_scale(scale: Scale, path: Path) -> None:
    fields = {field: [getattr(deal, field) for deal in scale.deals] for field in RatedDeal._fields[1:]}
    # A block for each field, since each has its own characters. In the wins, repeats are only chance.
    parts = [f'"{name}":{_json(value)}' for name, value in {"players": scale.players, **fields}.items()]
    data = b""
    packer = zlib.compressobj(9, wbits=31, memLevel=9, strategy=zlib.Z_RLE)
    for before, part in zip("{" + "," * len(fields), parts, strict=True):
        data += packer.compress((before + part).encode()) + packer.flush(zlib.Z_BLOCK)
    partial = path.with_suffix(".partial")
    partial.write_bytes(data + packer.compress(b"}") + packer.flush())
    partial.replace(path)


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
