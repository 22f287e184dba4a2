"""Reading and writing the files that a player names. What goes wrong is told in a player's words."""

import errno
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from eightsuits.formats.text import MOST_BYTES
from eightsuits.language import msg, sentences
from eightsuits.rules import EightsuitsError
from eightsuits.rules.errors import quoted

_NO_NAME = msg("A file can't have that name.")
_CAUSES: dict[int | None, str] = {
    **dict.fromkeys((errno.ENOENT, errno.ENOTDIR), msg("There is no such file or folder.")),
    **dict.fromkeys((errno.EACCES, errno.EPERM, errno.EROFS), msg("You don't have permission.")),
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT), msg("The disk is full.")),
    errno.ENAMETOOLONG: _NO_NAME,
}


class AlreadyThere(EightsuitsError):
    """Saving would replace a file."""


@contextmanager
def _file(name: str, failure: Callable[[str], str]) -> Iterator[Path]:
    if not (name := name.strip()):
        raise EightsuitsError(msg("Type the name of a file."))
    try:
        path = Path(name).expanduser().absolute()
        # A pipe or a device could keep the table waiting for ever.
        if path.is_file() or not path.exists():
            yield path
            return
        cause: str = msg("It is a folder.") if path.is_dir() else msg("It is not an ordinary file.")
    except FileExistsError:
        raise AlreadyThere(msg("There is already a file called {name}.", name=quoted(name))) from None
    except OSError as error:
        cause = _CAUSES.get(error.errno) or msg("The system says: {cause}.", cause=error.strerror or "?")
    except (ValueError, RuntimeError):
        cause = _NO_NAME
    raise EightsuitsError(sentences(failure(quoted(name)), cause))


def read(name: str) -> bytes:
    """One byte more than a record may have is enough for the table to refuse it."""
    with _file(name, lambda it: msg("Can't open {name}.", name=it)) as path, path.open("rb") as file:
        return file.read(MOST_BYTES + 1)


def write(name: str, text: str, replace: bool) -> Path:
    with (
        _file(name, lambda it: msg("Can't save {name}.", name=it)) as path,
        path.open("w" if replace else "x", encoding="utf-8") as file,
    ):
        file.write(text)
    return path


def folder() -> str:
    """Where a name with no folder leads."""
    try:
        return str(Path.cwd())
    except OSError:
        return msg("a folder that is gone")
