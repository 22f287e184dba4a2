"""Big Spider, Fred's Spider and their relatives. docs/programmers/library.md describes the public names."""

from eightsuits.formats.readers import read_record
from eightsuits.formats.records import Record
from eightsuits.rules import (
    DEAL,
    GAMES,
    Column,
    EightsuitsError,
    Game,
    IllegalMove,
    Move,
    Position,
    RecordError,
    UnreadableMove,
    Variant,
    View,
    deal,
)

__version__ = "1.0.0"

__all__ = [
    "DEAL",
    "GAMES",
    "Column",
    "EightsuitsError",
    "Game",
    "IllegalMove",
    "Move",
    "Position",
    "Record",
    "RecordError",
    "UnreadableMove",
    "Variant",
    "View",
    "deal",
    "read_record",
]
