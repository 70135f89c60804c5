"""Superstep Lab. The names in `__all__` are stable; everything else may change."""

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from labcore.runner.recording import record
    from labcore.trace.run import Run

__all__ = ["Run", "record"]


def __getattr__(name: str) -> Any:
    # Lazy, so that `--help` and the server's start do not wait for LangGraph.
    if name == "Run":
        from labcore.trace.run import Run

        return Run
    if name == "record":
        from labcore.runner.recording import record

        return record
    raise AttributeError(f"module 'labcore' has no attribute {name!r}")
