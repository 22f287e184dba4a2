"""The strategy figures count what they say, on the lessons' right and wrong ways."""

import json
from importlib import import_module

import pytest

from eightsuits import Move, Record
from eightsuits.lessons import LESSONS
from support import ROOT, won_game


@pytest.fixture
def tool(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "tools")
    return import_module("measure_strategy")


@pytest.mark.parametrize(
    ("lesson", "question", "yes", "no"),
    [
        ("in-suit", "Two runs can turn", "5-3", "2-3"),
        ("order", "One move would pin", "4-6", "1-4"),
        ("order", "One move turns a card:", "4-6", "deal"),
        ("order", "Deals with a card left", "deal", "4-6 1-6 8-4 1-4 3-4 deal"),
        ("tidying", "About to deal", "3-8 deal", "deal"),
        ("tidying", "Deals with a run left", "3-8 deal", "2-4 6-2 3-8 deal"),
        ("kings", "Spends a column while a king", "2-5", "4-5"),
        ("kings", "Spends a column while that can turn", "4-5", "1-5 deal"),
        ("kings", "Has an empty column", "4-2", "2-5"),
        ("empty-column", "Fills an empty column", "6-3 6-4 2-6 8-2 6-8 9-6x2", "6-3 6-4 9-6x2"),
    ],
)
def test_a_choice(tool, lesson, question, yes, no):
    for moves, expected in ((yes, True), (no, False)):
        steps = tool.steps_of(Record(LESSONS[lesson].start, tuple(map(Move.parse, moves.split()))))
        answers = [choice.yes for choice in tool.choices(steps) if choice.question.startswith(question)]
        assert answers[0] == expected


def test_the_last_line_for_a_deal_counts(tool, tmp_path, capsys):
    game = won_game("big-spider")
    start = {"game": "big-spider", "suits": 4, "deal": str(game.deal)}
    lines = [
        start | {"won": False, "moves": []},
        start | {"won": True, "moves": [str(move) for move in game.moves]},
        start | {"verdict": "unknown", "moves": []},
        start | {"deal": "999", "won": False, "moves": ["deal"] * 5},
    ]
    (file := tmp_path / "games.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))
    tool.main([file])
    report = capsys.readouterr().out
    assert "Big Spider, 4 suits: 1 of 2 games won" in report
    assert "| Deals before the first empty column | 3 or more | 0 of 1 | 0% |" in report
