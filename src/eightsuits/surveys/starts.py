"""Which cards a deal's number stands for: a numbered deal, or one counted through a level's catalogue."""

from functools import cache
from typing import NamedTuple

from eightsuits.dealing.catalogue import entries
from eightsuits.dealing.deal_codes import decode
from eightsuits.dealing.levels import check_level
from eightsuits.dealing.starts import exchanged, suit_orders
from eightsuits.formats.links import spell_cards
from eightsuits.rules import EightsuitsError, Position, Variant
from eightsuits.rules.deals import numbered_deal


class Starts(NamedTuple):
    """A level's deals come once as they are shipped, and then once in each other order of the suits."""

    variant: Variant
    level: str | None = None

    def at(self, number: int) -> Position:
        if self.level is None:
            return numbered_deal(self.variant, number)
        texts = _shipped(self.variant, self.level)
        turn, place = divmod(number - 1, len(texts))
        return exchanged(decode(self.variant, texts[place]), suit_orders(self.variant)[turn]).start

    def cards(self, number: int) -> str | None:
        """As a link spells them. A numbered deal needs none."""
        return self.level and spell_cards(self.at(number))

    def check(self, last: int) -> None:
        if self.level is None:
            return
        check_level(self.level)
        shipped = len(_shipped(self.variant, self.level))
        if last > (most := shipped * len(suit_orders(self.variant))):
            twins = f" ({shipped}, and the same with their suits exchanged)" * (most > shipped)
            raise EightsuitsError(f"{self.variant}, has {most} {self.level} deals{twins}, so no deal {last}.")

    def __str__(self) -> str:
        return f"{self.variant}, {self.level}" if self.level else str(self.variant)


@cache
def _shipped(variant: Variant, level: str) -> list[str]:
    return [text for _, text in sorted(entries(variant, level).items())]
