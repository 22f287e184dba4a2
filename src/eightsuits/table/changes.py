"""What each change does to the games. All of this runs inside `store.changing()`, and never waits."""

from typing import NamedTuple

from eightsuits.formats.reading import read_record
from eightsuits.formats.records import Record
from eightsuits.formats.text import plain
from eightsuits.play import gestures
from eightsuits.play.daily import daily_deal, read_day
from eightsuits.play.game import PlayedGame, Step, cards_key
from eightsuits.rules import DEAL, EightsuitsError, Move, Position, Variant
from eightsuits.rules.deals import read_number
from eightsuits.rules.errors import quoted
from eightsuits.solver.answers import LEVELS, Level
from eightsuits.store.store import Store
from eightsuits.table import requests as r
from eightsuits.table.answers import Frame
from eightsuits.table.dealer import Dealer
from eightsuits.table.frames import frames_of
from eightsuits.table.games import Games
from eightsuits.table.help import Help
from eightsuits.words import table as words
from eightsuits.words.moves import narrate


class Effect(NamedTuple):
    said: str
    frames: tuple[Frame, ...] = ()


def read_level(name: str | None) -> Level | None:
    if name and name not in LEVELS:
        raise EightsuitsError(f"The level must be easy, medium or hard, not {quoted(name)}.")
    return Level(name) if name else None


class Changes:
    def __init__(self, store: Store, games: Games, help_: Help, dealer: Dealer) -> None:
        self._store, self._games, self._help, self._dealer = store, games, help_, dealer

    def make(self, request: r.Change, now: float) -> Effect:
        games, game = self._games, self._games.current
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
            case r.NewGame():
                return self._new(request)
            case r.DealAgain():
                return self._begin(
                    self._dealer.deal(game.start.variant, game.tally.level or self._store.player.level)
                )
            case r.TryAgain():
                old = self._store.game(request.id)
                start = Record(old.start, (), old.record().deal)
                return self._begin(PlayedGame.new(start, old.tally.level, old.tally.daily, old.win))
            case r.Daily():
                day = read_day(request.day, now)
                return self._continue_or_begin(
                    PlayedGame.new(daily_deal(day, request.suits), daily=day.isoformat())
                )
            case r.Open():
                if (given := request.text if request.file is None else request.file) is None:
                    raise EightsuitsError("The request needs 'text' or 'file'.")
                return self._begin(PlayedGame.new(read_record(given)))
        raise TypeError(f"{request!r} is not a change that can be made at once.")

    def step(self, step: Step, played_for: bool = False) -> Effect:
        before = self._games.current.position
        self._games.play(step, played_for)
        return self._stepped(before, step)

    def _stepped(self, before: Position, step: Step) -> Effect:
        game = self._games.current
        self._help.lines(game).follow(before, step, game.position)
        return Effect(narrate(before, step), tuple(frames_of(before, step)))

    def _finish(self, game: PlayedGame) -> Effect:
        """All the remaining moves are one step, so the game is won however soon the player leaves."""
        line, tidying = self._help.finish(game, self._games.settings)
        if not line:
            raise EightsuitsError(words.CANNOT_FINISH)
        if not tidying:
            self._games.note_help(game.tally)
        return self.step(line, played_for=not tidying)

    def _new(self, request: r.NewGame) -> Effect:
        variant = Variant.of(request.game, request.suits, request.collect)
        if number := plain(request.deal).strip():
            game = PlayedGame.new(Record.numbered(variant, read_number(number)))
            return self._continue_or_begin(game) if request.resume else self._begin(game)
        level = read_level(request.level)
        if request.resume and (waiting := self._games.in_slot((variant.game.id, variant.suits, None))):
            self._games.resume(waiting.id)
            return self._continued()
        self._store.player.level = level
        return self._begin(self._dealer.deal(variant, level))

    def _continue_or_begin(self, game: PlayedGame) -> Effect:
        key, slot = cards_key(game.start), game.tally.slot
        for tally in (self._games.current.tally, *self._games.waiting()):
            if tally.is_open and (tally.cards_key, tally.slot) == (key, slot):
                if tally is not self._games.current.tally:
                    self._games.resume(tally.id)
                return self._continued()
        return self._begin(game)

    def _begin(self, game: PlayedGame) -> Effect:
        self._games.begin(game)
        return Effect(words.new_game(str(game.start.variant)))

    def _continued(self) -> Effect:
        game = self._games.current
        return Effect(words.continued(str(game.start.variant), game.tally.moves))


def _gesture(position: Position, request: r.MoveCards) -> Step:
    source, target = request.source, request.target
    cards = gestures.fitting(position, source, target) if request.cards is None else request.cards
    if target is None:
        return gestures.click(position, source, cards)
    return gestures.drop(position, Move(source, target, cards))
