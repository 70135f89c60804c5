"""Starts the app and drives it, for the browser tests and the benchmarks."""

import os
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress
from pathlib import Path
from urllib.parse import urlsplit

ROOT = Path(__file__).parents[2]
# No other host resolves, so a request that would leave the machine fails, and `Visitor` hears of it.
FLAGS = ["--disable-gpu", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"]


class Server:
    """`superstep-lab serve`, with its data in `folder` and none of the developer's keys."""

    def __init__(self, folder, *flags, env=None, command=(sys.executable, "-m", "labcore", "serve")):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url, self.folder, self.log = f"http://127.0.0.1:{self.port}", folder, folder / "server.log"
        self._command = [*command, "--no-browser", "--port", str(self.port), *flags]
        left_out = ("OPENAI_", "LANGFUSE_", "PYTHONDONTWRITEBYTECODE")  # a user's lab is not compiled at every start
        inherited = {key: value for key, value in os.environ.items() if not key.startswith(left_out)}
        own = {"PYTHONPATH": str(ROOT), "PYTHONUNBUFFERED": "1", "LAB_DATABASE_URL": f"sqlite:///{folder / 'lab.db'}"}
        self._env = inherited | own | (env or {})

    def start(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(self._command, cwd=self.folder, env=self._env, stdout=log, stderr=log)
        deadline = time.monotonic() + 120
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                socket.create_connection(("127.0.0.1", self.port), 1).close()
                return self
            except OSError:
                time.sleep(0.05)
        self.stop()
        raise RuntimeError(f"The server did not start:\n{self.log.read_text()}")

    def stop(self):
        self.process.kill()
        self.process.wait()

    def forget_drafts(self):
        if (file := self.folder / "lab.db").exists():
            with closing(sqlite3.connect(file)) as database, suppress(sqlite3.OperationalError), database:
                database.execute("DELETE FROM notes WHERE kind = 'draft'")  # a new server may have no tables yet

    __enter__ = start

    def __exit__(self, *error):
        self.stop()


class Visitor:
    def __init__(self, browser, **options):
        self.context = browser.new_context(**{"viewport": {"width": 1366, "height": 768}, "locale": "en-US", **options})
        self.context.set_default_timeout(60_000)
        self.page, self.faults = self.context.new_page(), []
        self.page.on("pageerror", lambda error: self.faults.append(error.stack or str(error)))
        self.context.on("requestfailed", self._check)

    def _check(self, request):
        url = urlsplit(request.url)
        if url.scheme in ("http", "https") and url.hostname != "127.0.0.1":
            self.faults.append(f"a request left the machine: {request.url}")

    def leave(self):
        self.faults += self.page.locator('[data-testid="stException"]').all_inner_texts()
        self.context.close()
        return self.faults


def painted(page, subject=""):
    """Waits until all three panels show a run whose subject (experiment and changed settings) holds this text."""
    page.wait_for_function(
        """subject => document.querySelector('[data-testid="stException"]')
            || document.querySelector(".wb[data-painted]")?.dataset.painted.includes(subject)""",
        arg=subject,
    )
    assert not page.locator('[data-testid="stException"]').all_inner_texts()
    return page.locator(".wb")


def settled(page):
    """Waits until the script has ended and any workbench on the page is painted."""
    page.wait_for_selector("h1")
    page.wait_for_selector(".lab-corner", state="attached")
    page.wait_for_selector('[data-test-script-state="notRunning"]')
    page.wait_for_function("""() => !document.querySelector(".st-key-workbench:not(:has([data-painted]))")""")


def unfold(part):
    """Opens the expander in it. While that slides open, a button can move between a press and its release."""
    part.locator("summary").click()
    part.page.wait_for_function(
        "it => it.open && !it.getAnimations().length && it.scrollHeight <= it.clientHeight + 2",
        arg=part.locator("details").element_handle(),
    )
