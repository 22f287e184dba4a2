"""A game that is played from its deal, and counts in the statistics."""

from eightsuits.rules import Variant
from eightsuits.table.modes.mode import Mode


class Counted(Mode):
    counts = True
    suggests = True

    @staticmethod
    def slot_of(variant: Variant) -> object:
        return variant.game.id, variant.suits

    @property
    def slot(self) -> object:
        return self.tally.cards.game, self.tally.cards.suits
