"""The results file: one JSON line for each deal, of which the last counts."""

import codecs
import contextlib
import hashlib
import json
import math
import sqlite3
import tempfile
from pathlib import Path
from statistics import NormalDist
from typing import Any

from filelock import FileLock, Timeout

from eightsuits.rules import EightsuitsError, Variant

_LINE_START = b'{"game": "'
_LONGEST_LINE = 2**22
_OUTCOMES = {"won": ("won", "lost"), "verdict": ("winnable", "unwinnable", "unknown")}


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The 95% confidence interval of a rate."""
    z = NormalDist().inv_cdf(0.975)
    middle, spread = wins + z * z / 2, z * math.sqrt(wins * (games - wins) / max(games, 1) + z * z / 4)
    return max((middle - spread) / (games + z * z), 0), min((middle + spread) / (games + z * z), 1)


class Ledger:
    """The lines for one game's deals `first` to `last` that have the `field` "verdict" or "won".

    What is done is indexed in a temporary database on disk, so memory does not grow with the range.
    """

    def __init__(self, path: Path, variant: Variant, field: str, first: int, last: int) -> None:
        self.path, self.variant, self.field, self.first, self.last = path, variant, field, first, last

    def __enter__(self) -> "Ledger":
        name = hashlib.sha256(bytes(self.path.resolve())).hexdigest()[:24]
        with contextlib.ExitStack() as stack:
            try:
                stack.enter_context(
                    FileLock(Path(tempfile.gettempdir(), f"eightsuits-{name}.lock"), timeout=0)
                )
            except Timeout:
                raise EightsuitsError(f"Another run is writing to {self.path}.") from None
            self._index = stack.enter_context(contextlib.closing(sqlite3.connect("")))
            self._index.execute(
                "CREATE TABLE deals (deal TEXT PRIMARY KEY, outcome, seconds, allowed, moves)"
            )
            self._file = stack.enter_context(self.path.open("a+b"))
            self._read()
            self._open = stack.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._open.close()

    def _read(self) -> None:
        self._file.seek(0)
        end = 0
        for number, raw in enumerate(iter(lambda: self._file.readline(_LONGEST_LINE), b""), 1):
            text, whole = raw.removeprefix(codecs.BOM_UTF8).strip(), raw.endswith(b"\n")
            try:
                if text:
                    self._note(json.loads(text))
            except (ValueError, KeyError, TypeError, RecursionError, sqlite3.Error):
                torn = text.rstrip(b"\0")
                ours = _LINE_START.startswith(torn[: len(_LINE_START)]) and b"\r" not in torn
                if whole or not ours or self._file.read(1):
                    raise EightsuitsError(
                        f"Line {number} of {self.path} is not a deal's result in UTF-8 JSON. "
                        "Mend or remove that line, or choose another file."
                    ) from None
                self._file.truncate(end)
                return
            if not whole:
                self._file.write(b"\n")
                return
            end += len(raw)

    def _note(self, line: dict[str, Any]) -> None:
        ours = (line["game"], line["suits"]) == (
            self.variant.game.id,
            self.variant.suits,
        ) and self.field in line
        if ours and self.first <= (number := int(line["deal"])) <= self.last:
            outcome = {True: "won", False: "lost"}.get(line[self.field], line[self.field])
            if outcome not in _OUTCOMES[self.field]:
                raise ValueError(outcome)
            seconds = float(line["seconds"])
            row = (str(number), outcome, seconds, float(line.get("limit", seconds)), len(line["moves"]))
            self._index.execute("INSERT OR REPLACE INTO deals VALUES (?, ?, ?, ?, ?)", row)

    def append(self, line: dict[str, Any]) -> None:
        self._file.write(json.dumps(line).encode() + b"\n")
        self._file.flush()
        self._note(line)

    def is_done(self, number: int, seconds: float) -> bool:
        query = "SELECT 1 FROM deals WHERE deal = ? AND (outcome != 'unknown' OR allowed >= ?)"
        return self._index.execute(query, (str(number), seconds)).fetchone() is not None

    def count_done(self, seconds: float) -> int:
        query = "SELECT count(*) FROM deals WHERE outcome != 'unknown' OR allowed >= ?"
        return int(self._index.execute(query, (seconds,)).fetchone()[0])

    def summary(self) -> dict[str, Any]:
        def one(query: str, *values: object) -> Any:
            return self._index.execute(query, values).fetchone()[0]

        counts = dict(self._index.execute("SELECT outcome, count(*) FROM deals GROUP BY outcome").fetchall())
        deals = sum(counts.values())
        outcomes = _OUTCOMES[self.field]
        ranked = "SELECT seconds FROM deals ORDER BY seconds LIMIT 1 OFFSET ?"
        shares = {"median": 0.5, "p95": 0.95, "longest": 1}
        return {
            "game": self.variant.game.id,
            "suits": self.variant.suits,
            "deals": deals,
            "outcomes": {
                o: {"count": counts.get(o, 0), "interval": wilson(counts.get(o, 0), deals)} for o in outcomes
            },
            "seconds": {"mean": one("SELECT avg(seconds) FROM deals")}
            | {name: one(ranked, math.ceil(share * deals) - 1) for name, share in shares.items()},
            "mean_moves": one("SELECT avg(moves) FROM deals WHERE outcome = ?", outcomes[0]),
        }
