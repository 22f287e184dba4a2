"""Hints, watching and the coach's opinion, in the terminal."""

import asyncio

from eightsuits.table.messages import requests as r
from eightsuits.table.messages.answers import Adviser, Hint
from eightsuits.tui.game import GameScreen
from eightsuits.tui.looks import pace
from eightsuits.tui.offers import keys_for
from eightsuits.tui.stepper import Stepper, hint_text


async def hint(game: GameScreen, adviser: Adviser) -> Hint | None:
    game.say(f"The {adviser} is thinking...")
    answer = await game.ask(r.AskHint(adviser, game.state.revision))
    if found := answer.hint if answer else None:
        game.step_through(
            Stepper(hint_text(found), found.plan, found.made, adviser if found.moves else None, found.id)
        )
    return found


async def play(game: GameScreen, request: r.Change) -> None:
    """The coach's plan stays on show while it is followed, and a second try is judged at its end."""
    adviser = game.stepper and game.stepper.adviser
    if await game.change(request):
        game.coach_waits = adviser == Adviser.COACH
        if game.state.judge_now:
            game.start_help(weigh(game))
        elif adviser == Adviser.COACH and game.state.on_plan and game.state.can_hint:
            await hint(game, Adviser.COACH)


async def name_card(game: GameScreen, key: str) -> None:
    if not (request := game.naming.press(key, game.state)):
        game.say("")
    elif answer := await game.change(request):
        game.say(answer.note if answer.state.offers else answer.said)
        if game.coach_waits and game.state.can_hint and not answer.note:
            game.start_help(hint(game, Adviser.COACH))


async def undo(game: GameScreen) -> None:
    await play(game, r.Undo(or_take_back=True, revision=game.state.revision))


async def play_hint(game: GameScreen, whole: bool) -> None:
    """Up to and with the step on show, or the whole plan."""
    if (stepper := game.stepper) and stepper.plan and (adviser := stepper.adviser):
        moves = len(stepper.plan.moves) if whole else stepper.step - stepper.first + 1
        await play(game, r.Follow(adviser, moves=moves, hint=stepper.hint_id, revision=game.state.revision))


async def step(game: GameScreen, by: int) -> None:
    game.step_through(game.stepper, by)


async def weigh(game: GameScreen) -> None:
    game.say("The coach is thinking...")
    if (answer := await game.ask(r.Weigh(game.state.revision))) and (found := answer.judgement):
        better = " Its steps follow." * bool(found.better)
        game.step_through(
            Stepper(f"{found.verdict} {found.why}{better}", found.better, choices=keys_for(found.choices))
        )


async def watch(game: GameScreen, adviser: Adviser) -> None:
    while (found := await hint(game, adviser)) and found.plays_on:
        request = r.Follow(adviser, watching=True, revision=game.state.revision)
        await asyncio.sleep(pace(game.state.settings))
        if not await game.ask(request) or not game.state.can_hint:
            return


async def way_back(game: GameScreen) -> None:
    game.say("Looking for the way back...")
    if answer := await game.ask(r.WayBack(revision=game.state.revision)):
        game.say(answer.said)
