"""Everything that a front end needs, put together."""

from pathlib import Path

from eightsuits.play.thinker import Thinker
from eightsuits.store.database import Database
from eightsuits.table.dealer import Dealer, first_game
from eightsuits.table.guide import Guide
from eightsuits.table.table import Table


class Seat:
    def __init__(self, folder: Path | None = None) -> None:
        self.table = Table(Database(folder), first_game)
        self.thinker = Thinker()
        self.guide = Guide(self.table, self.thinker)
        self.dealer = Dealer(self.table, self.thinker)
        self.thinker.on_change = self._thinker_changed
        self._revived_at = self.table.revision
        self.table.listeners.append(self._revive)

    def _thinker_changed(self) -> None:
        with self.table.lock:
            self._revived_at = self.table.revision
            self.table.notify()

    def _revive(self) -> None:
        """A crashed solver gets another chance at the next move."""
        if self.table.revision != self._revived_at:
            self.thinker.revive()

    def close(self) -> None:
        self.thinker.close()
        with self.table.lock:
            self.table.listeners.clear()
            self.table.db.close()
