"""Calibrate the coach's chance on its own games, and print the figures for docs/programmers/coach.md.

    python tools/calibrate_coach.py                      play the usual deals, fit, and write the fits
    python tools/calibrate_coach.py big-spider:4:1000    only this game, with these suits, on deals 1-1000
    python tools/calibrate_coach.py --keep games.jsonl   keep the games there, and play only those missing
    python tools/calibrate_coach.py --arranged 10        how cautious the chance is on 10 deals of each level

The tenths are cross-validated: each game is judged by a fit to the other nine tenths of the games.
"""

import argparse
import json
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from eightsuits import Position, Variant
from eightsuits.coach import calibration
from eightsuits.coach.calibration import Fit
from eightsuits.coach.effort import effort_for
from eightsuits.coach.endgame import winning_line
from eightsuits.coach.endings import shows_a_card
from eightsuits.coach.plan_choice import Choice
from eightsuits.dealing import catalogue
from eightsuits.dealing.deal_codes import decode
from eightsuits.rules.deals import numbered_deal
from eightsuits.surveys.rates import wilson

USUAL = [
    "big-spider:4:2000",
    "big-spider:2:2000",
    "big-spider:1:2000",
    "freds-spider:4:300",
    "freds-spider:2:1000",
]
FOLDS = 10
# A weak pull towards the raw chance keeps a fit finite where every game is won, or every game lost.
_RAW, _PULL = np.array([1.0, 1.0, 0.0, 0.0]), np.array([10.0, 10.0, 1.0, 4.0])

Numbers = NDArray[np.float64]


class Played(NamedTuple):
    """`points` has the raw log-odds and the share of the stock left, for each plan that showed a card."""

    won: bool
    moves: int
    points: list[tuple[float, float]]


def play(position: Position) -> Played:
    """The game that `coach.advise` plays, without the time that it spends on runners-up."""
    moves, points = 0, []
    while (view := position.view()).status == "playing":
        if position.unseen:
            choice = Choice(view, effort_for(view), 0)
            if (plan := choice.plan) and shows_a_card(view, plan):
                points.append((round(choice.odds(plan), 3), round(calibration.stock_left(view), 3)))
        else:
            plan = winning_line(view, effort_for(view))
        if not plan:
            break
        position, moves = position.play_all(plan), moves + len(plan)
    return Played(position.won, moves, points)


def play_all(starts: list[Position], jobs: int) -> Iterator[Played]:
    if jobs == 1:
        yield from map(play, starts)
        return
    with ProcessPoolExecutor(jobs) as pool:
        yield from pool.map(play, starts)


def games_of(variant: Variant, deals: int, keep: Path | None, jobs: int) -> list[Played]:
    name = calibration.fit_name(variant)
    lines = map(json.loads, keep.read_text("ascii").splitlines() if keep and keep.exists() else [])
    games = {number: Played(*game) for its_name, number, *game in lines if its_name == name}
    missing = [number for number in range(1, deals + 1) if number not in games]
    starts = [numbered_deal(variant, number) for number in missing]
    for number, game in zip(missing, play_all(starts, jobs), strict=True):
        games[number] = game
        if keep:
            with keep.open("a", encoding="ascii") as file:
                file.write(json.dumps([name, number, *game]) + "\n")
    return [games[number] for number in range(1, deals + 1)]


def fit(games: list[Played]) -> Fit:
    """Logistic regression of the result on each point of each game, by Newton's method."""
    points = [point for game in games for point in game.points]
    inputs = np.array([(min(odds, 0), max(odds, 0), 1, stock) for odds, stock in points]).reshape(-1, 4)
    won = np.array([game.won for game in games for _ in game.points])
    weights = _RAW.copy()
    for _ in range(100):
        chances = 1 / (1 + np.exp(-np.clip(inputs @ weights, -50, 50)))
        gradient = inputs.T @ (won - chances) - _PULL * (weights - _RAW)
        step = np.linalg.solve((inputs.T * chances * (1 - chances)) @ inputs + np.diag(_PULL), gradient)
        weights += step / max(1, np.abs(step).max())
    if weights[:2].min() <= 0:
        raise SystemExit("The fit does not rise with the raw chance. Play more deals.")
    return Fit(*(round(float(weight), 3) for weight in weights))


def held_out_chances(games: list[Played]) -> list[Numbers]:
    fits = [fit([game for at, game in enumerate(games) if at % FOLDS != fold]) for fold in range(FOLDS)]
    return [
        np.array([fits[at % FOLDS].chance(*point) for point in game.points]) for at, game in enumerate(games)
    ]


def print_tenths(games: list[Played]) -> None:
    """A game's plans share its result, so the standard error counts games, not plans."""
    print("\n| Tenth | Plans | Games | Said | Won | Standard error |\n|---|--:|--:|--:|--:|--:|")
    chances, won = held_out_chances(games), np.array([game.won for game in games])
    for tenth in range(10):
        said = [each[(each * 10).astype(int) == tenth] for each in chances]
        counts = np.array([len(each) for each in said])
        if plans := counts.sum():
            mean, share = np.concatenate(said).mean(), counts @ won / plans
            error = np.linalg.norm(counts * (won - share)) / plans
            print(
                f"| {tenth * 10}–{tenth * 10 + 10}% | {plans:,} | {np.count_nonzero(counts):,} "
                f"| {mean:.1%} | {share:.1%} | {error * 100:.1f} |"
            )


def print_results(variant: Variant, games: list[Played]) -> None:
    lengths = [game.moves for game in games if game.won]
    low, high = wilson(len(lengths), len(games))
    print(f"\n{variant}: won {len(lengths)} of {len(games)}, {len(lengths) / len(games):.1%}", end="")
    print(f" ({low:.1%} to {high:.1%})")
    if len(lengths) > 1:
        margin = 1.96 * np.std(lengths, ddof=1) / len(lengths) ** 0.5
        print(f"A win takes {np.mean(lengths):.1f} ± {margin:.1f} moves.")


def print_caution(variant: Variant, deals: int, jobs: int) -> None:
    """Hard deals are left out, as they were picked for the coach's winning them."""
    for level in ("easy", "medium"):
        records = (decode(variant, text) for text in catalogue.entries(variant, level).values())
        if starts := [record.start for record in records if record.deal is None][:deals]:
            games = [game for game in play_all(starts, jobs) if game.points]
            said = np.mean([calibration.fit_for(variant).chance(*game.points[0]) for game in games])
            wins = sum(game.won for game in games)
            print(f"{variant}, {level}: said {said:.1%} at the start, and won {wins} of {len(games)}")


def save(variant: Variant, found: Fit, path: Path) -> None:
    fits = json.loads(path.read_text("ascii")) if path.exists() else {}
    fits[calibration.fit_name(variant)] = found
    lines = ",\n".join(f'  "{name}": {list(values)}' for name, values in sorted(fits.items()))
    path.write_text(f"{{\n{lines}\n}}\n", "ascii", newline="\n")


def kind(text: str) -> tuple[Variant, int]:
    game, suits, deals = text.split(":")
    if int(deals) < FOLDS:
        raise argparse.ArgumentTypeError(f"A fit needs at least {FOLDS} deals.")
    return Variant.of(game, int(suits)), int(deals)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("kinds", nargs="*", type=kind, metavar="GAME:SUITS:DEALS")
    parser.add_argument("--keep", type=Path, help="a file of games; delete it when the coach's play changes")
    parser.add_argument("--out", type=Path, default=calibration.FITS)
    parser.add_argument("--arranged", type=int, metavar="DEALS", help="measure on these, and fit nothing")
    parser.add_argument("--jobs", type=int, default=1, help="games played at once")
    options = parser.parse_args()
    for variant, deals in options.kinds or map(kind, USUAL):
        if options.arranged:
            print_caution(variant, options.arranged, options.jobs)
            continue
        games = games_of(variant, deals, options.keep, options.jobs)
        print_results(variant, games)
        print_tenths(games)
        save(variant, fit(games), options.out)


if __name__ == "__main__":
    main()
