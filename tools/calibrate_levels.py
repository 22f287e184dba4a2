"""Measure where each game's winnable deals divide into thirds by effort, and make the deals that ship.

Run it after tuning the solver: python tools/calibrate_levels.py
"""

import json
from dataclasses import replace

from eightsuits import GAMES, Variant
from eightsuits.rules.deals import numbered_deal
from eightsuits.solver import LEVELS, dealing
from eightsuits.solver.packing import pack
from eightsuits.solver.weights import weights_for
from eightsuits.table.dealer import FIRST_LEVEL, SHIPPED, kind_of

VARIANTS = [Variant(game, suits) for game in GAMES.values() for suits in (4, 2, 1)]
DEALS = range(100_001, 100_151)


def thirds(variant: Variant) -> list[dealing.Effort]:
    found = (
        dealing.effort(pack(numbered_deal(variant, n)), weights_for(variant), dealing.WIDTHS[-1])
        for n in DEALS
    )
    efforts = sorted(result[0] for result in found if result)
    return [efforts[len(efforts) // 3], efforts[len(efforts) * 2 // 3]]


def main() -> None:
    limits = {f"{v.game.id} {v.suits}": thirds(v) for v in VARIANTS if not v.rarely_winnable}
    lines = ",\n".join(f"  {json.dumps(name)}: {json.dumps(pair)}" for name, pair in limits.items())
    dealing.LEVELS_FILE.write_text(f"{{\n{lines}\n}}\n")
    records = []
    for variant in VARIANTS:
        for level in LEVELS:
            # Everyone's very first game comes from these, so there are many of that kind.
            for _ in range(100 if (variant, level) == (Variant.of(), FIRST_LEVEL) else 1):
                deal = dealing.winnable_deal(variant, level)
                records.append(f"# {kind_of(variant, level)}\n{replace(deal.record, moves=deal.moves)}")
    SHIPPED.write_text("\n".join(records))


if __name__ == "__main__":
    main()
