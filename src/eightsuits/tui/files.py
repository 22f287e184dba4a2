"""Reading and writing the files that a player names. What goes wrong is told in a player's words."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from eightsuits.formats.text import MOST_BYTES
from eightsuits.rules import EightsuitsError
from eightsuits.rules.errors import quoted


class AlreadyThere(EightsuitsError):
    """Saving would replace a file."""


@contextmanager
def _file(name: str, verb: str) -> Iterator[Path]:
    if not (name := name.strip()):
        raise EightsuitsError("Type the name of a file.")
    try:
        path = Path(name).expanduser().absolute()
        # A pipe or a device could keep the table waiting for ever.
        if path.exists() and not path.is_file():
            raise ValueError("it is a folder" if path.is_dir() else "it is not an ordinary file")
        yield path
    except FileExistsError:
        raise AlreadyThere(f"There is already a file called {quoted(name)}.") from None
    except (OSError, ValueError, RuntimeError) as error:
        cause = str(getattr(error, "strerror", None) or error).rstrip(".").lower()
        raise EightsuitsError(f"Can't {verb} {quoted(name)}: {cause}.") from error


def read(name: str) -> bytes:
    """One byte more than a record may have is enough for the table to refuse it."""
    with _file(name, "open") as path, path.open("rb") as file:
        return file.read(MOST_BYTES + 1)


def write(name: str, text: str, replace: bool) -> Path:
    with _file(name, "save") as path, path.open("w" if replace else "x", encoding="utf-8") as file:
        file.write(text)
    return path


def folder() -> str:
    """Where a name with no folder leads."""
    try:
        return str(Path.cwd())
    except OSError:
        return "a folder that is gone"
