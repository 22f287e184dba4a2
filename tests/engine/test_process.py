import asyncio
import os
import signal

import psutil
import pytest

from eightsuits import DEAL, Record, Variant, deal
from eightsuits.engine import jobs
from eightsuits.engine.protocol import Part, Unavailable
from eightsuits.engine.worker import Compiled
from eightsuits.table import requests as r
from served import until
from support import won_game

# Neither a win nor a proof has been found for this one.
STUBBORN = Record.numbered(Variant.of("spider"), 14934)


def test_a_search_stops_when_it_is_cancelled(thinking):
    worker = psutil.Process(thinking.engine.pid)

    def threads():
        thinking.run(asyncio.sleep(0))
        return {thread.id for thread in worker.threads()}

    before = threads()
    endless = thinking.loop.create_task(thinking.engine.ask(jobs.Solve(STUBBORN.start, 10**6, 10**6)))
    until(lambda: threads() - before)
    endless.cancel()
    until(lambda: threads() <= before)


def test_a_dead_worker_is_replaced_and_after_three_deaths_the_player_is_told_how(thinking, caplog):
    thinking.begin(STUBBORN)
    for _ in range(3):
        os.kill(pid := thinking.engine.pid, signal.SIGKILL)
        thinking.until(lambda _, pid=pid: thinking.engine.pid != pid)
    state = thinking.state
    assert (state.outlook, "Ask for a hint to start it again" in state.outlook_meaning) == ("crashed", True)
    assert caplog.text.count("The worker stopped, with exit code -9") == 3
    thinking.begin(won_game("big-spider"), [DEAL])
    with pytest.raises(Unavailable, match="getting ready"), pytest.MonkeyPatch.context() as patch:
        patch.setattr("eightsuits.table.plans.PATIENCE", 0)
        thinking.ask(r.AskHint, "coach")
    thinking.until(lambda state: state.outlook == "winnable")


def test_a_worker_that_has_compiled_is_replaced_once_it_is_idle(thinking, monkeypatch, caplog):
    monkeypatch.setattr("eightsuits.engine.process._IDLE", 0)
    engine, pid = thinking.engine, thinking.engine.pid
    busy = thinking.loop.create_task(engine.ask(jobs.Solve(STUBBORN.start, 10**6, 10**6)))
    for replaced in (False, True):
        thinking.run(asyncio.sleep(0.01))
        thinking.loop.call_soon(engine._hear, engine._link, Compiled())
        thinking.run(asyncio.sleep(0.01))
        assert (engine.pid != pid) == replaced
        busy.cancel()
    assert caplog.text == ""


def test_a_worker_that_does_not_answer_is_replaced(thinking, caplog):
    frozen = thinking.engine.pid
    os.kill(frozen, signal.SIGSTOP)
    with pytest.raises(Unavailable, match="took too long"):
        thinking.run(thinking.engine.ask(jobs.Advise(deal().view(), timeout=0.05)))
    assert "Advise had no answer" in caplog.text
    thinking.run(thinking.engine.wake(Part.COACH, 200))
    assert thinking.engine.pid != frozen
    assert thinking.ask(r.AskHint, "coach").hint.moves


def test_a_failing_job_or_listener_is_logged_and_stops_nothing(thinking, caplog):
    with pytest.raises(Unavailable, match="could not be worked out"):
        thinking.run(thinking.engine.ask(jobs.Advise(deal())))
    assert "TypeError: The coach takes a view" in caplog.text
    thinking.engine._on_change = lambda: 1 / 0
    os.kill(pid := thinking.engine.pid, signal.SIGKILL)
    until(lambda: thinking.run(asyncio.sleep(0.01)) or thinking.engine.pid != pid)
    thinking.run(thinking.engine.wake(Part.COACH, 200))
    assert thinking.ask(r.AskHint, "coach").hint.moves
    assert "ZeroDivisionError" in caplog.text
