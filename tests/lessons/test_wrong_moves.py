"""Every line a few moves off each lesson's own: what is said of it is true, and the hints lead on."""

import re
from functools import cache
from itertools import pairwise

import pytest

from eightsuits import DEAL, Move
from eightsuits.lessons import LESSONS, next_step, progress
from eightsuits.lessons.attempts import Attempt
from eightsuits.lessons.feedback import DEALT, GO_BACK
from eightsuits.lessons.solutions import TRIES, find_way
from eightsuits.rules.cards import label, run_length

CARD = "(?:10|[2-9AJQK])[♠♥♦♣]"
each_lesson = pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)


@cache
def lines_of(lesson):
    """One line to each position. Two lessons have long runs, and so many more moves."""
    depth = 2 if lesson.id in ("rules", "finishing") else 3
    latest = [lesson.solution[:made] for made in range(len(lesson.solution))]
    found = {Attempt.of(lesson, line): line for line in latest}
    for _ in range(depth):
        longer = [(*line, move) for line in latest for move in lesson.start.play_all(line).legal_moves()]
        new = [
            (it, line)
            for line in longer
            if not (it := Attempt.of(lesson, line)).done and found.setdefault(it, line) is line
        ]
        latest = [line for it, line in new if it.deals_left >= 0]
    return found.items()


class Table:
    """A position as a sentence speaks of it, with columns counted from 1."""

    def __init__(self, lesson, line):
        self.position = position = lesson.start.play_all(line)
        self.ups = [[label(card) for card in up] for _, up in position.columns]
        self.deals = line.count(DEAL)
        self.turned = [
            number
            for number, (was, now) in enumerate(zip(lesson.start.columns, position.columns, strict=True), 1)
            if was.down != now.down
        ]
        self.free = {
            card
            for (_, up), its in zip(position.columns, self.ups, strict=True)
            for card in its[-run_length(up) :]
        }

    def on(self, card, under):
        return any((under, card) in pairwise(up) for up in self.ups)

    def at_the_bottom(self, card):
        return any(
            up[:1] == [card] and not down
            for up, (down, _) in zip(self.ups, self.position.columns, strict=True)
        )

    @property
    def spent(self):
        moves = (move for move in self.position.legal_moves() if move != DEAL)
        return all(up for it in (self.position, *map(self.position.play, moves)) for _, up in it.columns)

    @property
    def tidy(self):
        return self.on("8♥", "9♥") and self.on("8♠", "9♠") and self.on("4♣", "5♣")


# Each part of a comment that claims something, and how to see that it is so.
CLAIMS = {
    rf"The ({CARD}) pins the ({CARD})": lambda it, card, under: it.on(card, under) and card[-1] != under[-1],
    rf"The ({CARD}) (?:covers|took) the ({CARD}), which the ({CARD}) needs": lambda it, card, under, other: (
        it.on(card, under) and not it.on(other, under)
    ),
    rf"The ({CARD}) took the empty column": lambda it, card: it.at_the_bottom(card) and all(it.ups),
    "The 9♥ took the only free 10": lambda it: it.on("9♥", "10♠") and it.at_the_bottom("9♣"),
    "each took the six": lambda it: it.on("5♣", "6♥") and it.on("5♥", "6♠"),
    "from column 2 took the 8♥": lambda it: it.on("7♥", "8♥") and it.ups[1][-1] == "K♠",
    "from column 5 took the only free K♦": lambda it: it.on("Q♦", "K♦") and "Q♦" in it.ups[6],
    "8♣, which could have gone": lambda it: 4 not in it.turned,
    "4♦ before it has moved": lambda it: 8 not in it.turned,
    "3♣ before it has moved": lambda it: "3♣" in it.ups[0],
    "K♦,? (?:which|still)": lambda it: 2 not in it.turned,
    "K♠, which still has to move off the 7♥": lambda it: it.on("K♠", "7♥"),
    "The K♦ turned a card": lambda it: 2 in it.turned,
    "You turned a card": lambda it: it.turned,
    "didn't even turn a card": lambda it: not it.turned,
    "spent|No column is empty": lambda it: it.spent,
    "The deal covered": lambda it: it.deals,
    "You dealt before|had left its own suit": lambda it: it.deals and not it.tidy,
}


@each_lesson
def test_each_way_of_spoiling_a_task_gets_a_comment_that_is_true_of_it(lesson):
    said = set()
    for attempt, line in lines_of(lesson):
        status, _, _, text = progress(lesson, line)
        if status == "going":
            assert find_way(attempt).moves, line
            continue
        said.add(text)
        table = Table(lesson, line)
        if spoiled := re.fullmatch(rf"After the ({CARD}) went on the ({CARD}), no short way.*", text):
            assert table.on(*spoiled.groups()), (line, text)
            assert not find_way(attempt, 3 * TRIES).moves, line
            continue
        claims = [(check, found) for words, check in CLAIMS.items() if (found := re.search(words, text))]
        assert claims, (line, text)
        assert all(check(table, *found.groups()) for check, found in claims), (line, text)
        assert attempt.deals_left >= 0 or re.search("deal", text), (line, text)
    assert said - {DEALT}


@each_lesson
def test_hints_are_short_name_no_covered_card_and_finish_the_lesson(lesson):
    finishing = set()
    for attempt, line in lines_of(lesson):
        on_the_way = []
        while not attempt.done and attempt not in finishing:
            headline, why, moves = next_step(lesson, line)
            assert (len(headline.split()) <= 12, len(why.split()) <= 25) == (True, True)
            if not moves:
                assert (headline, why, on_the_way, progress(lesson, line).status) == (
                    GO_BACK,
                    "",
                    [],
                    "missed",
                )
                break
            before, after = Table(lesson, line), Table(lesson, line := line + moves)
            assert set(re.findall(CARD, headline)) <= before.free, (line, headline)
            assert set(re.findall(CARD, why)) <= before.free | after.free, (line, why)
            on_the_way.append(attempt)
            attempt = attempt.play_all(moves)
            assert attempt.mistake in (None, on_the_way[-1].mistake), line
        finishing.update(on_the_way)


@pytest.mark.parametrize(
    ("name", "moves", "comment", "headline"),
    [
        ("kings", "8-5 8-3 4-2", "The Q♥ pins the K♦", "Put the Q♥ on the K♠"),
        ("finishing", "3-2", "The 5♣ covers the 6♥", "Put the 5♣ on the 6♠"),
        ("finishing", "3-2 6-5x3", "each took the six", GO_BACK),
        ("empty-column", "6-3 6-4 2-6 deal", DEALT, GO_BACK),
    ],
)
def test_a_wrong_move_is_named_and_mended_if_it_can_be(name, moves, comment, headline):
    lesson, line = LESSONS[name], tuple(map(Move.parse, moves.split()))
    assert comment in progress(lesson, line).text
    assert next_step(lesson, line).headline == headline
