"""The server's routes and table on a thread of this process, which starts at no cost."""

import asyncio
import socket
from concurrent.futures import ThreadPoolExecutor

import uvicorn

from eightsuits.engine.protocol import Part
from eightsuits.store.disk import DiskStorage
from eightsuits.store.store import Store
from eightsuits.table.service import Table
from eightsuits.web.app import Routes
from served import Server


class ThreadServer(Server):
    """It answers its first request once the engine is ready."""

    def __init__(self, home, engine):
        listener = socket.create_server(("127.0.0.1", 0))
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.home, self.port = home, listener.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self._loop, self._stop = asyncio.new_event_loop(), asyncio.Event()
        self._thread = ThreadPoolExecutor(1)
        self._serving = self._thread.submit(self._run, listener, engine)

    def _run(self, listener, engine):
        with listener, asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve(listener, engine))

    async def _serve(self, listener, engine):
        async with Table(Store(DiskStorage(self.home)), engine) as table:
            await engine.wake(Part.COACH, 200)
            routes = Routes(table, None)
            options = {"log_config": None, "lifespan": "off", "ws": "none", "timeout_graceful_shutdown": 30}
            server = uvicorn.Server(uvicorn.Config(routes.app(self.port), **options))
            serving = asyncio.create_task(server.serve([listener]))
            await self._stop.wait()
            routes.release_waiting_pages()
            server.should_exit = True
            await serving

    def kill(self):
        if not self._serving.done():
            self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.shutdown()
        self._serving.result()
