"""A browser's side of the protocol, without the browser, so that a hundred fit on one machine."""

import asyncio
import time
from typing import Any
from urllib.parse import urlencode

import httpx
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.asyncio.client import connect

from labcore.ui.cookies import VISITOR_COOKIE

PATIENCE = 90  # seconds


class Browser:
    def __init__(self, url: str, cookie: str, language: str = "en") -> None:
        self.url, self.language = url, language
        self.faults: list[str] = []
        self.widgets: list[str] = []
        self._headers = {"Cookie": f"{VISITOR_COOKIE}={cookie}", "X-Lab-Class": "1"}
        # A browser asks again if the server closes an idle connection, at 5 s, as it is reused. httpx would fail.
        limits = httpx.Limits(keepalive_expiry=2)
        self._http = httpx.AsyncClient(
            headers=self._headers, timeout=PATIENCE, limits=limits, trust_env=False, verify=False
        )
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
        await self._http.aclose()

    async def ask(self, action: str, order: dict[str, Any] | None = None, **query: str) -> Any:
        """As the class bar does."""
        method, url = "GET" if order is None else "POST", f"{self.url}/lab/class/{action}"
        response = await self._http.request(method, url, params={"lang": self.language, **query}, json=order)
        return response.raise_for_status().json()

    async def show(self, page: str, settings: dict[str, Any], widgets: dict[str, str | None] | None = None) -> float:
        """Seconds until the page has arrived. `widgets` gives, by key, a text to type, or None to press a button."""
        began, message = time.perf_counter(), BackMsg()
        rerun = message.rerun_script
        rerun.page_name, rerun.query_string = page, urlencode({**settings, "lang": self.language})
        for key, typed in (widgets or {}).items():
            found = next(widget for widget in self.widgets if widget.endswith(key))
            value: dict[str, Any] = {"trigger_value": True} if typed is None else {"string_value": typed}
            rerun.widget_states.widgets.add(id=found, **value)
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
        elif kind in ("button", "text_area"):
            self.widgets.append(getattr(element, kind).id)
        return message.HasField("script_finished") and message.script_finished == ForwardMsg.FINISHED_SUCCESSFULLY
