"""Simulated runs are deterministic, so one that was seen is kept for everyone. Treat a cached Run as read-only."""

import threading
from dataclasses import replace
from functools import lru_cache
from weakref import WeakKeyDictionary

from cachetools import LRUCache

from labcore.archive.documents import Archive
from labcore.runner.lanes import execute_in_lane
from labcore.runner.request import Request
from labcore.trace.run import Run

# Runs on a visitor's own documents are kept apart, and go when the documents do.
_on_own_corpus: WeakKeyDictionary[Archive, LRUCache[Request, Run]] = WeakKeyDictionary()
_lock = threading.Lock()


def cached_run(request: Request) -> Run:
    """At once: the model's delay is for live runs."""
    if request.corpus is None:
        return _on_builtin_corpus(request)
    key = replace(request, corpus=None)
    with _lock:
        runs = _on_own_corpus.setdefault(request.corpus, LRUCache(maxsize=12))
        run = runs.get(key)
    if run is None:
        run = execute_in_lane(request)
        with _lock:
            runs[key] = run
    return run


def forget_runs() -> None:
    _on_builtin_corpus.cache_clear()


@lru_cache(maxsize=128)  # a class that tinkers around one link, in two languages, keeps about 70 in use
def _on_builtin_corpus(request: Request) -> Run:
    return execute_in_lane(request)
