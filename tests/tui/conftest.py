import asyncio

import pytest
from textual import events
from textual.keys import _character_to_key

from eightsuits.tui.app import TerminalTable


class Player:
    """The pilot's own `press` waits for an idle processor twice a key, and its clicks go round the app."""

    def __init__(self, app, pilot):
        self.app, self.pilot = app, pilot

    @property
    def state(self):
        return self.app.connection.state

    @property
    def lines(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def screen(self):
        return " ".join(" ".join(self.lines).split())

    def type_ahead(self, *keys):
        for key in keys:
            single = len(key) == 1
            self.app.post_message(events.Key(*((_character_to_key(key), key) if single else (key, None))))

    async def settle(self):
        # A key goes down to a widget and back up, and what it does may send a message the same way.
        for _ in range(4):
            await self.pilot._wait_for_screen()
        await self.pilot.pause(0)

    async def lay_out(self):
        """Textual does this on a timer, and a new size can change what a widget asks for."""
        for _ in range(2):
            await self.settle()
            self.app.screen._on_timer_update()

    async def press(self, *keys):
        for key in keys:
            self.type_ahead(key)
            await self.settle()

    async def until(self, condition):
        for _ in range(1200):
            await self.settle()
            if condition():
                return
            await asyncio.sleep(0.05)
        pytest.fail("This is not what was waited for:\n" + "\n".join(self.lines))

    async def sees(self, *texts):
        await self.until(lambda: all(text in self.screen for text in texts))

    def place(self, text):
        return next((line.index(text), y) for y, line in enumerate(self.lines) if text in line)

    async def click(self, where, to=None, times=1):
        """On a cell or on some text."""
        if isinstance(where, str):
            await self.until(lambda: any(where in line for line in self.lines))
            where = self.place(where)
        # They are made together, so that a double click is one however slow the machine is.
        presses = [
            kind(None, x, y, 0, 0, 1, False, False, False)
            for kind, (x, y) in [(events.MouseDown, where), (events.MouseUp, to or where)] * times
        ]
        for event in presses:
            self.app.post_message(event)
            await self.settle()


@pytest.fixture
def drive():
    def drive(client, scenario, size=(80, 24), **options):
        app = TerminalTable(client.table, client.state, **options)

        async def session():
            async with app.run_test(size=size) as pilot:
                await scenario(Player(app, pilot))

        client.run(session())

    return drive
