"""Keeps what was worked out from finished Runs, without keeping the Runs alive: an opened file can be large."""

import threading
import weakref
from collections.abc import Callable
from typing import Any, Generic, TypeVar

from cachetools import LRUCache

from labcore.trace.run import Run

Result = TypeVar("Result")


class PerRunCache(Generic[Result]):
    def __init__(self, work: Callable[..., Result], *, most: int, size: Callable[[Result], int] = lambda _: 1) -> None:
        """`work` takes the Runs and then the language. The results' sizes add up to `most` at most."""
        self._work, self._size, self._lock = work, size, threading.Lock()
        self._results: LRUCache[Any, tuple[list[Any], Result]] = LRUCache(most, lambda entry: size(entry[1]))

    def get(self, *runs: Run, language: str) -> Result:
        key = (*map(id, runs), language)
        with self._lock:
            entry = self._results.get(key)
        # An id is reused once its Run is gone.
        if entry is not None and all(held() is run for held, run in zip(entry[0], runs, strict=True)):
            return entry[1]
        result = self._work(*runs, language)
        if all(run.status != "running" for run in runs) and self._size(result) <= self._results.maxsize:
            with self._lock:
                self._results[key] = (list(map(weakref.ref, runs)), result)
        return result
