"""Simulated runs are deterministic, so one that was seen is kept for everyone. Treat a cached Run as read-only."""

from functools import lru_cache

from labcore.runner.request import Request, execute
from labcore.trace.run import Run


@lru_cache(maxsize=48)
def cached_run(request: Request) -> Run:
    """At once: the model's delay is for live runs."""
    return execute(request, delay=0)
