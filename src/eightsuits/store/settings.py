"""The player's settings."""

from typing import Any

from eightsuits.rules import EightsuitsError
from eightsuits.rules.errors import quoted
from eightsuits.store.database import Database

# The first choice is the default.
CHOICES: dict[str, tuple[Any, ...]] = {
    "theme": ("light", "dark", "contrast"),
    "speed": ("normal", "fast", "slow", "off"),
    "four_colours": (False, True),
    "large_faces": (False, True),
    "dim_stuck": (False, True),
    "left_handed": (False, True),
    "sounds": (False, True),
    "strict": (False, True),
    "outlook": (True, False),
}


def settings(db: Database) -> dict[str, Any]:
    return {name: choices[0] for name, choices in CHOICES.items()} | dict(db.get("settings", {}))


def checked(changes: object) -> dict[str, Any]:
    if not isinstance(changes, dict):
        raise EightsuitsError("Settings must be an object of names and values.")
    for name, value in changes.items():
        if name not in CHOICES:
            raise EightsuitsError(f"There is no setting called {quoted(name)}.")
        if value not in CHOICES[name] or type(value) is not type(CHOICES[name][0]):
            raise EightsuitsError(f"The setting '{name}' cannot be {quoted(value)}.")
    return changes


def change(db: Database, changes: object) -> None:
    db.put("settings", db.get("settings", {}) | checked(changes))
