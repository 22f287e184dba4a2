"""How much search a piece of advice gets."""

from typing import NamedTuple

from eightsuits.rules import View


class Effort(NamedTuple):
    """The beam that finds plans; how many of them are weighed further, and with what beam."""

    width: int = 128
    patience: int = 20
    rivals: int = 4
    margin: float = 0.3
    inner_width: int = 5
    inner_patience: int = 9
    inner_judged: int = 2  # endings of each such beam that the deep network looks at
    deals: int = 40  # sampled after a plan that deals; with none, no plan is weighed further
    nodes: int = 350_000  # for the solver, once every card is in view

    def doubled(self) -> "Effort":
        return self._replace(
            width=self.width * 2,
            patience=self.patience + 2,
            rivals=self.rivals + 1,
            inner_width=self.inner_width * 3 // 2,
            inner_patience=self.inner_patience + 1,
            deals=self.deals * 3 // 2,
            nodes=self.nodes * 2,
        )

    def halved(self) -> "Effort":
        return self._replace(
            width=self.width // 2,
            patience=self.patience - 2,
            rivals=self.rivals - 1,
            inner_width=self.inner_width * 2 // 3,
            inner_patience=self.inner_patience - 2,
            deals=self.deals * 2 // 3,
            nodes=self.nodes // 2,
        )


# By the number of suits: with fewer there are fewer cards to sample, which leaves time for more.
USUAL = {
    4: Effort(),
    2: Effort(rivals=5, inner_width=6, inner_judged=1),
    1: Effort(rivals=5, inner_width=10, inner_patience=11, inner_judged=1),
}
# Once the stock is gone the game turns on long manoeuvres, which narrow beams miss.
ENDGAME = Effort(width=256, patience=24, margin=0.5, inner_width=12, inner_patience=13)
# Where every card on the table is face up, a game has only a few plans, and each ends in a deal.
FACE_UP = Effort(width=256, patience=24, rivals=8, margin=0.6, inner_width=6, deals=80)
# Where hardly any shuffle is won, a long search only finds the networks' errors.
HOPELESS = FACE_UP._replace(width=32, deals=0)
# For a first look at many views.
QUICK = Effort(width=12, patience=10, rivals=2, inner_width=1, inner_patience=3, deals=12, nodes=20_000)
_MOST_DOUBLINGS = 4


def effort_for(view: View) -> Effort:
    if view.variant.game.by_suit and view.variant.suits > 1:
        return HOPELESS if view.variant.rarely_winnable else FACE_UP
    return USUAL[view.variant.suits] if view.stock else ENDGAME


def growing_efforts(view: View) -> list[Effort]:
    """From the least to the most, by way of the usual one. Each takes up to three times all before it."""
    usual = effort_for(view)
    efforts = [QUICK, usual.halved().halved(), usual.halved(), usual]
    for _ in range(_MOST_DOUBLINGS):
        efforts.append(efforts[-1].doubled())
    return efforts
