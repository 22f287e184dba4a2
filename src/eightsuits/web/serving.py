"""Starting the server: its port, a table that is already running, and the link for phones."""

import contextlib
import http.client
import json
import os
import secrets
import socket
import sys
import threading
import webbrowser
from collections.abc import Iterator
from types import FrameType
from typing import Any

from eightsuits.rules import EightsuitsError
from eightsuits.store.database import data_folder

USUAL_PORT = 8138


def serve(port: int | None, browser: bool, lan: bool) -> None:
    with contextlib.ExitStack() as stack:
        with _one_start_at_a_time():
            if running := _running_table(port, lan):
                print("Eightsuits is already running.")
                _invite(running["port"], running["secret"] if lan else None, browser)
                return
            from eightsuits.table.seat import Seat
            from eightsuits.web.app import Routes

            listener = stack.enter_context(_listen(port, lan))
            seat = stack.enter_context(contextlib.closing(Seat()))
            db, port = seat.table.db, listener.getsockname()[1]
            if lan and not db.get("secret"):
                db.put("secret", secrets.token_urlsafe(16))
            routes = Routes(seat, db.get("secret") if lan else None)
            _note_running({"port": port, "run": routes.run, "secret": routes.secret})
        if db.notice:
            print(db.notice, file=sys.stderr)
        _invite(port, routes.secret, browser)
        print("Press Ctrl-C to stop. Your game is saved after every move.", flush=True)
        # The solver's start-up would compete with the page's.
        later = threading.Timer(0.5, seat.thinker.start)
        later.daemon = True
        later.start()

        import uvicorn

        class Server(uvicorn.Server):
            def handle_exit(self, sig: int, frame: FrameType | None) -> None:
                routes.closing = True
                routes.announce()
                seat.thinker.close()
                super().handle_exit(sig, frame)

        config = uvicorn.Config(
            routes.app(port),
            log_level="error",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            timeout_graceful_shutdown=1,
        )
        Server(config).run([listener])


@contextlib.contextmanager
def _one_start_at_a_time() -> Iterator[None]:
    from filelock import FileLock

    with contextlib.ExitStack() as stack:
        # Without a data folder there is no table to share.
        with contextlib.suppress(OSError):
            stack.enter_context(FileLock(data_folder() / "starting.lock", timeout=10))
        yield


def _note_running(facts: dict[str, object]) -> None:
    with contextlib.suppress(OSError):
        path = data_folder() / "running.json"
        path.touch(0o600)
        path.write_text(json.dumps(facts), encoding="utf-8")


def _running_table(port: int | None, lan: bool) -> dict[str, Any] | None:
    """The table that this data folder's last start opened, if it still answers and is what is asked for."""
    with contextlib.suppress(
        OSError, ValueError, LookupError, TypeError, OverflowError, http.client.HTTPException
    ):
        running = json.loads((data_folder() / "running.json").read_bytes())
        if port in (None, running["port"]) and (running["secret"] or not lan):
            with contextlib.closing(
                http.client.HTTPConnection("127.0.0.1", running["port"], timeout=3)
            ) as connection:
                connection.request("GET", "/api/state")
                if json.load(connection.getresponse())["state"]["run"] == running["run"]:
                    return dict(running)
    return None


def _listen(port: int | None, lan: bool) -> socket.socket:
    # The nearby ports come first, so that links and home-screen icons tend to keep working.
    for candidate in (*range(USUAL_PORT, USUAL_PORT + 10), 0) if port is None else (port,):
        try:
            listener = socket.create_server(("0.0.0.0" if lan else "127.0.0.1", candidate))
        except OSError as error:
            failure = os.strerror(error.errno or 0)
        else:
            # asyncio leaves this off for a socket made this way, and each answer would wait 40 ms.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise EightsuitsError(f"Port {candidate} can't be used: {failure}. Choose another, or leave out --port.")


def _invite(port: int, secret: str | None, browser: bool) -> None:
    address = f"http://127.0.0.1:{port}/"
    print(f"Eightsuits is at {address}", flush=True)
    if secret:
        _invite_phones(port, secret)
    if browser:
        threading.Thread(target=webbrowser.open, args=(address,)).start()


def _invite_phones(port: int, secret: str) -> None:
    import ifaddr
    import segno

    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]
    # Home networks first; then others, before the ranges that containers and unconfigured adapters use.
    found.sort(
        key=lambda ip: (
            ip.startswith(("127.", "169.254.")),
            ip.startswith("172."),
            not ip.startswith("192.168."),
        )
    )
    links = [f"http://{ip}:{port}/?key={secret}" for ip in found if not ip.startswith("127.")]
    if not links:
        print(
            f"This computer is on no network. Once it is, a phone can open http://ITS-ADDRESS:{port}/?key={secret}"
        )
        return
    print("On a phone or tablet on the same network, scan this. Anyone with the link can play your game.")
    segno.make(links[0]).terminal(compact=(sys.stdout.encoding or "").lower().startswith("utf"), border=2)
    print(*links, sep="\nor ", flush=True)
