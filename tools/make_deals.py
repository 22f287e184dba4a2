"""Make the catalogue of deals, and print the win rates that are summed up in docs/programmers/deals.md.

    python tools/make_deals.py                  make the deals that are missing, then judge them all
    python tools/make_deals.py --afresh         the same, after throwing the chosen kinds away
    python tools/make_deals.py --recheck        the same, after dropping hard deals that the coach now loses
    python tools/make_deals.py --judge-only     print the table, and change nothing

Each deal is saved as it is made, so a run that is cut off goes on where it stopped.
"""

import argparse
import json
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple, TypeVar

from eightsuits import GAMES, Record, Variant
from eightsuits.dealing import catalogue, maker
from eightsuits.dealing.catalogue import WinRates
from eightsuits.dealing.deal_codes import decode, encode
from eightsuits.dealing.judge_rates import judge, overall
from eightsuits.dealing.levels import PROMISED
from eightsuits.dealing.wins import coach_win
from eightsuits.dealing.work_slices import Pace
from eightsuits.solver import LEVELS

MAIN_GAMES = ("big-spider", "freds-spider")
OTHER_COUNT = 6
GAMES_PER_DEAL = 200
ANY_SHUFFLES, GAMES_PER_SHUFFLE = 1000, 2

_Result = TypeVar("_Result")


class Slot(NamedTuple):
    """One deal of the catalogue. It depends on nothing but these fields."""

    variant: Variant
    level: str
    place: int
    seed: int


def wanted(variant: Variant, level: str) -> int:
    if variant.game.id not in MAIN_GAMES:
        return OTHER_COUNT
    # Beginners start with easy one-suit deals, which no exchange of suits can vary.
    return {4: 60, 2: 30, 1: 60 if level == "easy" else OTHER_COUNT}[variant.suits]


def saved(variant: Variant, level: str, folder: Path) -> dict[int, str]:
    return catalogue.entries(variant, level, folder) if catalogue.deals_file(variant, folder).exists() else {}


def write(path: Path, text: str) -> None:
    partial = path.with_suffix(".partial")
    partial.write_text(text, "ascii", newline="\n")
    partial.replace(path)


def save(variant: Variant, level: str, entries: dict[int, str], folder: Path) -> None:
    levels = {each: entries if each == level else saved(variant, each, folder) for each in LEVELS}
    lines = [f"{each} {place} {text}\n" for each in LEVELS for place, text in sorted(levels[each].items())]
    write(catalogue.deals_file(variant, folder), "".join(lines))


def in_parallel(work: Callable[[Slot], _Result], slots: Sequence[Slot], jobs: int) -> Iterator[_Result]:
    if jobs == 1:
        yield from map(work, slots)
        return
    pool = ProcessPoolExecutor(jobs)
    try:
        yield from pool.map(work, slots)
    finally:
        pool.shutdown(cancel_futures=True)


def make(slot: Slot) -> tuple[str, float]:
    maker.warm_up()
    began = time.process_time()
    record = maker.fresh_deal(slot.variant, slot.level, seed=f"{slot.seed} {slot.place}")
    return encode(record), time.process_time() - began


def make_missing(kinds: list[tuple[Variant, str]], options: argparse.Namespace) -> None:
    slots = [
        Slot(variant, level, place, options.seed)
        for variant, level in kinds
        for place in sorted(
            set(range(options.count or wanted(variant, level))) - set(saved(variant, level, options.folder))
        )
    ]
    if slots:
        maker.warm_up()  # compiled once here, and not by every job at the same time
    for slot, (text, seconds) in zip(slots, in_parallel(make, slots, options.jobs), strict=True):
        entries = saved(slot.variant, slot.level, options.folder) | {slot.place: text}
        save(slot.variant, slot.level, entries, options.folder)
        print(f"{slot.variant}, {slot.level}, deal {slot.place + 1}: {seconds:.1f} s", file=sys.stderr)


def drop_coach_losses(variant: Variant, folder: Path) -> None:
    entries = saved(variant, "hard", folder)
    kept = {place: text for place, text in entries.items() if coach_win(decode(variant, text).start, Pace())}
    save(variant, "hard", kept, folder)
    print(f"{variant}: the coach wins {len(kept)} of {len(entries)} hard deals", file=sys.stderr)


def judge_shuffles(variant: Variant) -> WinRates:
    numbers = range(maker.FIRST_NUMBER, maker.FIRST_NUMBER + ANY_SHUFFLES)
    return overall(judge([Record.numbered(variant, number).start for number in numbers], GAMES_PER_SHUFFLE))


def table_row(*cells: object) -> str:
    return f"| {' | '.join(map(str, cells))} |"


def print_table(variants: list[Variant], levels: list[str], folder: Path) -> dict[str, WinRates]:
    """A figure that falls short of its level is bold."""
    print(table_row("Game", "Suits", "Level", "Deals", "Numbered", "Casual", "Careful", "Each within level"))
    print("|---|--:|---|--:|--:|--:|--:|--:|")
    found = {}
    for variant in variants:
        name = f"`{variant.game.id}`", variant.suits
        rates = found[catalogue.rates_key(variant, None)] = judge_shuffles(variant)
        print(table_row(*name, "any shuffle", *[f"{ANY_SHUFFLES:,}"] * 2, *(f"{r:.1%}" for r in rates), ""))
        for level in levels:
            records = [decode(variant, text) for text in saved(variant, level, folder).values()]
            if not records:
                continue
            each = judge([record.start for record in records], GAMES_PER_DEAL)
            rates = found[catalogue.rates_key(variant, level)] = overall(each)
            spans = PROMISED[level].casual, PROMISED[level].careful
            shares = [
                f"{r:.1%}" if span.holds(r) else f"**{r:.1%}**" for r, span in zip(rates, spans, strict=True)
            ]
            within = sum(PROMISED[level].holds(*rate) for rate in each)
            numbered = sum(record.deal is not None for record in records)
            print(table_row(*name, level, len(records), numbered, *shares, within), flush=True)
    return found


def save_rates(found: dict[str, WinRates], folder: Path) -> None:
    path = folder / catalogue.RATES_FILE
    rates = json.loads(path.read_text("ascii")) if path.exists() else {}
    rates |= {key: [round(share, 4) for share in shares] for key, shares in found.items()}
    lines = ",\n".join(f'  "{key}": {shares}' for key, shares in sorted(rates.items()))
    write(path, f"{{\n{lines}\n}}\n")


def positive(text: str) -> int:
    if (number := int(text)) < 1:
        raise ValueError
    return number


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES), metavar="ID")
    parser.add_argument("--suits", nargs="+", type=int, choices=(4, 2, 1), default=[4, 2, 1])
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=list(LEVELS))
    parser.add_argument("--count", type=positive, help="deals of each kind, instead of the usual numbers")
    parser.add_argument("--jobs", type=positive, default=1, help="deals made at once")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--folder", type=Path, default=catalogue.FOLDER)
    mode = parser.add_mutually_exclusive_group()
    for flag in ("--afresh", "--recheck", "--judge-only"):
        mode.add_argument(flag, action="store_true")
    options = parser.parse_args()
    variants = [Variant.of(game, suits) for game in options.games for suits in options.suits]
    if options.judge_only:
        print_table(variants, options.levels, options.folder)
        return
    options.folder.mkdir(parents=True, exist_ok=True)
    kinds = [(variant, level) for variant in variants for level in options.levels]
    for variant, level in kinds:
        if options.afresh:
            save(variant, level, {}, options.folder)
        elif options.recheck and level == "hard":
            drop_coach_losses(variant, options.folder)
    make_missing(kinds, options)
    save_rates(print_table(variants, options.levels, options.folder), options.folder)


if __name__ == "__main__":
    main()
