"""Chances as a player reads them, and when two of them count as the same."""

from eightsuits.words.numbers import percent


def chance_text(chance: float) -> str:
    """Small chances keep enough figures to be told apart: "41%", "3.5%", "1 in 250"."""
    if 0.995 <= chance < 1:
        return "over 99%"
    if chance >= 0.0995 or chance <= 0:
        return percent(chance)
    if chance >= 0.01:
        return f"{chance:.1%}"
    return f"1 in {float(f'{1 / chance:.2g}'):,.0f}" if chance >= 1e-5 else "almost 0%"


def as_good(best: float, other: float) -> bool:
    """Within a point or, of a small chance, a twentieth."""
    return best - other <= min(0.01, best / 20) or chance_text(best) == chance_text(other)


def close_enough(best: float, other: float) -> bool:
    """Within two points or, of a small chance, a tenth."""
    return best - other <= min(0.02, best / 10) or as_good(best, other)
