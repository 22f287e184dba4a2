"""The built site on a plain file host, with the same handles for tests as a server has."""

import gzip
import json
import runpy
import sqlite3
import threading
from contextlib import closing
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from filelock import FileLock

from sample_games import ROOT
from served import Server

FOLDER = "/games/spider/"


def build(out, label=""):
    (ROOT / "build").mkdir(exist_ok=True)
    with FileLock(ROOT / "build" / "site.lock"):
        runpy.run_path(ROOT / "tools" / "site" / "build.py")["build"](out, label)
    return out


class _Files(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        return super().translate_path(path.removeprefix(FOLDER[:-1]) if path.startswith(FOLDER) else "/none")

    def do_GET(self):
        if self.path.endswith("engine-worker.js"):
            self.server.has_engine.wait()
        super().do_GET()

    def log_request(self, code="-", size="-"):
        self.server.asked.append((self.path, int(code)))

    def log_error(self, *_):
        pass


class FileHost:
    """It sends no special headers, and the site is not at its root."""

    def __init__(self, folder, with_engine=True):
        self.folder, self.port, self.with_engine = folder, 0, with_engine
        self.start()

    def start(self):
        self.server = ThreadingHTTPServer(("127.0.0.1", self.port), partial(_Files, directory=self.folder))
        self.server.asked, self.server.handle_error = [], lambda *_: None
        self.port, self.server.has_engine = self.server.server_port, threading.Event()
        if self.with_engine:
            self.server.has_engine.set()
        self.url = f"http://127.0.0.1:{self.port}{FOLDER[:-1]}"
        threading.Thread(target=self.server.serve_forever, args=(0.02,), daemon=True).start()

    def stop(self):
        self.server.has_engine.set()
        self.server.shutdown()
        self.server.server_close()

    @property
    def version(self):
        return next(self.folder.glob("v-*")).name

    def compressed_bytes(self):
        """Of the files that have been sent so far, as a host that uses gzip would send them."""
        paths = {
            path.partition("?")[0].removeprefix(FOLDER) for path, code in self.server.asked if code == 200
        }
        return sum(_compressed(self.folder / (path or "index.html")) for path in paths)


@cache
def _compressed(path):
    return min(len(gzip.compress(path.read_bytes(), 6)), path.stat().st_size)


def rows_in(server):
    server.state()
    with closing(sqlite3.connect(Path(server.home, "eightsuits.sqlite3"))) as sql:
        rows = sql.execute("SELECT key, body, checksum FROM documents")
        return [(key, body.decode(), total) for key, body, total in rows if body]


def store_rows(context, host, rows):
    page = context.new_page()
    page.goto(f"{host.url}/{host.version}/icon.svg")
    put = """async (rows) => {
        const { save, takeOver } = await import("./site/storage.js");
        await takeOver("test");
        await save("test", JSON.parse(rows));
    }"""
    page.evaluate(put, json.dumps(rows))
    page.close()


# A return visit, without the time that installing takes.
_AS_INSTALLED = """navigator.storage.persist = async () => true;
    const installed = { controller: true, register: async () => {} };
    Object.defineProperty(navigator, "serviceWorker", { value: installed });"""
_POST = """async ([name, body]) => {
    const { home } = await import("./server.js");
    const [ok, answer] = await home.request(name, body);
    return { ...answer, status: ok ? 200 : 400 };
}"""


class Site(Server):
    """Until a window opens, requests go to a server, whose games the browser is then given."""

    def __init__(self, host, server=None):
        self.host, self.url, self.before = host, host.url, server
        self.page, self.contexts = None, {}

    def context(self, browser, **options):
        """Windows with the same options are tabs of one browser."""
        if (key := repr(options)) not in self.contexts:
            context = self.contexts[key] = browser.new_context(**options)
            if self.before:
                context.add_init_script(_AS_INSTALLED)
                store_rows(context, self.host, rows_in(self.before))
                self.before.kill()
        return self.contexts[key]

    def state(self):
        return self.post("state", revision=0)["state"]

    def post(self, name, /, **body):
        if not self.page:
            return {"state": self.before.state()} if name == "state" else self.before.post(name, **body)
        if "revision" not in body:
            body["revision"] = self.state()["revision"]
        return self.page.evaluate(_POST, [name, json.dumps(body)])
