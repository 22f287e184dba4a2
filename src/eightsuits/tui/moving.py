"""Moving cards by keys and mouse."""

from eightsuits.rules import FOUNDATION
from eightsuits.table import requests as r
from eightsuits.tui import helping
from eightsuits.tui.columns import Columns
from eightsuits.tui.display import Display


async def _move(display: Display, source: int, cards: int | None, target: int | None) -> None:
    if display.columns.frame != display.state.frame:
        display.clear()  # a step of a plan was on show, and not the game
    else:
        await helping.play(display, r.MoveCards(source, cards, target, revision=display.state.revision))


async def point(display: Display, event: Columns.Pointed) -> None:
    display.columns.cursor = event.target
    if display.columns.lifted:
        await pick_or_put(display)
    elif event.cards:
        await _move(
            display, event.source, event.cards, None if event.source == event.target else event.target
        )


async def move_cursor(display: Display, step: int) -> None:
    display.columns.cursor = (display.columns.cursor + step) % len(display.columns.frame.columns)
    display.columns.refresh()


async def lift_more(display: Display, more: int) -> None:
    source, cards, _ = display.columns.in_hand()
    display.columns.lift(source, min(max(cards + more, 1), len(display.state.lifts[source])), exact=True)


async def pick_or_put(display: Display) -> None:
    columns = display.columns
    source, cards, exact = columns.in_hand()
    if not columns.lifted:
        display.stop_help()
        columns.lift(source, cards, exact=False)
    elif source == columns.cursor:
        await put_back(display)
    else:
        await _move(display, source, cards if exact else None, columns.cursor)


async def put_back(display: Display) -> None:
    """With nothing else to put away, it closes the table's offer."""
    display.stop_help()
    state = display.state
    if not (display.columns.lifted or display.said) and state.offers and state.offers[0].kind != "exercise":
        await display.ask(r.CloseOffer(state.offers[0].kind))
    display.clear()


async def send(display: Display) -> None:
    source, cards, _ = display.columns.in_hand()
    await (_move(display, source, cards, None) if source == display.columns.cursor else pick_or_put(display))


async def to_foundation(display: Display) -> None:
    await _move(display, display.columns.in_hand().source, 1, FOUNDATION)
