"""Finding the agent that MODULE:FUNCTION names."""

import hashlib
import os
from dataclasses import dataclass, field
from pathlib import Path
from uuid import uuid4

from eightsuits.rules import EightsuitsError
from eightsuits.rules.errors import quoted

_MOST_SECONDS = 1e6  # timers overflow on far more


@dataclass(frozen=True)
class Agent:
    """One that is a file carries its `source`, so that every worker runs the same code throughout a run."""

    name: str
    module: str
    function: str
    folder: str
    source: bytes | None
    seconds: float
    # A cluster's workers outlive a run, and must not reuse the modules that an earlier one imported.
    run: str = field(default_factory=lambda: uuid4().hex)

    @property
    def version(self) -> str | None:
        return None if self.source is None else hashlib.sha256(self.source).hexdigest()[:12]


def find_agent(text: str, seconds: float) -> Agent:
    """None of its code is run yet."""
    module, _, function = (part.strip() for part in text.rpartition(":"))
    is_path = module.endswith(".py") or "/" in module or os.sep in module
    names = function.split(".") + ([] if is_path else module.split("."))
    file, here = Path(module if module.endswith(".py") else f"{module}.py").expanduser(), Path.cwd()
    is_file = is_path or ("." not in module and file.is_file())
    if not all(name.isidentifier() for name in (function.split(".") if is_file else names)):
        raise EightsuitsError(f"--agent looks like my_agent:play or my_agent.py:play, not {quoted(text)}.")
    seconds = min(seconds, _MOST_SECONDS)
    if not is_file:
        return Agent(f"{module}:{function}", module, function, str(here), None, seconds)
    source, file = file.read_bytes(), file.resolve()
    # However a file is spelled, its lines get one name.
    shown = file.relative_to(here) if file.is_relative_to(here) else file
    name = file.stem if file.parent == here else shown.as_posix()
    return Agent(f"{name}:{function}", file.stem, function, str(file.parent), source, seconds)
