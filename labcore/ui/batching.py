"""Hands a page's elements to Streamlit's event loop in batches.

Streamlit wakes its loop twice for each element, and then visits every session. With a hundred sessions that costs as
much as the page does. These are private methods, so Streamlit is held to one minor version.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from streamlit.runtime.app_session import AppSession
from streamlit.runtime.runtime import Runtime

GATHER_SECONDS = 0.015
_handle_backmsg = AppSession.handle_backmsg


class Batch:
    """One session's callbacks, in order. Any thread may add to it."""

    def __init__(self, loop: asyncio.AbstractEventLoop) -> None:
        self._loop = loop
        self._waiting: deque[Callable[[], None]] = deque()
        self._scheduled = False

    def add(self, callback: Callable[[], None]) -> None:
        self._waiting.append(callback)
        if not self._scheduled:
            self._scheduled = True
            with suppress(RuntimeError):  # the server is stopping
                self._loop.call_soon_threadsafe(self._loop.call_later, GATHER_SECONDS, self.release)

    def release(self) -> None:
        """Call it on the loop."""
        self._scheduled = False  # first, so that a callback added from now on is either taken or scheduled
        while self._waiting:
            try:
                self._waiting.popleft()()
            except Exception as error:  # as the loop would: one failure holds up no other callback
                self._loop.call_exception_handler({"message": "A batched callback failed", "exception": error})


def _in_a_batch(session: Any, callback: Callable[[], None]) -> None:
    batch = vars(session).get("lab_batch") or vars(session).setdefault("lab_batch", Batch(session._event_loop))
    batch.add(callback)


def _after_the_batch(session: Any, message: Any) -> None:
    """A request may start a new script runner, and Streamlit then drops what the last one has not yet delivered."""
    if batch := vars(session).get("lab_batch"):
        batch.release()
    _handle_backmsg(session, message)


def _wake_the_sender(runtime: Any) -> None:
    parts = runtime._get_async_objs()
    if asyncio._get_running_loop() is parts.eventloop:
        parts.need_send_data.set()
    else:
        parts.eventloop.call_soon_threadsafe(parts.need_send_data.set)


def install() -> None:
    AppSession._call_soon_on_event_loop = _in_a_batch  # type: ignore[method-assign, assignment]
    AppSession.handle_backmsg = _after_the_batch  # type: ignore[method-assign, assignment]
    Runtime._enqueued_some_message = _wake_the_sender  # type: ignore[method-assign, assignment]
