"""Asking an agent for moves, in a process that may hang or die without harm to the run."""

import contextlib
import json
import pickle
import subprocess
import sys
import threading
from collections.abc import Iterator
from queue import Empty, SimpleQueue
from typing import IO, Any, cast

from eightsuits.rules import EightsuitsError, Move, View
from eightsuits.surveys.agents import Agent

_LOADING_SECONDS = 120
_IDLE_SECONDS = 5


class Forfeit(Exception):
    """The agent loses the deal. `why` is one word, and the message has the details."""

    def __init__(self, why: str, detail: str) -> None:
        super().__init__(detail)
        self.why = why


class AgentProcess:
    """It is started by `subprocess`, since a Dask worker may have no `multiprocessing` children."""

    def __init__(self, agent: Agent) -> None:
        self.agent = agent
        command = [sys.executable, "-P", "-u", "-m", "eightsuits.surveys.agent_host"]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._requests = cast(IO[bytes], self._process.stdin)
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        threading.Thread(target=self._listen, daemon=True).start()
        try:
            self._send(agent)
            self._receive(max(agent.seconds, _LOADING_SECONDS))
            self._receive(None)
        except Forfeit as failure:
            self.close()
            cause = str(failure).rstrip(".")
            raise EightsuitsError(f"The agent {agent.name} can't be loaded: {cause}.") from None

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    def ask(self, view: View) -> list[Move | str]:
        self._send(view)
        moves = self._receive(self.agent.seconds)["moves"]
        return [move if isinstance(move, str) else Move(*move) for move in moves]

    def close(self) -> None:
        self._process.kill()
        self._process.wait()
        with contextlib.suppress(OSError):
            self._requests.close()

    def _listen(self) -> None:
        with cast(IO[bytes], self._process.stdout) as replies:
            for line in replies:
                self._replies.put(line)
        self._replies.put(b"")

    def _send(self, request: Agent | View) -> None:
        # If the process has died, the lack of a reply says so.
        with contextlib.suppress(OSError):
            self._requests.write(pickle.dumps(request))
            self._requests.flush()

    def _receive(self, seconds: float | None) -> Any:
        try:
            line = self._replies.get(timeout=seconds)
        except Empty:
            self.close()
            raise Forfeit("timeout", f"No answer in {seconds:g} s.") from None
        if not line.endswith(b"\n"):
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._process.wait(1)
            self.close()
            status = self._process.returncode
            how = f"by signal {-status}" if status < 0 else f"with status {status}"
            raise Forfeit("crash", f"Its process ended {how}.")
        if "error" in (reply := json.loads(line)):
            raise Forfeit(reply.get("why", "exception"), reply["error"])
        return reply


_idle: dict[AgentProcess, threading.Timer] = {}


@contextlib.contextmanager
def lent(agent: Agent) -> Iterator[AgentProcess]:
    """A process for one deal. It is kept a while for the next, since an agent may be slow to load."""
    process = next((kept for kept in list(_idle) if kept.agent == agent and _claim(kept)), None)
    if process and not process.alive:
        process.close()
    if not (process and process.alive):
        process = AgentProcess(agent)
    try:
        yield process
    except BaseException:
        process.close()
        raise
    timer = _idle[process] = threading.Timer(_IDLE_SECONDS, _retire, [process])
    timer.daemon = True
    timer.start()


def _claim(process: AgentProcess) -> bool:
    if timer := _idle.pop(process, None):
        timer.cancel()
    return timer is not None


def _retire(process: AgentProcess) -> None:
    if _claim(process):
        process.close()
