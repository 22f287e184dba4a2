"""What each lesson's sentences say about its cards and columns is so."""

from eightsuits import DEAL
from eightsuits.lessons import LESSONS
from eightsuits.rules.cards import RANKS


class Cards:
    """A lesson's position after some moves, with columns counted from 1."""

    def __init__(self, name, moves=""):
        self.start = LESSONS[name].start
        self.position = self.start.play_all(moves.split())
        self.free = [up[-1] for _, up in self.position.columns if up]
        self.turned = (
            self.start.unseen - len(self.start.stock) - self.position.unseen + len(self.position.stock)
        )

    def up(self, column):
        return " ".join(self.position.columns[column - 1].up)

    def down(self, column):
        return len(self.position.columns[column - 1].down)

    def free_of(self, rank):
        return sorted(card for card in self.free if card[0] == rank)

    def stuck(self, column):
        return all(move.source != column - 1 for move in self.position.legal_moves())

    def can_turn(self):
        moves = (move for move in self.position.legal_moves() if move != DEAL)
        return any(self.position.play(move).unseen < self.position.unseen for move in moves)


def test_rules():
    start = Cards("rules")
    assert (start.up(3), start.up(4)[-2:], start.up(1)[-2:]) == ("9H", "TC", "5S")
    assert Cards("rules", "3-4").turned == 1
    assert Cards("rules", "3-4 6-1x3").up(6) == "AS"
    assert DEAL not in Cards("rules", "3-4 6-1x3 6-1").position.legal_moves()


def test_in_suit():
    assert Cards("in-suit").free_of("6") == ["6C", "6H"]
    wrong, right = Cards("in-suit", "2-3"), Cards("in-suit", "5-3")
    assert (wrong.turned, wrong.free_of("8"), wrong.stuck(3)) == (1, ["8D"], True)
    assert (right.turned, right.free_of("8")) == (1, ["8S"])
    assert Cards("in-suit", "5-3 3-5x2").up(7) == "JS TD"
    assert Cards("in-suit", "5-3 3-5x2 7-3 7-8").turned == 3


def test_order():
    wrong, second = Cards("order", "1-4"), Cards("order", "4-6 1-6")
    assert (wrong.turned, wrong.stuck(4), second.turned) == (1, True, 2)
    assert [(second.up(n), second.down(n) > 0) for n in (3, 1, 8)] == [
        ("2H", True),
        ("3C", True),
        ("4D", True),
    ]
    assert Cards("order", "4-6 1-6 8-4 1-4 3-4").turned == 5


def test_empty_column():
    start = Cards("empty-column")
    assert [n for n in range(1, 11) if not start.down(n)] == [6]
    assert (start.up(6), start.free_of("T"), Cards("empty-column", "3-4").turned) == ("9C 8D", ["TS"], 1)
    assert (start.up(2)[-5:], start.up(8)[-5:], start.up(9)) == ("6S 5H", "6H 5S", "3D 2D")
    wasted = Cards("empty-column", "6-3 6-4 1-6")
    assert (wasted.stuck(6), wasted.turned) == (True, 0)


def test_tidying():
    start, tidy = Cards("tidying"), Cards("tidying", "2-4 6-2 3-8")
    assert not start.can_turn()
    assert sorted(card[0] for card in start.free) == sorted(card[0] for card in tidy.free)
    assert Cards("tidying", "2-4 6-2 3-8 deal").up(2) == "9S 8S QD"
    untidy = Cards("tidying", "deal 2-7")
    assert (untidy.up(2), untidy.stuck(2)) == ("9S 8H", True)


def test_kings():
    start = Cards("kings")
    assert (start.free_of("K"), len(start.free)) == (["KD", "KS"], 9)
    assert (start.up(8), start.down(8), start.up(2), start.down(2) > 1) == ("7H KS", 0, "KD", True)
    second = Cards("kings", "8-5 8-3")
    assert (second.up(5), second.down(5), second.up(8)) == ("KS", 0, "")
    assert Cards("kings", "2-5").turned == 1


def test_finishing():
    start = Cards("finishing")
    pieces = [[card for card in up if card[1] == "H"] for _, up in start.position.columns]
    assert sorted(card[0] for piece in pieces for card in piece) == sorted(RANKS)
    assert sum(map(bool, pieces)) == 4
    assert (start.up(3), start.free_of("6"), start.free_of("5")) == (
        "KH QH JH TH 5C",
        ["6H", "6S"],
        ["5C", "5D"],
    )
    second = Cards("finishing", "3-5")
    assert (second.up(7), second.up(6), second.free_of("9")) == ("2H AH 8C", "9D 5H 4H 3H", [])
    assert Cards("finishing", "4-5").turned == Cards("finishing", "4-2").turned == 1


def test_freds_spider():
    start = Cards("freds-spider")
    assert (start.free_of("7"), start.free_of("8"), start.free_of("K")) == (["7H", "7H"], ["8H"], ["KD"])
    assert (start.up(7), start.up(2)[-5:], start.up(3)[-5:]) == ("9C 8C QD 4S 7H", "KS 7H", "TC 2D")
    twin = Cards("freds-spider", "5-8")
    assert (twin.up(8)[-5:], twin.up(5)[-2:], twin.stuck(5)) == ("KD QD", "AC", True)
