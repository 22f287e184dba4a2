"""What can go wrong, each with a message fit for a player."""

from collections.abc import Iterable
from difflib import get_close_matches

from eightsuits.language import listed, msg


class EightsuitsError(ValueError):
    """Bad input. The message names the cause."""


class UnreadableMove(EightsuitsError):
    """Text that is not a move."""


class IllegalMove(EightsuitsError):
    """A move that breaks a rule. `rule` names it; `columns` are the indexes of the columns at fault."""

    def __init__(self, rule: str, message: str, columns: Iterable[int] = ()) -> None:
        super().__init__(message)
        self.rule = rule
        self.columns = tuple(columns)

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return type(self), (self.rule, str(self), self.columns)


class RecordError(EightsuitsError):
    """A record that cannot be read. `line` counts from 1, and is None when no one line is at fault."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause if line is None else msg("Line {line}: {sentence}", line=line, sentence=cause))
        self.cause, self.line = cause, line


def quoted(text: object) -> str:
    """Someone's own text, made short and free of control characters so that a message can repeat it."""
    text = str(text)
    shown = "".join(c if c.isprintable() else "?" for c in text[:40])
    return f"'{shown}...'" if len(text) > 40 else f"'{shown}'"


def unnamed(columns: Iterable[int]) -> str:
    numbers = [str(index + 1) for index in columns]
    if len(numbers) == 1:
        return msg(
            "A face-up card is still unknown in column {column}. Name it first, in place of its ?.",
            column=numbers[0],
        )
    return msg(
        "A face-up card is still unknown in columns {columns}. Name it first, in place of its ?.",
        columns=listed(numbers),
    )


def suggestion(word: str, known: Iterable[str], cutoff: float = 0.5) -> str:
    nearest = get_close_matches(word[:40].lower(), list(known), n=1, cutoff=cutoff)
    return msg("Did you mean {word}?", word=quoted(nearest[0])) if nearest else ""
