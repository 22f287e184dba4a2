"""Which searches to try on a position, and how their lines become moves. No thread or clock is used."""

import sys
from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

import numpy as np

from eightsuits.kernels import board
from eightsuits.kernels.compiling import Ints
from eightsuits.rules import EightsuitsError, Move, Position
from eightsuits.solver import beam, prover, shortening
from eightsuits.solver.answers import BoundedSolution, Verdict
from eightsuits.solver.budgets import NEVER, UNLIMITED, largest_within
from eightsuits.solver.packing import pack, unpack_moves
from eightsuits.solver.weights import UNTUNED, jittered, weights_for

FIRST_WIDTH = {4: 56, 2: 24, 1: 12}
# In bytes. The largest attempts fit, except in a browser, which never gets memory back.
MEMORY = 64 << 20 if sys.platform == "emscripten" else 512 << 20
_GROWTH = 1.3
_STRAIGHTENING_WIDTH = 64


class Attempt(NamedTuple):
    """A beam of this width or, with `proof`, an exhaustive search of this many positions."""

    size: int
    seed: int = 0
    proof: bool = False


class Outcome(NamedTuple):
    attempt: Attempt
    verdict: Verdict
    line: Ints | None
    nodes: int


class Search:
    """The attempts on one position, none of which needs more than `memory` bytes of buffers.

    The caller takes them from `attempts` and runs them, in turn or several at once, until one has a verdict.
    """

    def __init__(self, position: Position, memory: int = MEMORY) -> None:
        self._position, self._packed, self._memory = position, pack(position), memory
        self._weights = weights_for(position.variant)
        self._widest = largest_within(memory, beam.WIDEST, beam.bytes_for)
        self._largest_proof = largest_within(memory, prover.MOST_POSITIONS, prover.bytes_for)
        if not self._widest:
            raise EightsuitsError(f"The solver needs at least {beam.bytes_for(1)} bytes, not {memory}.")
        self._few_lines = False  # a beam ran out of boards, so a proof may be within reach

    def attempts(self) -> Iterator[Attempt]:
        """Ever wider beams, with a proof whenever enough has been spent on them. It never ends."""
        variant = self._position.variant
        width, searched, proved = float(min(FIRST_WIDTH[variant.suits], self._widest)), 0.0, 0
        for seed in count():
            # Nearly every shuffle of some games is lost, so there the proof gets the most time.
            due = searched * (2000 if variant.rarely_winnable else 400 if self._few_lines else 12)
            if proved < self._largest_proof and due > max(proved * 4, 8000):
                proved = int(due) if due * 3 < self._largest_proof else self._largest_proof
                yield Attempt(proved, proof=True)
            yield Attempt(int(width), seed)
            searched += width
            width = min(width * _GROWTH, self._widest)

    def run(self, attempt: Attempt, nodes: int = UNLIMITED, stop: Ints = NEVER) -> Outcome:
        """Make the attempt, or as much of it as `nodes` pays for."""
        if attempt.proof:
            # The position at which a proof gives up counts too.
            proof = prover.prove(self._packed, min(attempt.size, nodes - 1), stop)
            line = proof.line if proof.verdict == Verdict.WINNABLE else None
            return Outcome(attempt, proof.verdict, line, proof.nodes)
        result = self._run_beam(attempt, nodes, stop)
        verdict = Verdict.UNKNOWN if result.line is None else Verdict.WINNABLE
        return Outcome(attempt, verdict, result.line, result.nodes)

    def winning_moves(self, outcome: Outcome, nodes: int = UNLIMITED, stop: Ints = NEVER) -> tuple[Move, ...]:
        """The outcome's win, if it has one, shortened for at most `nodes` and replayed through the rules."""
        if (line := outcome.line) is None:
            return ()
        if outcome.attempt.proof:
            line, nodes = self._straightened(line, nodes, stop)
        if shortening.bytes_for(len(line)) <= self._memory:
            line = shortening.shorten(self._packed, line, stop, nodes=nodes)
        moves = unpack_moves(line)
        if not self._position.play_all(moves).won:
            raise RuntimeError("The solver's line does not win.")
        return moves

    def _run_beam(self, attempt: Attempt, nodes: int, stop: Ints) -> beam.Pass:
        # The deals that beat one set of weights tend to fall to another, so wider attempts take turns.
        turn = attempt.seed * (attempt.size > 120)
        weights = self._weights + (UNTUNED - self._weights) * np.float32((0, 1, 0.5)[turn % 3])
        weights = jittered(weights, attempt.seed, 0.8 * (attempt.seed > 0))
        which = board.ANY_SPLIT if turn % 5 == 4 else board.PROMISING
        noise = (0, 200, 0, 600)[turn % 4]
        result = beam.search(self._packed, attempt.size, weights, stop, which, noise, nodes=nodes)
        # With many deals to come, an exhaustive search has little hope unless moves are few.
        provable = len(self._position.stock) <= 30 or self._position.variant.game.by_suit
        if not result.cut or (provable and result.nodes < attempt.size * 40):
            self._few_lines = True
        return result

    def _straightened(self, line: Ints, nodes: int, stop: Ints) -> tuple[Ints, int]:
        """A depth-first win meanders. Once it is past the hard part, a beam finishes far sooner.

        Returns the line, and the nodes that are left.
        """
        position, played, width = self._position, 0, min(_STRAIGHTENING_WIDTH, self._widest)
        while played < len(line) and nodes and not stop[0]:
            rest = beam.search(pack(position), width, self._weights, stop, nodes=nodes)
            nodes -= rest.nodes
            if rest.line is not None and played + len(rest.line) < len(line):
                return np.concatenate((line[:played], rest.line)), nodes
            steps = line[played : played + 1 + played // 3]
            position, played = position.play_all(unpack_moves(steps)), played + len(steps)
        return line, nodes


def solve_within(position: Position, nodes: int, *, memory: int = MEMORY) -> BoundedSolution:
    """Whether the position can be won, in at most this many nodes and bytes of buffers.

    It runs on the caller's thread, and the same arguments always give the same answer.
    """
    if nodes < 1:
        raise EightsuitsError(f"Nodes must be at least 1, not {nodes}.")
    search, nodes, spent = Search(position, memory), int(min(nodes, UNLIMITED)), 0
    attempts = search.attempts()
    while spent < nodes:
        outcome = search.run(next(attempts), nodes - spent)
        spent += outcome.nodes
        if outcome.verdict != Verdict.UNKNOWN:
            return BoundedSolution(outcome.verdict, search.winning_moves(outcome, nodes - spent), spent)
    return BoundedSolution(Verdict.UNKNOWN, (), spent)
