"""A fixed amount of search. Its signature changes only when the search's behaviour does."""

import time
import zlib
from typing import NamedTuple

from eightsuits.rules import GAMES, deal
from eightsuits.solver import beam, prover
from eightsuits.solver.families import family_of
from eightsuits.solver.packed import pack
from eightsuits.solver.timed_search import warm_up
from eightsuits.solver.weights import weights_for


class Bench(NamedTuple):
    nodes: int
    seconds: float
    signature: str


def bench() -> Bench:
    warm_up()
    nodes, signature, began = 0, 0, time.perf_counter()
    for position in (deal(game, number) for game in GAMES for number in range(1, 7)):
        packed, style = pack(position), family_of(position.variant).later_style(0)
        for result in (
            beam.search(packed, 128, weights_for(position.variant), style=style),
            prover.prove(packed, 10_000),
        ):
            nodes += result.nodes
            line = [] if result.line is None else result.line.tolist()
            signature = zlib.crc32(f"{result.nodes} {line}".encode(), signature)
    return Bench(nodes, time.perf_counter() - began, f"{signature:08x}")
