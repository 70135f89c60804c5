"""One visitor's runs on real models. They took time or money, so neither a flip nor a failed retry may lose one."""

import threading
from typing import TYPE_CHECKING

from cachetools import LRUCache

if TYPE_CHECKING:  # every page asks for these runs, some before LangGraph is imported
    from labcore.runner.live import LiveRun
    from labcore.runner.request import Request

KEPT = 6


class RealRuns:
    def __init__(self) -> None:
        self._newest: LiveRun | None = None
        self._finished: LRUCache[Request, LiveRun] = LRUCache(KEPT)
        self._unfinished: LRUCache[Request, LiveRun] = LRUCache(KEPT)
        self._lock = threading.RLock()

    def add(self, live: "LiveRun") -> None:
        """A visitor pays for one run at a time."""
        with self._lock:
            self.stop()
            self._file(even_if_running=True)
            self._unfinished.pop(live.request, None)
            self._newest = live

    def running(self) -> "LiveRun | None":
        live = self._newest
        return live if live is not None and live.running else None

    def stop(self) -> None:
        if live := self.running():
            live.stop()

    def of(self, request: "Request") -> "tuple[LiveRun | None, LiveRun | None]":
        """The last run that finished, and any later one that has not: running, failed or stopped."""
        with self._lock:
            self._file()
            later = self._newest if self._newest and self._newest.request == request else None
            return self._finished.get(request), later or self._unfinished.get(request)

    def forget(self, request: "Request") -> None:
        with self._lock:
            self._file()
            self._finished.pop(request, None)
            self._unfinished.pop(request, None)

    def __bool__(self) -> bool:
        return bool(self._newest or self._finished or self._unfinished)

    def _file(self, *, even_if_running: bool = False) -> None:
        if (live := self._newest) and (even_if_running or not live.running):
            done = not live.running and live.run().status == "done"
            (self._finished if done else self._unfinished)[live.request] = live
            self._newest = None
