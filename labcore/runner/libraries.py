"""LangGraph takes seconds to import, and the first page need not wait for it."""

import gc
import threading
from collections.abc import Iterator
from contextlib import contextmanager

_loaded = threading.Event()
_importing = threading.Lock()


@contextmanager
def importing() -> Iterator[None]:
    """Two threads that import the same packages can deadlock, so they take turns."""
    with _importing:
        gc.disable()  # imports make only objects that last, and each collection would walk them all again
        try:
            yield
        finally:
            gc.freeze()
            gc.enable()


def load() -> None:
    if _loaded.is_set():
        return
    with importing():
        import langgraph_supervisor  # noqa: F401

        import labcore.runner.execution  # noqa: F401
    gc.set_threshold(20_000)  # a run makes many objects that soon go, and the default collects every 700
    _loaded.set()


def are_loaded() -> bool:
    return _loaded.is_set()
