import threading
from itertools import count

import pytest

from eightsuits.solver.thread_race import Job, race


def until_halted(stop):
    while not stop[0]:
        threading.Event().wait(0.001)


def test_an_answer_halts_the_other_threads():
    jobs = iter([Job(until_halted, False), Job(lambda _: None, True), Job(lambda _: "answer", False)])
    assert race(jobs, 2, lambda: False) == "answer"
    assert not [thread for thread in threading.enumerate() if thread.name == "solver"]


def test_only_brief_jobs_run_on_the_callers_thread():
    def thread(_):
        return threading.current_thread()

    assert race(iter([Job(thread, True)]), 1, lambda: False) is threading.current_thread()
    assert race(iter([Job(thread, False)]), 1, lambda: False) is not threading.current_thread()


@pytest.mark.parametrize("job", [Job(lambda _: None, True), Job(until_halted, False)])
def test_endless_jobs_end_when_the_time_is_over(job):
    looks = count()
    assert race((job for _ in count()), 3, lambda: next(looks) > 2) is None


def test_a_failure_on_another_thread_reaches_the_caller():
    with pytest.raises(ZeroDivisionError):
        race(iter([Job(until_halted, False), Job(lambda _: 1 / 0, False)]), 2, lambda: False)
