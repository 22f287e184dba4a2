"""The lessons, played as a learner would."""

import random
import re
from importlib.resources import files
from itertools import pairwise

import msgspec
import pytest

from eightsuits import Move
from eightsuits.lessons import LESSONS, next_step, progress
from eightsuits.lessons.feedback import DEALT, MOST_MOVES, TOO_LONG
from eightsuits.lessons.lesson import read_lesson
from eightsuits.play.gestures import click
from eightsuits.rules.cards import label

DATA = files("eightsuits.lessons") / "data"
each_lesson = pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)


def parsed(text):
    return tuple(map(Move.parse, text.split()))


def test_every_file_is_a_lesson():
    assert sorted(file.name for file in DATA.iterdir()) == sorted(f"{name}.toml" for name in LESSONS)
    assert [lesson.id for lesson in LESSONS.values()] == list(LESSONS)
    assert "../data/rules" not in LESSONS


def test_a_misspelt_goal_is_refused():
    text = (DATA / "rules.toml").read_text(encoding="utf-8")
    with pytest.raises(msgspec.ValidationError, match="togther"):
        read_lesson("rules", text.replace("together =", "togther ="))


@each_lesson
def test_it_fits_a_phone_and_any_front_end(lesson):
    assert 1 <= len(lesson.tasks) <= 4
    assert max(len(down) + len(up) for down, up in lesson.start.columns) <= 12
    sentences = [lesson.learned, *(mistake.text for mistake in lesson.mistakes)]
    for sentence in sentences + [text for task in lesson.tasks for text in (task.text, *task.hints)]:
        assert len(sentence.split()) <= 25
        assert not re.search(r"\b(click|tap|drag|press)", sentence, re.IGNORECASE)


@each_lesson
def test_the_start_could_come_up_in_a_game(lesson):
    start = lesson.start
    game = start.variant.game
    deals, rest = divmod(game.stock_size - len(start.stock), len(start.columns))
    assert rest == 0
    for (down, up), height in zip(start.columns, game.layout, strict=True):
        assert len(down) < height
        breaks = sum(not start.fits(card, under) for under, card in pairwise(up))
        assert len(up) == height if game.face_up else breaks <= deals


@each_lesson
def test_nothing_is_met_at_the_start(lesson):
    assert progress(lesson, ()) == ("going", 1, len(lesson.tasks), lesson.tasks[0].text)
    for condition in [task.goal for task in lesson.tasks] + [mistake.when for mistake in lesson.mistakes[:1]]:
        assert not condition.holds(lesson.start, lesson.start)


@each_lesson
def test_the_hints_give_the_solution_and_its_reasons(lesson):
    moves = ()
    for number, task in enumerate(lesson.tasks, 1):
        for why in task.hints:
            assert progress(lesson, moves) == ("going", number, len(lesson.tasks), task.text)
            assert next_step(lesson, moves).why == why
            moves += next_step(lesson, moves).moves
    assert moves == lesson.solution
    assert progress(lesson, moves) == ("done", len(lesson.tasks), len(lesson.tasks), lesson.learned)
    assert next_step(lesson, moves)[1:] == (lesson.learned, ())


@each_lesson
def test_it_stays_done(lesson):
    rng, moves = random.Random(1), lesson.solution
    while len(moves) < 2 * MOST_MOVES and (legal := lesson.start.play_all(moves).legal_moves()):
        moves += (rng.choice(legal),)
        assert progress(lesson, moves).status == "done"


@each_lesson
def test_each_mistake_is_missed_with_its_own_explanation(lesson):
    assert lesson.mistakes
    for mistake in lesson.mistakes:
        moves = parsed(mistake.example)
        assert progress(lesson, moves[:-1]).text != mistake.text
        missed = progress(lesson, moves)
        assert (missed.status, missed.text, missed.task in mistake.during) == ("missed", mistake.text, True)


def test_dead_ends_without_an_explanation_of_their_own():
    lesson = LESSONS["in-suit"]
    covered = "After the 9♥ went on the 10♠, no short way to finish was left."
    assert progress(LESSONS["rules"], parsed("1-4x5 3-1 6-4x3")) == ("missed", 1, 4, covered)
    assert progress(lesson, parsed("5-3 deal")) == ("missed", 2, 3, DEALT)
    to_and_fro = parsed("3-8 8-3") * (MOST_MOVES // 2)
    assert progress(LESSONS["tidying"], to_and_fro[:-10]).status == "going"
    assert progress(LESSONS["tidying"], to_and_fro) == ("missed", 1, 3, TOO_LONG)


def test_a_finished_suit_counts_for_the_tasks_that_it_overtook():
    lesson = LESSONS["rules"]
    assert progress(lesson, parsed("6-1x3 6-1")).task == 1
    assert progress(lesson, parsed("6-1x3 6-1 3-4")).task == 4


@pytest.mark.parametrize("name", [name for name in LESSONS if name not in ("rules", "tidying")])
def test_a_click_can_go_wrong(name):
    lesson = LESSONS[name]
    (move,) = parsed(lesson.mistakes[0].example)
    assert progress(lesson, click(lesson.start, move.source, move.cards)).status == "missed"


def named(sentence):
    return set(re.findall(r"(?:10|[2-9AJQK])[♠♥♦♣]", sentence))


def face_up(position):
    return {label(card) for _, up in position.columns for card in up}


@each_lesson
def test_the_cards_that_a_sentence_names_can_be_seen(lesson):
    moves = ()
    for task in lesson.tasks:
        assert named(task.text) <= face_up(lesson.start.play_all(moves))
        moves = lesson.solution[: len(moves) + len(task.hints)]
    assert named(lesson.learned) <= face_up(lesson.start.play_all(moves))
    for mistake in lesson.mistakes:
        assert named(mistake.text) <= face_up(lesson.start.play_all(parsed(mistake.example)))
