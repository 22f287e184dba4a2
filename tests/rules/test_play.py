import pickle

import pytest
from hypothesis import given

from eightsuits import DEAL, IllegalMove, Move, UnreadableMove, deal
from eightsuits.formats.layouts import miscounted
from support import played_games, reference_record, seeds, with_unseen_shuffled


@pytest.mark.parametrize(
    ("name", "move", "rule", "words"),
    [
        ("hidden-king", "1-4x13", "run", "Face-down cards can't move"),
        ("hidden-king", "1-f", "foundation", "whole suit"),
        ("mixed-suit", "1-4x7", "run", "the 6♥ does not continue the 7♠"),
        ("mixed-suit", "4-5", "run", "Column 4 is empty"),
        ("mixed-suit", "3-9", "column", "no column 9"),
        ("mixed-suit", "3-3", "column", "already"),
        ("mixed-suit", "3-4x5", "run", "does not have 5 cards"),
        ("mixed-suit", "3-1", "build", "Nothing goes on an ace"),
        ("mixed-suit", "3-2", "build", "The 7♥ goes only on an 8"),
        ("mixed-suit", "deal", "stock", "no cards left"),
        ("no-moves", "2-3", "build", "A king goes only to an empty column"),
        ("split-to-deal", "deal", "gap", "Fill the empty column before dealing"),
        ("freds-by-suit", "3-2", "build", "In Fred's Spider the 8♠ goes only on the 9♠"),
        ("single-cards", "3-f", "foundation", "none is ready for the 2♠"),
    ],
)
def test_an_illegal_move_names_its_rule(name, move, rule, words):
    with pytest.raises(IllegalMove, match=words) as caught:
        reference_record(name).position().play(move)
    assert pickle.loads(pickle.dumps(caught.value)).rule == rule


def test_nothing_comes_back_from_a_foundation():
    position = reference_record("mixed-suit").position()
    with pytest.raises(UnreadableMove):
        position.play("f-4")
    with pytest.raises(IllegalMove):
        position.play(Move(-1, 3))


def test_a_suit_goes_only_once_its_king_is_turned():
    position = reference_record("hidden-king").position().play("1-4x12")
    assert position.finished_suits == 2
    assert position.play("4-1x12").finished_suits == 3


def test_random_deals_differ():
    assert len({deal() for _ in range(5)}) == 5


@given(played_games())
def test_no_card_is_gained_or_lost(record):
    for position in record.positions():
        assert miscounted(position) == ([], [])


@given(played_games())
def test_exactly_the_listed_moves_can_be_played(record):
    position = record.position()
    columns = range(len(position.columns))
    tried = [DEAL, *(Move(s, t, n) for s in columns for t in (-1, *columns) for n in range(15))]
    accepted = []
    for move in tried:
        try:
            position.play(move)
        except IllegalMove:
            continue
        accepted.append(move)
    assert sorted(accepted) == sorted(position.legal_moves())


@given(played_games(), seeds)
def test_a_view_holds_nothing_about_hidden_cards(record, seed):
    position = record.position()
    assert pickle.loads(pickle.dumps(with_unseen_shuffled(position, seed).view())) == position.view()
    hidden = [card for column in position.columns for card in column.down] + list(position.stock)
    assert position.view().unseen_cards() == tuple(sorted(hidden))
