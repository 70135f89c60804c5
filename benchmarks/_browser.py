"""A browser's side of the protocol, without the browser, so that three hundred fit on one machine."""

import asyncio
import gzip
import json
import time
from typing import Any
from urllib.parse import urlencode

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import connect

from benchmarks._http import Connections
from labcore.ui.server.cookies import VISITOR_COOKIE

PATIENCE = 90  # seconds
MOST_AHEAD = 12
SMALLEST_VIEW = 500  # bytes; less is an answer that sends the browser to the page


class Browser:
    def __init__(self, url: str, cookie: str, language: str = "en") -> None:
        self.url, self.language = url, language
        self.faults: list[str] = []
        self.widgets: list[str] = []
        self._headers = {"Cookie": f"{VISITOR_COOKIE}={cookie}", "X-Lab-Class": "1"}
        self._http = Connections(url, self._headers)
        self._views: set[str] = set()  # those in the browser's cache
        self._by_page: set[str] = set()
        self._ahead: asyncio.Task[None] | None = None
        self.requests = 0
        self._cached: dict[str, int] = {}  # a message's hash, and the rerun that last used it
        self._reruns = 0
        self._busy = asyncio.Lock()

    async def open(self) -> None:
        stream = f"{self.url.replace('http', 'ws', 1)}/_stcore/stream"
        self._socket = await connect(
            stream, additional_headers=self._headers, max_size=None, proxy=None, open_timeout=PATIENCE
        )

    async def close(self) -> None:
        await self._socket.close()
        self._stop_ahead()
        self._http.close()

    async def ask(self, action: str, order: dict[str, Any] | None = None, **query: str) -> Any:
        """As the class bar does."""
        method, body = ("GET", b"") if order is None else ("POST", json.dumps(order).encode())
        path = f"/lab/class/{action}?{urlencode({'lang': self.language, **query})}"
        status, headers, content = await self._http.request(method, path, body)
        assert status == 200, (action, status)
        return json.loads(gzip.decompress(content) if "content-encoding" in headers else content)

    async def save_draft(self, name: str, owner: str, value: dict[str, str]) -> None:
        """As an editor does."""
        body = json.dumps({"name": name, "owner": owner, "edit": {"value": value}}).encode()
        status, *_ = await self._http.request("POST", "/lab/draft", body, {"X-Lab-Draft": "1"})
        assert status == 200, (name, status)

    async def paint(self, page: str, settings: dict[str, str], likely: list[dict[str, str]]) -> float:
        """Seconds until it has the run's view. Then it fetches ahead, as views.js does."""
        began, (path, *others) = time.perf_counter(), (self._view_path(page, each) for each in (settings, *likely))
        if path not in self._views:
            self._stop_ahead()
            async with asyncio.timeout(PATIENCE):
                assert await self._fetch(path), path
        if path in self._by_page:  # chance decides it, so the page makes the learner a run of their own
            await self.show(page, settings)
        self._stop_ahead()
        self._ahead = asyncio.create_task(self._fetch_ahead(others[:MOST_AHEAD]))
        return time.perf_counter() - began

    def _view_path(self, page: str, settings: dict[str, str]) -> str:
        return f"/lab/view/any/{page}?{urlencode(sorted({**settings, 'lang': self.language}.items()))}"

    async def _fetch(self, path: str, headers: dict[str, str] | None = None) -> bool:
        self.requests += 1
        status, _, content = await self._http.request("GET", path, headers=headers)
        if status == 200:
            self._views.add(path)
            if len(content) < SMALLEST_VIEW:
                self._by_page.add(path)
        elif status != 204:
            self.faults.append(f"{status} for a view")
        return path in self._views

    async def _fetch_ahead(self, paths: list[str]) -> None:
        for path in paths:
            if path not in self._views and not await self._fetch(path, {"X-Lab-Ahead": "1"}):
                return

    def _stop_ahead(self) -> None:
        if self._ahead:
            self._ahead.cancel()

    async def show(self, page: str, settings: dict[str, Any], press: str = "") -> float:
        """Seconds until the page has arrived. `press` is how a button's key ends."""
        began, message = time.perf_counter(), BackMsg()
        rerun = message.rerun_script
        rerun.page_name, rerun.query_string = page, urlencode({**settings, "lang": self.language})
        if press:
            rerun.widget_states.widgets.add(id=next(w for w in self.widgets if w.endswith(press)), trigger_value=True)
        async with self._busy, asyncio.timeout(PATIENCE):
            self._reruns += 1
            self._cached = {digest: used for digest, used in self._cached.items() if used > self._reruns - 3}
            rerun.cached_message_hashes.extend(self._cached)
            await self._socket.send(message.SerializeToString())
            self.widgets = []
            while not self._take(await self._socket.recv(decode=False)):
                continue
        return time.perf_counter() - began

    def _take(self, data: bytes) -> bool:
        """Whether the page is complete."""
        message = ForwardMsg.FromString(data)
        if message.ref_hash or message.metadata.cacheable:
            self._cached[message.ref_hash or message.hash] = self._reruns
        element = message.delta.new_element
        kind = element.WhichOneof("type")
        if kind == "exception" or message.HasField("page_not_found"):
            self.faults.append(element.exception.message or "page not found")
        elif kind == "button":
            self.widgets.append(element.button.id)
        return message.HasField("script_finished") and message.script_finished == ForwardMsg.FINISHED_SUCCESSFULLY
