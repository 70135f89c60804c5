"""A simulated run that was seen is kept for everyone. Treat a cached Run as read-only."""

import threading
from weakref import WeakKeyDictionary

from cachetools import LRUCache, cached

from labcore.archive.documents import Archive
from labcore.runner.processes import execute_queued
from labcore.runner.request import Request
from labcore.trace.run import Run

# Runs on a visitor's own documents are kept apart, and go when the documents do.
_on_own_corpus: WeakKeyDictionary[Archive, LRUCache[object, Run]] = WeakKeyDictionary()
_lock = threading.Lock()


def cached_run(request: Request) -> Run:
    """At once: the model's delay is for live runs."""
    if not request.archive.own:
        return _on_builtin_corpus(request)
    key = (request.experiment, request.settings, request.language)
    with _lock:
        runs = _on_own_corpus.setdefault(request.archive, LRUCache(maxsize=12))
        run = runs.get(key)
    if run is None:
        run = execute_queued(request)
        with _lock:
            runs[key] = run
    return run


def forget_runs() -> None:
    _on_builtin_corpus.cache_clear()


# A class that tinkers around one link, in two languages, keeps about 70 in use. Those who want the same run share one.
@cached(LRUCache(maxsize=128), condition=threading.Condition())
def _on_builtin_corpus(request: Request) -> Run:
    return execute_queued(request)


def is_by_chance(run: Run) -> bool:
    """Of several stock handoffs in one turn, LangGraph starts one by chance, so such a run must not be shared."""
    return any(finding.code == "handoff_lost" for finding in run.findings)
