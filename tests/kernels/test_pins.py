"""The searches' exact behaviour. Tidying or speeding up must not change it."""

import os
import platform
import subprocess
import sys
import zlib

import numba
import pytest
from numba.core.codegen import get_host_cpu_features

from eightsuits import deal
from eightsuits.solver.bench import bench
from eightsuits.surveys.jobs import coached_game

# The network's last bits depend on the processor, and a long game meets a tie that they decide. So a game
# has its length and checksum for x86-64 with AVX2 and fused multiply-adds, and then for generic x86-64.
GAMES = {
    ("big-spider", 4, 1): ((96, "ec4c6260"), (96, "ec4c6260")),
    ("big-spider", 4, 2): ((44, "a794f19e"), (44, "a794f19e")),
    ("big-spider", 2, 1): ((147, "f87d728f"), (147, "f87d728f")),
    ("big-spider", 1, 1): ((136, "eac8a93b"), (136, "8b581b3a")),
    ("freds-spider", 2, 1): ((27, "214b3998"), (27, "214b3998")),
    ("freds-spider", 2, 2): ((25, "af9e96d0"), (25, "af9e96d0")),
    ("freds-spider-classic", 4, 1): ((221, "67c44b40"), (221, "67c44b40")),
    ("spiderette", 2, 1): ((59, "443cef8e"), (59, "443cef8e")),
}
AS_AVX2 = {"NUMBA_CPU_NAME": "haswell", "NUMBA_CPU_FEATURES": "+avx2,+fma,+bmi,+bmi2,+popcnt"}


def test_the_bench_signature():
    result = bench()
    assert (result.signature, result.nodes) == ("05ed774c", 1_393_671)


def played(game, suits, number):
    moves, _ = coached_game(deal(game, number, suits=suits))
    return len(moves), f"{zlib.crc32(' '.join(map(str, moves)).encode()):08x}"


@pytest.mark.skipif(platform.machine() not in ("x86_64", "AMD64"), reason="pinned only for x86-64 rounding")
def test_the_coachs_games():
    chosen = numba.config.CPU_FEATURES
    features = set((get_host_cpu_features() if chosen is None else chosen).split(","))
    if "+avx512f" in features:
        # Wider vectors may add in another order.
        command = [sys.executable, "-m", "pytest", "-q", f"{__file__}::test_the_coachs_games"]
        result = subprocess.run(command, env=os.environ | AS_AVX2, capture_output=True, text=True)
        assert result.returncode == 0, result.stdout
        return
    expected = {game: fused if "+fma" in features else plain for game, (fused, plain) in GAMES.items()}
    assert {game: played(*game) for game in GAMES} == expected
