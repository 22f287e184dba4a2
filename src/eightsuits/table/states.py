"""The state that every front end draws."""

from eightsuits.engine.protocol import Engine, Part, Readiness
from eightsuits.store.store import Store
from eightsuits.table import exercises, offers
from eightsuits.table.along import along_of
from eightsuits.table.answers import Offer, State
from eightsuits.table.frames import frame_of, goes_on, lifts_of
from eightsuits.table.games import Games
from eightsuits.table.help import Help
from eightsuits.table.lists import origin_of
from eightsuits.table.suggestions import suggestion
from eightsuits.words import engine as engine_words
from eightsuits.words import help as help_words
from eightsuits.words import table as words
from eightsuits.words.chances import chance_text
from eightsuits.words.storage import playing_unsaved


def state_of(
    store: Store,
    games: Games,
    help_: Help,
    engine: Engine,
    clock: tuple[float, bool],
    chance: float | None,
    run: str,
    news: int,
) -> State:
    game, settings, player = games.current, games.settings, store.player
    position, tally, variant = game.position, game.tally, game.position.variant
    can_undo, can_review = game.can_undo and not settings.strict, game.can_undo and games.allows_review(tally)
    exercise = exercises.offer(game, can_undo)
    finish, tidying = ((), False) if exercise else help_.finish(game, settings)
    outlook = help_.outlook(game) if settings.outlook and not settings.strict and not exercise else None
    is_own = tally.counts and not tally.daily and not tally.played_for
    is_beginner = (
        tally.suits == 1 and not player.lessons_done and len(store.tallies) == 1 and not tally.started
    )
    answer, meaning = engine_words.outlook(outlook, position.unknown) if outlook else ("", "")
    plan = help_.plans.known(position)
    readiness = engine.readiness(Part.SOLVER)
    last = player.take_backs[-1] if games.can_take_back else None
    trouble = store.trouble and playing_unsaved(store.trouble)
    on_offer = [
        Offer("unsaved", trouble) if trouble else None,
        Offer("notice", player.notice) if player.notice else None,
        exercise,
        *(
            offers.with_next_step(ending, suggestion(store.tallies.values()) if is_own else None)
            for ending in offers.ending(game, can_undo, can_review)
            if not exercise
        ),
        offers.no_win()
        if outlook == "unwinnable" and can_undo and position.status == "playing" and help_.may_go_back(game)
        else None,
        offers.finish(tidying) if finish else None,
        offers.take_back(last.before, tally.id) if last and last.before else None,
        exercises.invitation() if is_beginner and not exercise else None,
        None if player.welcomed else offers.welcome(),
    ]
    return State(
        run=run,
        news=news,
        revision=player.revision,
        id=tally.id,
        game=variant.game.id,
        name=exercises.lesson_title(game) or variant.game.name,
        suits=variant.suits,
        collect=variant.collect,
        deal=tally.deal,
        level=tally.level,
        last_level=player.level,
        daily=tally.daily,
        counts=tally.counts,
        subtitle=words.subtitle(
            tally.suits, origin_of(tally), tally.counts or tally.is_exercise or tally.along, not trouble
        ),
        frame=frame_of(position),
        lifts=[[] for _ in position.columns] if position.to_name else lifts_of(position),
        goes_on=goes_on(variant),
        status=position.status,
        score=game.score,
        moves=tally.moves,
        seconds=clock[0],
        clock_runs=clock[1],
        started=tally.started is not None,
        unaided=offers.won_unaided(game),
        can_undo=can_undo,
        can_redo=game.can_redo and not settings.strict,
        can_take_back=last is not None,
        take_back_label=words.take_back_label(restarted=last is not None and last.current == tally.id),
        can_finish=bool(finish),
        can_hint=(not settings.strict or bool(tally.lesson))
        and position.status == "playing"
        and not position.to_name,
        can_review=can_review,
        on_plan=bool(plan and plan.made and not settings.strict),
        can_weigh=can_undo,
        judge_now=not settings.strict and not position.to_name and exercises.is_ready_to_judge(game),
        along=along_of(game),
        exercise=tally.lesson or (None if tally.second_try is None else "second-try"),
        chance=chance,
        chance_figure="" if chance is None else chance_text(chance),
        chance_meaning=help_words.meter_meaning(tally.is_picked),
        outlook=outlook,
        outlook_answer=answer,
        outlook_meaning=meaning,
        excuse=None if readiness == Readiness.READY else engine_words.excuse(Part.SOLVER, readiness),
        notice=trouble or player.notice,
        saving=not trouble,
        offers=[offer for offer in on_offer if offer and offer.kind not in player.closed_offers],
        settings=settings,
    )
