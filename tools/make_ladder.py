"""Search for rated deals, or report on those that were found. See docs/contributors/dealing.md.

    python tools/make_ladder.py search FILE               until every kind is whole
    python tools/make_ladder.py search FILE --rounds 10   so many more rounds, which even out the rungs
    python tools/make_ladder.py report

Each finished job is added to FILE, so a search that is cut off goes on where it stopped.
"""

import argparse
import sys
from functools import partial
from pathlib import Path

from ladder.report import report
from ladder.search import search

from eightsuits import GAMES, EightsuitsError, Variant
from eightsuits.dealing.rated_deals import FOLDER


def positive(text: str) -> int:
    if (number := int(text)) < 1:
        raise ValueError
    return number


def main() -> None:
    shared = argparse.ArgumentParser(add_help=False)
    shared.add_argument("--games", nargs="+", choices=GAMES, default=list(GAMES), metavar="ID")
    shared.add_argument("--suits", nargs="+", type=int, choices=(4, 2, 1), default=[4, 2, 1])
    shared.add_argument("--folder", type=Path, default=FOLDER, help="of the rated deals")
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    commands = parser.add_subparsers(dest="command", required=True)
    searching = commands.add_parser("search", parents=[shared])
    searching.add_argument("file", type=Path)
    searching.add_argument("--rounds", type=positive)
    searching.add_argument("--jobs", type=positive, help="jobs worked on at once")
    searching.add_argument("--scheduler", metavar="ADDRESS", help="of a Dask cluster")
    reporting = commands.add_parser("report", parents=[shared])
    reporting.add_argument("--sample", type=positive, default=400, help="the naive judge's games for a row")
    options = parser.parse_args()
    kinds = [Variant.of(game, suits) for game in options.games for suits in options.suits]
    try:
        if options.command == "report":
            for text in report(kinds, options.folder, options.sample):
                print(text, flush=True)
        else:
            workers, say = (options.jobs, options.scheduler), partial(print, file=sys.stderr)
            search(kinds, options.file, options.folder, options.rounds, *workers, say)
    except (EightsuitsError, OSError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit("Stopped.")


if __name__ == "__main__":
    main()
