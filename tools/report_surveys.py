"""The tables in the docs, from the files that `survey` and `selfplay` wrote, and the solver's plot.

python tools/report_surveys.py results/*.jsonl --plot docs/programmers/solved.svg
"""

import json
from collections import defaultdict
from pathlib import Path

import numpy as np
import typer
from matplotlib import rcParams
from matplotlib.figure import Figure

from eightsuits import GAMES
from eightsuits.surveys import rates as shares
from eightsuits.surveys.rates import wilson
from eightsuits.surveys.runner import Line

Results = dict[tuple[str, int], list[Line]]


def percent(share: float) -> str:
    return shares.percent(share).removesuffix(".0")


def rates(results: Results, won: str, lost: str | None) -> None:
    """With `lost`, the deals that are neither widen the interval upwards."""
    print("\n| Game | 4 suits | 2 suits | 1 suit |\n|---|---|---|---|")
    for game in GAMES:
        cells = []
        for lines in (results[game, suits] for suits in (4, 2, 1)):
            outcomes = [str(line.get("verdict", line.get("won"))) for line in lines]
            wins, deals = outcomes.count(won), len(lines)
            low, high = (
                wilson(wins, deals)[0],
                wilson(deals - outcomes.count(lost) if lost else wins, deals)[1],
            )
            cells.append(
                f"{percent(wins / deals)}% ({percent(low)}–{percent(high)}), {deals:,}" if deals else ""
            )
        print(f"| `{game}` | {' | '.join(cells)} |")


def times(results: Results) -> None:
    print("\n| Game, suits | Deals | Median | Mean | Settled in 1 s | Moves in a win |\n" + "|---" * 6 + "|")
    for (game, suits), lines in sorted(
        results.items(), key=lambda item: (-item[0][1], list(GAMES).index(item[0][0]))
    ):
        if lines:
            seconds = np.array([line["seconds"] for line in lines])
            settled = np.array([line.get("verdict") != "unknown" for line in lines])
            moves = [
                len(line["moves"]) for line in lines if line.get("won") or line.get("verdict") == "winnable"
            ]
            print(
                f"| `{game}`, {suits} | {len(lines):,} | {np.median(seconds) * 1000:.0f} ms "
                f"| {seconds.mean() * 1000:.0f} ms "
                f"| {percent((settled & (seconds <= 1)).mean())}% "
                f"| {f'{np.mean(moves):.1f}' if moves else ''} |"
            )


def draw(results: Results, path: Path) -> None:
    rcParams["svg.fonttype"] = "none"
    figure, limits = Figure((7.5, 4), layout="tight"), np.logspace(-3, 1, 120)
    axes = figure.subplots()
    for game in GAMES.values():
        if lines := results[game.id, 4]:
            seconds = np.array(
                [np.inf if line["verdict"] == "unknown" else line["seconds"] for line in lines]
            )
            axes.semilogx(limits, (seconds[:, None] <= limits).mean(axis=0) * 100, label=game.name)
    axes.set(
        xlabel="Seconds on one thread", ylabel="Four-suit deals settled (%)", xlim=(1e-3, 10), ylim=(0, 101)
    )
    axes.grid(alpha=0.3)
    axes.legend(loc="lower right")
    figure.savefig(path, metadata={"Date": None})


def report(files: list[Path], plot: Path | None = None) -> None:
    latest = {}
    for file in files:
        for line in map(json.loads, file.read_text(encoding="utf-8").splitlines()):
            # The tables are of the solver and the coach, on numbered deals.
            if "agent" not in line and "level" not in line:
                latest["won" in line, line["game"], line["suits"], line["deal"]] = line
    solved: Results = defaultdict(list)
    played: Results = defaultdict(list)
    for (coached, game, suits, _), line in latest.items():
        (played if coached else solved)[game, suits].append(line)
    for results, won, lost in ((solved, "winnable", "unwinnable"), (played, "True", None)):
        if results:
            times(results)
            rates(results, won, lost)
    if plot:
        draw(solved, plot)


if __name__ == "__main__":
    typer.run(report)
