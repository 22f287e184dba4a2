"""The process in which someone's agent runs. It is sent views, so it never holds a hidden card.

Requests are pickles. Each reply is a line of JSON, with `error` if the agent is at fault.
"""

import faulthandler
import json
import os
import pickle
import reprlib
import signal
import sys
import threading
import traceback
from collections.abc import Callable, Iterable, Mapping
from functools import reduce
from importlib import import_module
from inspect import signature
from itertools import islice
from operator import index
from pathlib import Path
from queue import SimpleQueue
from sysconfig import get_path
from types import ModuleType
from typing import Any, BinaryIO

from eightsuits.formats.text import items
from eightsuits.rules import EightsuitsError, Move, View
from eightsuits.surveys.agents import Agent

_LONGEST_ANSWER = 10_000  # moves; a generator may never end
_GRACE_SECONDS = 5


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The pipes move aside, so that whatever the agent reads or prints, even from C, cannot touch them.
    incoming, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    requests: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=_listen, args=(incoming, requests), daemon=True).start()

    def reply(**fields: object) -> None:
        print(json.dumps(fields), file=replies, flush=True)

    agent: Agent = requests.get()
    try:
        function = _load(agent)
        reply()
        # An agent that asks the coach must not lose on time while the coach is compiled.
        if coach := sys.modules.get("eightsuits.coach"):
            coach.warm_up()
        reply()
    except BaseException as error:
        reply(error=str(error) if type(error) is EightsuitsError else _described(error))
        os._exit(1)
    while True:
        view = requests.get()
        # The referee ends an agent that is late. This ends one stuck in C after the referee has gone.
        faulthandler.dump_traceback_later(agent.seconds + _GRACE_SECONDS, exit=True)
        try:
            reply(moves=_moves(function(view)))
        except _NoMove as error:
            reply(why="illegal", error=f"{error} is not a move.")
        except BaseException as error:
            reply(why="exception", error=_described(error))
        faulthandler.cancel_dump_traceback_later()


def _listen(incoming: BinaryIO, requests: "SimpleQueue[Any]") -> None:
    try:
        while True:
            requests.put(pickle.load(incoming))
    finally:
        os._exit(1)


def _load(agent: Agent) -> Callable[[View], object]:
    sys.path.insert(0, agent.folder)
    if agent.source is None:
        module = import_module(agent.module)
    else:
        module = ModuleType(agent.module)
        module.__file__ = str(Path(agent.folder, f"{agent.module}.py"))
        # Dataclasses and pickle look a module up by its name.
        sys.modules[agent.module] = module
        exec(compile(agent.source, module.__file__, "exec"), vars(module))
    try:
        function: Any = reduce(getattr, agent.function.split("."), module)
    except AttributeError:
        raise EightsuitsError(f"{agent.module} has no {agent.function}") from None
    try:
        signature(function).bind(None)
    except TypeError:
        raise EightsuitsError(f"{agent.function} is not a function of one argument, the view") from None
    except ValueError:
        pass  # Compiled functions may have no signature.
    return function  # type: ignore[no-any-return]


class _NoMove(Exception):
    pass


def _moves(answer: object) -> list[str | list[int]]:
    if answer is None:
        return []
    if not isinstance(answer, Iterable) or isinstance(answer, Move | str | bytes | Mapping):
        return _moves([answer])
    moves: list[str | list[int]] = []
    for one in islice(answer, _LONGEST_ANSWER):
        if isinstance(one, str):
            moves += items(one)
        elif isinstance(one, Move) and all(hasattr(part, "__index__") for part in one):
            moves.append([index(part) for part in one])
        else:
            raise _NoMove(reprlib.repr(tuple(one) if isinstance(one, Move) else one))
    return moves


def _described(error: BaseException) -> str:
    """The exception, and the last line of the agent's own code that it passed through."""
    libraries = (f"{Path(__file__).parent.parent}{os.sep}", *map(get_path, ("stdlib", "purelib")), "<")
    places = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError) and error.filename:
        places.append((error.filename, error.lineno))
    own = [f" ({Path(file).name}, line {line})" for file, line in places if not file.startswith(libraries)]
    said = next(line for line in traceback.format_exception_only(error) if not line.startswith(" "))
    return " ".join(said.split())[:300].encode(errors="replace").decode() + "".join(own[-1:])


if __name__ == "__main__":
    main()
