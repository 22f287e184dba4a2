"""What each change does to the games. All of this runs inside `store.changing()`, and never waits."""

from typing import NamedTuple

from eightsuits.dealing.levels import check_level
from eightsuits.formats.links import read_cards
from eightsuits.formats.readers import read_game
from eightsuits.formats.records import Record
from eightsuits.formats.text import plain
from eightsuits.play import gestures
from eightsuits.play.daily import daily_deal, read_day
from eightsuits.play.game import PlayedGame, Step, cards_key
from eightsuits.play.tally import Tally
from eightsuits.rules import DEAL, EightsuitsError, Move, Position, Variant
from eightsuits.rules.deals import read_number
from eightsuits.solver.answers import Level
from eightsuits.store.store import Store
from eightsuits.table import exercises
from eightsuits.table import requests as r
from eightsuits.table.answers import Frame
from eightsuits.table.dealer import Dealer, recognised
from eightsuits.table.frames import frames_of
from eightsuits.table.games import Games
from eightsuits.table.help import Help
from eightsuits.table.suggestions import FIRST_DEALS, suggestion
from eightsuits.words import along as along_words
from eightsuits.words import help as help_words
from eightsuits.words import table as words
from eightsuits.words.moves import narrate


class Effect(NamedTuple):
    said: str
    frames: tuple[Frame, ...] = ()
    note: str = ""


def read_level(name: str | None) -> Level | None:
    if name:
        check_level(name)
    return Level(name) if name else None


class WouldGiveUp(EightsuitsError):
    """`game_id` is the game in progress that the deal would end."""

    def __init__(self, tally: Tally) -> None:
        super().__init__(words.gives_up(str(Variant.of(tally.game, tally.suits)), tally.moves))
        self.game_id = tally.id


class Changes:
    def __init__(self, store: Store, games: Games, help_: Help, dealer: Dealer) -> None:
        self._store, self._games, self._help, self._dealer = store, games, help_, dealer

    def make(self, request: r.Change, now: float) -> Effect:
        games, game = self._games, self._games.current
        if isinstance(request, r.MoveCards | r.Deal | r.Redo):
            games.refuse_if_unnamed()
        match request:
            case r.MoveCards():
                return self.step(_gesture(game.position, request))
            case r.Deal():
                return self.step((DEAL,))
            case r.Finish():
                return self._finish(game)
            case r.Redo():
                before = game.position
                return self._stepped(before, games.redo())
            case r.Undo():
                games.undo()
                return Effect(words.undone(game.position, game.steps[game.tally.cursor]))
            case r.GoBack():
                games.go_back(request.moves)
                return Effect(words.went_back(game.tally.moves))
            case r.Restart():
                games.restart()
                return Effect(words.RESTARTED)
            case r.TakeBack():
                games.take_back()
                return self._continued()
            case r.Resume():
                games.resume(request.id)
                return self._continued()
            case r.NewGame() if request.deal.strip() or request.cards:
                record = _named_deal(request)
                game = recognised(record) if request.cards else PlayedGame.new(record)
                return (
                    self._continue_or_begin(game, request) if request.resume else self._begin(game, request)
                )
            case r.NewGame() if request.resume and (waiting := games.in_slot(_slot(request))):
                games.resume(waiting.id)
                return self._continued()
            case _ if kind := self.kind_dealt_by(request):
                self._ask_first((kind[0].game.id, kind[0].suits, None), request)
                game = self._dealer.deal(*kind)
                self._store.player.level = kind[1]
                return self._begin(game, request)
            case r.TryAgain():
                old = self._store.game(request.id)
                game = PlayedGame.new(
                    Record(old.start, (), old.record().deal),
                    old.tally.level,
                    old.tally.daily,
                    old.win,
                    old.tally.along,
                )
                game.tally.measured = old.tally.measured
                return self._begin(game, request)
            case r.StartLesson():
                games.begin_exercise(exercises.lesson_game(request.id, self._store.player, game))
                return Effect("")
            case r.TryFrom():
                return self._try_from(self._store.game(request.id), request)
            case r.TryOnceMore():
                return self._once_more(game)
            case r.LeaveExercise():
                games.leave_exercise()
                return self._continued() if games.is_seated() else Effect("")
            case r.Daily():
                day = read_day(request.day, now)
                game = PlayedGame.new(daily_deal(day, request.suits), daily=day.isoformat())
                return self._continue_or_begin(game, request)
            case r.Open():
                if (given := request.text if request.file is None else request.file) is None:
                    raise EightsuitsError("The request needs 'text' or 'file'.")
                record, notes = read_game(given, request.game)
                game = PlayedGame.new(record, along=request.along)
                game = recognised(record) if game.tally.counts and not record.deal else game
                notes += (along_words.ON_THE_TABLE,) * game.tally.along
                return self._begin(game, request)._replace(note=" ".join(notes))
            case r.NameCard():
                moves = game.tally.moves
                games.name_card(request.column, request.index, request.card, request.ask_first)
                undone = moves - games.current.tally.moves
                said = along_words.named(request.card, request.column, undone)
                return Effect(said, note=said * bool(undone))
        raise TypeError(f"{request!r} is not a change that can be made at once.")

    def step(self, step: Step, played_for: bool = False) -> Effect:
        before = self._games.current.position
        self._games.play(step, played_for)
        return self._stepped(before, step)

    def _stepped(self, before: Position, step: Step) -> Effect:
        game = self._games.current
        self._help.lines(game).follow(before, step, game.position)
        if (
            (lesson := game.tally.lesson)
            and (progress := exercises.lesson_progress(game))
            and progress.status == "done"
        ):
            self._store.player.lessons_done = sorted({*self._store.player.lessons_done, lesson})
        return Effect(narrate(before, step), tuple(frames_of(before, step)))

    def way_back(self, moves: int) -> Effect:
        played = self._games.current.record().moves
        self._games.go_back(moves)
        game = self._games.current
        if (at := game.tally.moves) == len(played):
            return Effect(help_words.STILL_WINNABLE)
        return Effect(help_words.way_back(len(played) - at, game.position, at, played[at]))

    def _try_from(self, game: PlayedGame, request: r.TryFrom) -> Effect:
        self._games.refuse_review_if_strict(game.tally)
        copy = exercises.second_try(game, request.at, request.judged)
        self._games.note_help(game.tally)
        if not request.judged:
            return self._begin(copy, request)
        self._games.begin_exercise(copy)
        return Effect("")

    def _once_more(self, game: PlayedGame) -> Effect:
        if (at := game.tally.second_try) is not None:
            self._games.begin_exercise(exercises.second_try(game, min(at, game.tally.moves), judged=True))
        elif game.tally.lesson:
            self._games.begin_exercise(exercises.lesson_game(game.tally.lesson, self._store.player, game))
        else:
            raise EightsuitsError(words.NO_EXERCISE)
        return Effect("")

    def _finish(self, game: PlayedGame) -> Effect:
        """All the remaining moves are one step, so the game is won however soon the player leaves."""
        line, tidying = self._help.finish(game, self._games.settings)
        if not line:
            raise EightsuitsError(words.CANNOT_FINISH)
        if not tidying:
            self._games.note_help(game.tally)
        return self.step(line, played_for=not tidying)

    def kind_dealt_by(self, request: r.Change) -> tuple[Variant, Level | None] | None:
        """For a request that leaves the choice of cards to the dealer."""
        game = self._games.current
        match request:
            case r.NewGame() if not (request.deal.strip() or request.cards):
                return Variant.of(request.game, request.suits, request.collect), read_level(request.level)
            case r.DealAgain():
                return game.start.variant, game.tally.level or self._store.player.level
            case r.FirstDeal():
                suits, level = FIRST_DEALS[request.experience]
                return Variant.of(suits=suits), level
            case r.NextStep():
                if not (step := suggestion(self._store.tallies.values())):
                    raise EightsuitsError(words.NO_SUGGESTION)
                return Variant.of(step.game, step.suits, game.start.variant.collect), step.level
        return None

    def _continue_or_begin(self, game: PlayedGame, request: r.Change) -> Effect:
        key, slot = cards_key(game.start), game.tally.slot
        for tally in (self._games.current.tally, *self._games.waiting()):
            if tally.is_open and (tally.cards_key, tally.slot) == (key, slot):
                if tally is not self._games.current.tally:
                    self._games.resume(tally.id)
                return self._continued()
        return self._begin(game, request)

    def _ask_first(self, slot: object, request: r.Change) -> None:
        if request.ask_first and (at_stake := self._games.in_slot(slot)) and not at_stake.stuck:
            raise WouldGiveUp(at_stake)

    def _begin(self, game: PlayedGame, request: r.Change) -> Effect:
        self._ask_first(game.tally.slot, request)
        self._games.begin(game)
        return Effect(words.new_game(str(game.start.variant)))

    def _continued(self) -> Effect:
        game = self._games.current
        return Effect(words.continued(str(game.start.variant), game.tally.moves))


def _slot(request: r.NewGame) -> tuple[str, int, None]:
    return Variant.of(request.game, request.suits).game.id, request.suits, None


def _named_deal(request: r.NewGame) -> Record:
    variant = Variant.of(request.game, request.suits, request.collect)
    if request.cards:
        return Record(read_cards(variant, request.cards))
    return Record.numbered(variant, read_number(plain(request.deal)))


def _gesture(position: Position, request: r.MoveCards) -> Step:
    source, target = request.source, request.target
    cards = gestures.fitting(position, source, target) if request.cards is None else request.cards
    if target is None:
        return gestures.click(position, source, cards)
    return gestures.drop(position, Move(source, target, cards))
