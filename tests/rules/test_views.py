"""Sampling a view, and printing and drawing views and positions."""

from collections import Counter
from xml.etree import ElementTree

from hypothesis import given

from eightsuits import deal, read_record
from eightsuits.formats.layouts import miscounted
from eightsuits.rules.cards import label
from support import played_games, seeds, with_unseen_shuffled, won_game

SMALL = """
game: spiderette
1: (3H 2H) KS QS JS TS 9S 8S 7S 6S 5S 4S 3S
2: (4H) 2S
3: KH QH JH
4: TH 9H 8H
5: 7H 6H 5H
6:
7:
stock: AS AH
foundations: KC KD
"""


@given(played_games(), seeds)
def test_a_sample_fits_its_view(game, seed):
    view = game.position().view()
    sample = view.sample(seed)
    assert sample.view() == view
    assert miscounted(sample) == ([], [])
    assert sample == view.sample(seed)


def test_samples_are_uniform():
    view = read_record(SMALL).start.view()
    samples = Counter(view.sample(seed) for seed in range(6000))
    assert len(samples) == 120
    # 173 is the 99.9th percentile of chi-squared with 119 degrees of freedom.
    assert sum((count - 50) ** 2 / 50 for count in samples.values()) < 173


def test_tables():
    position = read_record(SMALL).start
    lines, seen = str(position).splitlines(), str(position.view()).splitlines()
    assert lines[:5] == [
        "Spiderette, 4 suits: playing",
        "  1    2    3    4    5    6    7",
        "(3H) (4H)  KH   TH   7H",
        "(2H)  2S   QH   9H   6H",
        " KS        JH   8H   5H",
    ]
    assert lines[-4:] == [" 3S", "Stock: 2 cards", "(AS) (AH)", "Foundations: KC KD"]
    assert seen[2:4] == [" ##   ##   KH   TH   7H", " ##   2S   QH   9H   6H"]
    assert seen[-2:] == ["Stock: 2 cards", "Foundations: KC KD"]
    assert (repr(position)[:17], repr(position.view())[:13]) == ("Position(variant=", "View(variant=")


@given(played_games(), seeds)
def test_a_view_shows_nothing_hidden(game, seed):
    view, other = game.position().view(), with_unseen_shuffled(game.position(), seed).view()
    assert (str(view), view._repr_svg_()) == (str(other), other._repr_svg_())
    assert "(" not in str(view)


def check_drawing(shown, cards):
    picture = ElementTree.fromstring(shown._repr_svg_())
    texts = [(text.text or "").rstrip("\ufe0e") for text in picture]
    assert sorted(text for text in texts if len(text) > 1 and text[-1] in "♠♥♦♣") == sorted(map(label, cards))
    for part in picture:
        for start, size in (("x", "width"), ("y", "height")):
            assert 0 <= int(part.get(start, 0)) <= int(picture.get(size)) - int(part.get(size, 0))


@given(played_games())
def test_a_drawing_has_each_card_within_its_frame(game):
    position = game.position()
    seen = [card for _, up in position.columns for card in up] + list(position.foundations)
    check_drawing(position.view(), seen)
    check_drawing(position, seen + [card for down, _ in position.columns for card in down])


def test_the_widest_and_the_emptiest():
    won, wide = won_game("big-spider").position(), deal("big-spider-3-decks", 1).view()
    check_drawing(won, won.foundations)
    check_drawing(wide, [up[0] for _, up in wide.columns])
    assert str(won).splitlines()[::2] == ["Big Spider, 4 suits: won", "Stock: empty"]
