"""Hints, watching, the coach's opinion and the review, in the terminal."""

import asyncio

from eightsuits.table import requests as r
from eightsuits.table.answers import Adviser, Hint, Moment
from eightsuits.tui.display import Display
from eightsuits.tui.review import ReviewScreen
from eightsuits.tui.stepper import Stepper, hint_text

_WATCHING_PACE = 0.5


async def hint(display: Display, adviser: Adviser) -> Hint | None:
    display.say(f"The {adviser} is thinking...")
    answer = await display.ask(r.AskHint(adviser, display.state.revision))
    if found := answer.hint if answer else None:
        display.step_through(
            Stepper(hint_text(found), found.plan, found.made, adviser if found.moves else None)
        )
    return found


async def play(display: Display, request: r.Change) -> None:
    """The coach's plan stays on show while it is followed, and a second try is judged at its end."""
    adviser = display.stepper and display.stepper.adviser
    if await display.change(request):
        if display.state.judge_now:
            display.start_help(weigh(display))
        elif adviser == Adviser.COACH and display.state.on_plan:
            await hint(display, Adviser.COACH)


async def play_hint(display: Display, whole: bool) -> None:
    """Up to and with the step on show, or the whole plan."""
    if (stepper := display.stepper) and stepper.plan and (adviser := stepper.adviser):
        moves = len(stepper.plan.moves) if whole else stepper.step - stepper.first + 1
        await play(display, r.Follow(adviser, moves=moves, revision=display.state.revision))


async def step(display: Display, by: int) -> None:
    display.step_through(display.stepper, by)


async def weigh(display: Display) -> None:
    display.say("The coach is thinking...")
    if (answer := await display.ask(r.Weigh(display.state.revision))) and (found := answer.judgement):
        keys = "\n[z] Once more  [B] Back to my game" * bool(display.state.exercise)
        better = " Its steps follow." * bool(found.better)
        display.step_through(Stepper(f"{found.verdict} {found.why}{better}{keys}", found.better))


async def watch(display: Display, adviser: Adviser) -> None:
    while (found := await hint(display, adviser)) and found.plays_on:
        request = r.Follow(adviser, watching=True, revision=display.state.revision)
        await asyncio.sleep(_WATCHING_PACE)
        if not await display.ask(request) or display.state.status != "playing":
            return


async def review(display: Display) -> None:
    async def after(choice: Moment | r.Change | None) -> None:
        if isinstance(choice, Moment):
            display.step_through(Stepper(f"{choice.label}. {choice.words}", choice.plan))
        else:
            await display.switch(choice)

    display.stop_help()
    display.app.push_screen(
        ReviewScreen(display.table, display.state, display.spelled, display.ascii_only), after
    )


async def way_back(display: Display) -> None:
    display.say("Looking for the way back...")
    if answer := await display.ask(r.WayBack(revision=display.state.revision)):
        display.say(answer.said)
