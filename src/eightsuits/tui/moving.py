"""Moving cards by keys and mouse."""

from collections.abc import Callable

from textual import events

from eightsuits.play import gestures
from eightsuits.play.game import Step
from eightsuits.play.sequences import sequence_length
from eightsuits.rules import DEAL, FOUNDATION, Move, Position
from eightsuits.rules.cards import run_length
from eightsuits.tui.columns import KEYS, Columns
from eightsuits.tui.display import Display


class Moving(Display):
    def _play(self, choose: Callable[[Position], Step]) -> None:
        self._try(lambda: self.table.play(choose, self.shown))

    def on_key(self, event: events.Key) -> None:
        if (
            len(self.screen_stack) == 1
            and event.character
            and event.character in KEYS[: len(self.columns.view.columns)]
        ):
            self.columns.cursor = KEYS.index(event.character)
            self.action_pick_or_put()

    def on_columns_pointed(self, event: Columns.Pointed) -> None:
        self.columns.cursor = event.target
        if self.columns.lifted:
            self.action_pick_or_put()
        elif event.cards and event.source == event.target:
            self._play(lambda position: gestures.click(position, event.source, event.cards))
        elif event.cards:
            self._play(
                lambda position: gestures.drop(position, Move(event.source, event.target, event.cards))
            )

    def action_move_cursor(self, step: int) -> None:
        self.columns.cursor = (self.columns.cursor + step) % len(self.columns.view.columns)
        self.columns.refresh()

    def _in_hand(self) -> tuple[int, int]:
        return self.columns.lifted or (
            self.columns.cursor,
            run_length(self.columns.view.columns[self.columns.cursor].up),
        )

    def action_lift_more(self, more: int) -> None:
        source, cards = self._in_hand()
        if cards:
            self.columns.lifted = (
                source,
                max(min(cards + more, sequence_length(self.table.position, source)), 1),
            )
            self.exact = True
            self.columns.refresh()

    def action_pick_or_put(self) -> None:
        (source, cards), target = self._in_hand(), self.columns.cursor
        if not self.columns.lifted:
            self.columns.lifted, self.exact = (source, cards) if cards else None, False
            self.columns.refresh()
        elif source == target:
            self.action_put_back()
        else:
            if not self.exact and self.columns.view.columns[target].up:
                fitting = (
                    lift.cards
                    for lift in gestures.lifts(self.table.position, source)
                    if target in lift.targets
                )
                cards = next(fitting, cards)
            self._play(lambda position: gestures.drop(position, Move(source, target, cards)))

    def action_put_back(self) -> None:
        self.columns.lifted = self.columns.hinted = None
        self._try(lambda: self.say(""))

    def action_send(self) -> None:
        source, cards = self._in_hand()
        if source != self.columns.cursor:
            self.action_pick_or_put()
        else:
            self._play(lambda position: gestures.click(position, source, cards))

    def action_to_foundation(self) -> None:
        self._play(lambda _: (Move(self._in_hand()[0], FOUNDATION),))

    def action_deal(self) -> None:
        self._play(lambda _: (DEAL,))

    def action_undo(self) -> None:
        self._try(lambda: self.table.undo(self.shown))

    def action_redo(self) -> None:
        self._try(lambda: self.table.redo(self.shown))
