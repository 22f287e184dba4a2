"""The player's games: which is on the table, what switching and dealing do to them, and what counts as help.

Every method that changes something must be called inside `store.changing()`.
"""

from collections.abc import Callable
from copy import copy

from msgspec.structs import replace

from eightsuits.play.along import with_card
from eightsuits.play.game import PlayedGame, Step
from eightsuits.play.tally import Tally
from eightsuits.rules import EightsuitsError
from eightsuits.store.player import Settings, TakeBack, settings_from
from eightsuits.store.store import Store
from eightsuits.words import along as along_words
from eightsuits.words import table as words

_TAKE_BACKS = 10


class WouldUndo(EightsuitsError):
    """A correction would take moves back, so the player is asked first."""


class Games:
    def __init__(self, store: Store, now: Callable[[], float]) -> None:
        self._store, self._now = store, now

    @property
    def current(self) -> PlayedGame:
        return self._store.game(self._store.player.current or "")

    @property
    def settings(self) -> Settings:
        return settings_from(self._store.player.choices)

    def is_seated(self) -> bool:
        """Whether there is a game on the table that can be played."""
        try:
            game = self.current
        except EightsuitsError:
            return False
        return game.tally.is_open or game.tally.result == "won"

    def waiting(self) -> list[Tally]:
        """The games in progress, the latest played first."""
        tallies = (t for t in self._store.tallies.values() if t.is_played and t.is_open)
        return sorted(
            tallies, key=lambda tally: (not tally.stuck, tally.changed, tally.started), reverse=True
        )

    def in_slot(self, slot: object) -> Tally | None:
        """The game that a new deal in this slot gives up. An import can leave several in one."""
        if slot is None:
            return None
        on_table = self._store.tallies.get(self._store.player.current or "")
        candidates = [on_table] if on_table and on_table.slot == slot else self.waiting()
        return next((t for t in candidates if t.slot == slot and t.started is not None and t.is_open), None)

    def was_seen(self, cards_key: str) -> bool:
        return any(t.cards_key == cards_key and t.worth_keeping for t in self._store.tallies.values())

    def begin(self, game: PlayedGame, give_up: bool = True) -> None:
        """Put a new game on the table. Unless nobody asked for it, that gives up the one in its slot."""
        game.tally.helped = self.was_seen(game.tally.cards_key)
        # A position that was typed in or brought along is kept, even before a move is made in it.
        if not game.tally.counts and game.position.status == "playing":
            game.tally.started = self._now()
        given_up = self.in_slot(game.tally.slot) if give_up else None
        # The deal that a new player was shown unasked is nothing to go back to.
        unasked = None if self._store.player.welcomed or given_up else self._store.player.current
        if self.is_seated() and not unasked:
            self._remember(given_up)
        if given_up:
            (old := self._store.game(given_up.id)).give_up(self._now())
            self._save(old)
        self._seat(game)
        self._discard(unasked)
        if game.steps:
            self._note_help_to_twins(game.tally)

    def begin_exercise(self, game: PlayedGame) -> None:
        player, left = self._store.player, self.current.tally
        if not left.is_exercise:
            player.before_exercise = left.id
        self._seat(game)
        self._forget_take_backs(also=left.id)

    def leave_exercise(self) -> None:
        """Back to the game that it interrupted. If that is gone, the table deals another."""
        player, left = self._store.player, self.current.tally
        if not left.is_exercise:
            raise EightsuitsError(words.NO_EXERCISE)
        player.current, player.before_exercise, player.clock_read = player.before_exercise, None, self._now()
        self._discard(left.id)

    def resume(self, game_id: str) -> None:
        game = self._store.game(game_id)
        if not game.tally.is_open:
            raise EightsuitsError(words.GAME_OVER)
        left = self._store.player.current
        self._seat(game)
        self._forget_take_backs(also=left)

    def take_back(self) -> None:
        """Return to things as they were before the last new deal or restart."""
        player, store = self._store.player, self._store
        if not self.can_take_back:
            raise EightsuitsError(words.NOTHING_TO_TAKE_BACK)
        last, left = player.take_backs[-1], player.current
        if last.before and last.before.id in store.tallies:
            old = store.game(last.before.id)
            # Help that was seen meanwhile can't be taken back.
            tally = replace(last.before, helped=old.tally.helped)
            self._save(PlayedGame(old.start, old.steps, tally, old.win))
        self._seat(store.game(last.current))
        store.player.take_backs = store.player.take_backs[:-1]
        self._discard(left)

    @property
    def can_take_back(self) -> bool:
        return any(last.current in self._store.tallies for last in self._store.player.take_backs[-1:])

    def play(self, step: Step, played_for: bool = False) -> None:
        game = self.current
        game.tally.played_for |= played_for and game.tally.is_open
        game.play(step, self._now())
        self._after_a_step(game)

    def redo(self) -> Step:
        game = self._unless_strict()
        step = game.redo(self._now())
        self._after_a_step(game)
        return step

    def undo(self) -> None:
        if self.can_take_back and not self.current.can_undo:
            raise EightsuitsError(words.UNDO_A_DEAL)
        self._rewind(lambda game: game.undo())

    def go_back(self, moves: int) -> None:
        self._rewind(lambda game: game.go_back_to(moves))

    def restart(self) -> None:
        game = self._unless_strict()
        self._remember(game.tally)
        game.restart()
        self._save(game)
        self._seat(game)

    def name_card(self, column: int, index: int, card: str, ask_first: bool) -> None:
        if not self.current.tally.along:
            raise EightsuitsError(along_words.NOT_ALONG)
        if not self.current.tally.is_open:
            raise EightsuitsError(words.GAME_OVER)
        game = with_card(self.current, column, index, card)
        if ask_first and (lost := self.current.tally.moves - game.tally.moves):
            raise WouldUndo(along_words.would_undo(card, lost))
        game.reopen_if_stuck()
        game.note_end(self._now())
        self._save(game)
        self._forget_take_backs()

    def refuse_if_unnamed(self) -> None:
        if self.current.position.to_name:
            raise EightsuitsError(along_words.NAME_FIRST)

    def refuse_if_strict(self) -> None:
        if self.settings.strict:
            raise EightsuitsError(words.STRICT)

    def refuse_review_if_strict(self, tally: Tally) -> None:
        if not self.allows_review(tally):
            raise EightsuitsError(words.STRICT_REVIEW)

    def allows_review(self, tally: Tally) -> bool:
        """Strict mode allows only a look back at a game that can't be taken up again."""
        if not self.settings.strict:
            return True
        coming_back = [back.before for back in self._store.player.take_backs if back.before]
        twins = [*coming_back, *self._store.tallies.values()]
        return not any(twin.result is None and twin.cards_key == tally.cards_key for twin in twins)

    def note_help(self, tally: Tally) -> None:
        """Help with one game is help with every game of the same cards that could still be won."""
        self._note_help_to_twins(tally, itself_too=True)

    def _note_help_to_twins(self, tally: Tally, itself_too: bool = False) -> None:
        coming_back = {back.before.id for back in self._store.player.take_backs if back.before}
        for twin in [t for t in self._store.tallies.values() if t.cards_key == tally.cards_key]:
            at_stake = twin.is_open or (twin.id in coming_back and twin.result != "won")
            if at_stake and not twin.helped and (itself_too or twin.id != tally.id):
                game = self._store.game(twin.id)
                game.tally.helped = True
                self._store.put(game)

    def _unless_strict(self) -> PlayedGame:
        self.refuse_if_strict()
        return self.current

    def _rewind(self, rewind: Callable[[PlayedGame], None]) -> None:
        rewind(game := self._unless_strict())
        self._save(game)

    def _after_a_step(self, game: PlayedGame) -> None:
        self._save(game)
        self._forget_take_backs()
        if game.tally.cursor == 1:
            self._note_help_to_twins(game.tally)

    def _save(self, game: PlayedGame) -> None:
        game.tally.changed = self._now()
        self._store.put(game)

    def _seat(self, game: PlayedGame) -> None:
        player = self._store.player
        player.current, player.clock_read = game.tally.id, self._now()
        game.note_dead_end(self._now())
        self._store.put(game)
        if not game.tally.is_exercise:
            interrupted, player.before_exercise = player.before_exercise, None
            self._discard(interrupted)

    def _remember(self, changing: Tally | None) -> None:
        player = self._store.player
        earlier = player.take_backs
        # However many deals are turned down, the game that was being played stays within reach.
        player.take_backs = [
            *earlier[:1],
            *earlier[1:][-_TAKE_BACKS:],
            TakeBack(self.current.tally.id, copy(changing)),
        ]
        for dropped in earlier[1:][:-_TAKE_BACKS]:
            self._discard(dropped.current)

    def _forget_take_backs(self, also: str | None = None) -> None:
        earlier, self._store.player.take_backs = self._store.player.take_backs, []
        for game_id in (also, *(back.current for back in earlier)):
            self._discard(game_id)

    def _discard(self, game_id: str | None) -> None:
        player, tally = self._store.player, self._store.tallies.get(game_id or "")
        needed = {player.current, player.before_exercise, *(back.current for back in player.take_backs)}
        if tally and not tally.worth_keeping and tally.id not in needed:
            self._store.remove(tally.id)
