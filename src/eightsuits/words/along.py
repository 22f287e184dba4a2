"""What is said while playing along with real cards or another program."""

from eightsuits.rules.cards import UNKNOWN, Card, label
from eightsuits.words.numbers import several

NOT_ALONG = "Cards can be named only in a game that you are playing along with."
NAME_FIRST = "First say which card has come into view."
CANNOT_UNDO = "That card would take back moves, and those can't be undone here."
ORIGIN = "playing along"
ON_THE_TABLE = "Make each move here too. You will be asked for each card that comes into view."


def upside_down(column: int) -> str:
    return f"Column {column} ends in unknown cards. Type it from its buried end: face-down cards come first."


def would_undo(card: Card, moves: int) -> str:
    return (
        f"Your last {several(moves, 'move')} can't be made with the {label(card)} there, and would be lost."
    )


def question(column: int, left: int) -> str:
    return f"Which card is in column {column + 1}?" + f" {left - 1} more after this." * (left > 1)


def correction(card: Card, column: int) -> str:
    return f"Which card should the {label(card)} in column {column + 1} be?"


def named(card: Card, column: int, undone: int) -> str:
    name = "unknown again" if card == UNKNOWN else f"the {label(card)}"
    said = f"The card in column {column + 1} is {name}."
    return said + f" That takes back {several(undone, 'move')}, which no longer fit." * bool(undone)
