"""Every name in docs/programmers/library.md, as the first release allowed. Add to this; never change it."""

import threading
from concurrent.futures import CancelledError

import pytest

import eightsuits
from eightsuits import (
    DEAL,
    GAMES,
    Column,
    EightsuitsError,
    Game,
    IllegalMove,
    Move,
    Position,
    Record,
    RecordError,
    UnreadableMove,
    Variant,
    View,
    coach,
    lessons,
    solver,
)
from eightsuits.env import SpiderEnv


def test_the_rules():
    position = eightsuits.deal(game="big-spider", number=24, suits=4, collect="auto")
    assert isinstance(position, Position)
    assert eightsuits.deal().variant == position.variant == Variant.of("big-spider", 4, "auto")
    assert position.columns[0] == Column(down=("KC", "9D", "JH", "2C", "9D"), up=("QC",))
    assert (position.stock[0], position.foundations, position.status, position.won) == (
        "9S",
        (),
        "playing",
        False,
    )
    move = Move.parse(text="3-6")
    assert (move, move.source, move.target, move.cards, str(move)) == (Move(2, 5, 1), 2, 5, 1, "3-6")
    assert (Move.parse("3-f").target, str(DEAL)) == (-1, "deal")
    assert {move, DEAL} <= set(position.legal_moves())
    assert position.play(move="3-6").play(DEAL) == position.play_all(moves=[move, "deal"])
    view = position.view()
    assert isinstance(view, View)
    assert (view.variant, view.stock, view.foundations, view.status) == (position.variant, 50, (), "playing")
    assert (view.columns[0].down, view.columns[0].up, view.legal) == (5, ("QC",), position.legal_moves())
    assert len(view.unseen_cards()) == 94


def test_sampling_and_printing():
    position = eightsuits.deal("big-spider", 24)
    view = position.view()
    assert view.sample(seed=1).view() == view
    assert ("(KC)" in str(position), "KC" in str(view)) == (True, False)
    assert position._repr_svg_()[:4] == view._repr_svg_()[:4] == "<svg"


def test_games_and_records():
    variant = Variant.of("spider", 2)
    assert (variant.game, variant.suits, variant.collect) == (GAMES["spider"], 2, "auto")
    game = GAMES["freds-spider"]
    assert isinstance(game, Game)
    assert (game.id, game.name, game.decks, game.layout) == ("freds-spider", "Fred's Spider", 2, (5,) * 10)
    assert (game.face_up, game.by_suit, game.single_cards, game.deal_with_gap) == (True, True, False, False)
    assert "suit" in game.summary
    start = eightsuits.deal("big-spider", 24)
    record = Record(start=start, moves=(DEAL,), deal=24)
    assert str(record) == "game: big-spider\nsuits: 4\ndeal: 24\nmoves: deal\n"
    assert eightsuits.read_record(str(record)) == eightsuits.read_record(str(record).encode()) == record
    assert list(record.positions()) == [start, record.position()]
    assert Record(start).deal is None


def test_errors():
    assert issubclass(EightsuitsError, ValueError)
    assert all(issubclass(kind, EightsuitsError) for kind in (IllegalMove, UnreadableMove, RecordError))
    with pytest.raises(IllegalMove) as illegal:
        eightsuits.deal("big-spider", 24).play("1-2")
    assert (illegal.value.rule, illegal.value.columns) == ("build", (1,))
    with pytest.raises(UnreadableMove):
        Move.parse("north")
    with pytest.raises(RecordError) as unread:
        eightsuits.read_record("game: spider\ndeal: none")
    assert unread.value.line == 2


def test_the_solver_and_the_coach():
    assert (solver.warm_up(), coach.warm_up(), solver.LEVELS) == (None, None, ("easy", "medium", "hard"))
    position, stop = eightsuits.deal("big-spider", 24), threading.Event()
    solution = solver.solve(position=position, seconds=60, threads=1, stop=stop)
    assert isinstance(solution, solver.Solution)
    assert (solution.verdict, f"{solution.verdict}", solution.seconds > 0) == ("winnable", "winnable", True)
    assert position.play_all(solution.moves).won
    review = solver.review(record=Record(position, (DEAL,)), seconds=60, threads=1, stop=stop)
    assert isinstance(review, solver.Review)
    assert (review.last_winnable, review.proved, position.play_all((DEAL, *review.moves)).won) == (
        1,
        False,
        True,
    )
    found = solver.winnable_deal(
        variant=Variant.of("spiderette", 2, "manual"), level="hard", seed=1, stop=stop
    )
    assert isinstance(found, solver.WinnableDeal)
    assert (found.level, found.record.moves, found.record.start.play_all(found.moves).won) == (
        "hard",
        (),
        True,
    )
    assert solver.winnable_deal(Variant.of()).level == "medium"
    advice = coach.advise(view=position.view(), seconds=None, seed=0, stop=stop)
    assert isinstance(advice, coach.Advice)
    assert (position.play_all(advice.moves).unseen, "turns a card" in advice.reason) == (93, True)
    assert coach.Advice(advice.moves, advice.reason).moves == advice.moves
    stop.set()
    with pytest.raises(CancelledError):
        solver.winnable_deal(Variant.of(), stop=stop)


def test_the_environment():
    env = SpiderEnv(game="big-spider", suits=4, collect="auto")
    observation, info = env.reset(seed=1, options={"deal": 24})
    assert set(observation) == {"columns", "stock", "foundations"}
    action = env.action_for(DEAL)
    assert env.moves[action] == DEAL
    assert info["action_mask"][action] == env.action_masks()[action] == 1
    _, reward, ended, cut_short, info = env.step(action)
    assert (reward, ended, cut_short, info["illegal"], info["won"]) == (0, False, False, False, False)
    assert env.view() == eightsuits.deal("big-spider", 24).play(DEAL).view()


def test_the_lessons():
    for name, lesson in lessons.LESSONS.items():
        assert (lesson.id, bool(lesson.title and lesson.summary), lesson.start.won) == (name, True, False)
        moves = ()
        for task in range(1, lessons.progress(lesson, moves).tasks + 1):
            assert lessons.progress(lesson, moves)[:2] == ("going", task)
            sentence, finishing = lessons.hint(lesson, moves)
            assert sentence.endswith(".")
            moves += finishing
        assert (lessons.progress(lesson, moves).status, lessons.hint(lesson, moves)[1]) == ("done", ())
