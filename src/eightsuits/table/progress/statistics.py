"""The player's statistics. A game counts from its first move, and has one result."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import accumulate, compress, groupby
from operator import attrgetter
from statistics import fmean

from eightsuits.language import msg, sentences
from eightsuits.play.tally import Tally
from eightsuits.rules import GAMES, Game
from eightsuits.solver.answers import LEVELS
from eightsuits.table.messages.answers import ChartPoint, Figures, Statistics
from eightsuits.table.modes import mode_of
from eightsuits.table.modes.mode import Group
from eightsuits.words import statistics as words
from eightsuits.words.deals import level_name
from eightsuits.words.numbers import clock, percent

_CHART_POINTS = 60
_RECENT, _LATEST = 20, 5  # games in a running mean: of wins, and of figures that vary less
_GROUPS = [
    *map(Group, (*LEVELS, None)),
    Group(is_daily=True),
    *(Group(level, is_old=True) for level in LEVELS),
]


def statistics(tallies: Iterable[Tally]) -> Statistics:
    """One entry for each game and suit count that has been played, and one for each of its levels."""
    kinds = defaultdict(list)
    for tally in tallies:
        if tally.tag.counts and tally.course.started is not None:
            kinds[tally.cards.game, tally.cards.suits].append(tally)
    games, levels, has_old = [], [], False
    for kind in sorted(kinds, key=lambda kind: (list(GAMES).index(kind[0]), -kind[1])):
        games.append(_figures(*kind, kinds[kind]))
        by_level = defaultdict(list)
        for tally in kinds[kind]:
            by_level[mode_of(tally).group].append(tally)
        levels += [_figures(*kind, by_level[group], _name(group)) for group in _GROUPS if group in by_level]
        has_old |= any(group.is_old for group in by_level)
    return Statistics(
        games, levels, words.HEADINGS, sentences(words.NOTE, words.OLD_LEVELS if has_old else None)
    )


def _name(group: Group) -> str:
    return words.DAILY if group.is_daily else level_name(group.level, measured=not group.is_old)


def _figures(game: str, suits: int, tallies: list[Tally], level: str | None = None) -> Figures:
    ended = sorted(filter(attrgetter("outcome.result"), tallies), key=attrgetter("outcome.ended"))
    results = [tally.outcome.result == "won" for tally in ended]
    wins = list(compress(ended, results))
    own = [tally.outcome for tally in wins if not tally.aid.played_for]
    streaks = [len(list(run)) for won, run in groupby(results) if won]
    figures = Figures(
        game=game,
        level=level,
        name=GAMES[game].name,
        suits=suits,
        played=len(tallies),
        won=len(wins),
        lost=len(ended) - len(wins),
        won_unaided=sum(bool(tally.outcome.clean) for tally in wins),
        win_rate=len(wins) / len(ended) if ended else None,
        streak=streaks[-1] if results and results[-1] else 0,
        best_streak=max(streaks, default=0),
        best_score=max((win.final_score or 0 for win in own), default=None),
        best_seconds=min((win.final_seconds or 0.0 for win in own), default=None),
        fewest_moves=min((win.final_moves or 0 for win in own), default=None),
        chart=_chart(GAMES[game], ended, results),
    )
    figures.cells = _cells(figures)
    return figures


def _chart(game: Game, ended: list[Tally], results: list[bool]) -> list[ChartPoint]:
    """At evenly spaced games: the share won, so far and lately, and how well the latest were played."""
    stride = -(-len(ended) // _CHART_POINTS) or 1
    hidden, points = 0 if game.face_up else sum(game.layout) - len(game.layout), []
    wins_so_far = list(accumulate(results))
    for end in range(len(ended), 0, -stride)[::-1]:
        recent = results[max(end - max(_RECENT, stride), 0) : end]
        latest = ended[(first := max(end - max(_LATEST, stride), 0)) : end]
        accuracies = [tally.aid.accuracy / 100 for tally in latest if tally.aid.accuracy is not None]
        # A won game may have been undone since.
        lost = [tally.course for tally, won in zip(latest, results[first:end], strict=True) if not won]
        won = len(latest) - len(lost)
        turned = won + sum(course.turned for course in lost) / (hidden or 1)
        finished = won + sum(course.suits_finished for course in lost) / (4 * game.decks)
        points.append(
            ChartPoint(
                time=ended[end - 1].outcome.ended or 0,
                games=end,
                overall=wins_so_far[end - 1] / end,
                recent=fmean(recent),
                accuracy=fmean(accuracies) if accuracies else None,
                turned=turned / len(latest) if hidden else None,
                finished=finished / len(latest),
            )
        )
    return points


def _cells(f: Figures) -> list[str]:
    """As text, under the headings."""
    rate = None if f.win_rate is None else percent(f.win_rate)
    time = None if f.best_seconds is None else clock(f.best_seconds)
    counts = (
        msg("{game}, {level}", game=f.name, level=f.level) if f.level else f.name,
        f.suits,
        f.played,
        f.won,
        f.lost,
        rate,
        f.won_unaided,
        f.streak,
        f.best_streak,
    )
    return ["-" if value is None else str(value) for value in (*counts, f.best_score, time, f.fewest_moves)]
