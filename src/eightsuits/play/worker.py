"""The process that runs the solver and the coach for a table.

It is a process of its own so that compiling and searching never delay a move, a crash takes no game with
it, and the server stays small. It ends when its standard input closes.
"""

import importlib
import os
import pickle
import signal
import sys
import threading
from typing import Any

_writing = threading.Lock()


def _send(*message: object) -> None:
    with _writing:
        sys.stdout.buffer.write(pickle.dumps(message))
        sys.stdout.buffer.flush()


def _warm_up() -> None:
    for part in ("solver", "coach"):
        try:
            importlib.import_module(f"eightsuits.{part}").warm_up()
        except Exception as failure:
            _send("state", part, "missing" if isinstance(failure, ImportError) else "crashed")
        else:
            _send("state", part, "ready")


def _run(number: int, name: str, arguments: Any, options: Any, stops: dict[int, threading.Event]) -> None:
    part, function = name.split(".")
    try:
        call = getattr(importlib.import_module(f"eightsuits.{part}"), function)
        _send("done", number, call(*arguments, **options, stop=stops[number]))
    except Exception as failure:
        _send("failed", number, str(failure))
    finally:
        del stops[number]


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_warm_up, daemon=True).start()
    stops: dict[int, threading.Event] = {}
    try:
        while True:
            number, *job = pickle.load(sys.stdin.buffer)
            if job:
                stops[number] = threading.Event()
                threading.Thread(target=_run, args=(number, *job, stops), daemon=True).start()
            elif stop := stops.get(number):
                stop.set()
    finally:
        os._exit(0)


if __name__ == "__main__":
    main()
