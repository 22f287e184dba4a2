"""Whether anyone can see the terminal."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from subprocess import DEVNULL, PIPE


async def is_attached(environment: Mapping[str, str]) -> bool:
    """A program in a detached tmux session still has the focus, so tmux has to be asked."""
    if pane := environment.get("TMUX_PANE"):
        with suppress(OSError):
            command = ("tmux", "display-message", "-p", "-t", pane, "#{session_attached}")
            tmux = await asyncio.create_subprocess_exec(*command, stdin=DEVNULL, stdout=PIPE, stderr=DEVNULL)
            return (await tmux.communicate())[0].strip() != b"0"
    return True
