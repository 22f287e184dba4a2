"""The routes."""

import asyncio
import contextlib
import json
import mimetypes
import secrets
import tempfile
from collections.abc import AsyncIterator, Callable, Iterator
from pathlib import Path

from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response, StreamingResponse
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp

from eightsuits.formats.text import MOST_BYTES
from eightsuits.rules import EightsuitsError, IllegalMove
from eightsuits.table.seat import Seat
from eightsuits.table.table import Stale
from eightsuits.web import pictures
from eightsuits.web.actions import CHANGES, QUESTIONS
from eightsuits.web.guards import Guards, refusal
from eightsuits.web.pictures import Json

PAGE = Path(__file__).with_name("page")
_MOST_IMPORT_BYTES = 256 * 2**20
_LONG_POLL = 25

# Windows can have these wrong in its registry.
for _extension, _type in {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}.items():
    mimetypes.add_type(_type, _extension)


class _TooLarge(EightsuitsError):
    pass


async def _chunks(request: Request, most: int) -> AsyncIterator[bytes]:
    size = 0
    async for chunk in request.stream():
        if (size := size + len(chunk)) > most:
            raise _TooLarge(f"A request can be at most {most // 2**20} MB, and this is larger.")
        yield chunk


class Routes:
    """`run` tells this start of the server from any other, and `news` counts what the page should hear of."""

    def __init__(self, seat: Seat, secret: str | None) -> None:
        self.seat, self.secret = seat, secret
        self.run, self.news = secrets.token_hex(8), 0
        self.closing = False
        self._waiting: set[tuple[asyncio.AbstractEventLoop, asyncio.Event]] = set()
        seat.table.listeners.append(self.announce)

    def announce(self) -> None:
        self.news += 1
        for loop, event in list(self._waiting):
            loop.call_soon_threadsafe(event.set)

    def app(self, port: int) -> ASGIApp:
        routes = [
            Route("/api/state", self._watch),
            Route("/api/export", self._export),
            Route("/api/import", self._import, methods=["POST"]),
            Route("/api/{name}", self._act, methods=["POST"]),
            Route("/manifest.json", self._manifest),
            Mount("/", StaticFiles(directory=PAGE, html=True)),
        ]
        handlers = dict.fromkeys((EightsuitsError, ClientDisconnect), self._refuse)
        return Guards(Starlette(routes=routes, exception_handlers=handlers), port, self.secret)

    def _state(self) -> Json:
        with self.seat.table.lock:
            self.seat.table.refresh()
            return pictures.state(self.seat) | {"run": self.run, "news": self.news}

    def _refuse(self, _: Request, error: Exception) -> Response:
        if isinstance(error, Stale):
            return refusal(409, str(error), state=self._state())
        if isinstance(error, IllegalMove):
            return refusal(422, str(error), rule=error.rule, columns=error.columns)
        return refusal(413 if isinstance(error, _TooLarge) else 400, str(error))

    async def _watch(self, request: Request) -> Response:
        """With `after`, waits for news. Another process's moves are noticed within a second."""
        event = asyncio.Event()
        self._waiting.add(waiter := (asyncio.get_running_loop(), event))
        try:
            for _ in range(_LONG_POLL):
                if self.closing or request.query_params.get("after") != f"{self.run}-{self.news}":
                    break
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(event.wait(), 1)
                await run_in_threadpool(self.seat.table.refresh)
        finally:
            self._waiting.remove(waiter)
        return JSONResponse({"state": await run_in_threadpool(self._state)})

    async def _act(self, request: Request) -> Response:
        name = request.path_params["name"]
        if not (action := CHANGES.get(name) or QUESTIONS.get(name)):
            return refusal(404, "There is no such request.")
        data = b"".join([chunk async for chunk in _chunks(request, MOST_BYTES)])
        try:
            body = json.loads(data)
        except (ValueError, RecursionError):
            body = None
        if not isinstance(body, dict):
            raise EightsuitsError("The request must be one JSON object.")
        return await self._answer(lambda: action(self.seat, body), with_state=name in CHANGES)

    async def _answer(self, work: Callable[[], Json | None], with_state: bool) -> Response:
        def answer() -> Json:
            return (work() or {}) | ({"state": self._state()} if with_state else {})

        return JSONResponse(await run_in_threadpool(answer))

    async def _import(self, request: Request) -> Response:
        with tempfile.TemporaryFile() as file:
            async for chunk in _chunks(request, _MOST_IMPORT_BYTES):
                file.write(chunk)
            return await self._answer(lambda: {"added": self.seat.table.import_(file)}, with_state=True)

    def _export(self, _: Request) -> Response:
        def content() -> Iterator[bytes]:
            with tempfile.TemporaryFile() as file:
                self.seat.table.export(file)
                file.seek(0)
                yield from iter(lambda: file.read(2**16), b"")

        headers = {"content-disposition": 'attachment; filename="eightsuits.jsonl"'}
        return StreamingResponse(content(), headers=headers, media_type="application/jsonl")

    def _manifest(self, request: Request) -> Response:
        # A page on a home screen may get cookies of its own, so it starts from the secret link.
        start = f"/?key={self.secret}" if self.secret and request.cookies else "/"
        icons = [{"src": "icon.png", "sizes": "512x512", "type": "image/png", "purpose": "any maskable"}]
        colours = dict.fromkeys(("background_color", "theme_color"), "#0d3b2b")
        return JSONResponse(
            {
                "name": "Eightsuits",
                "start_url": start,
                "scope": "/",
                "display": "standalone",
                "icons": icons,
                **colours,
            }
        )
