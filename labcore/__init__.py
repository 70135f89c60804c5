"""Superstep Lab. The names in `__all__` are stable; everything else may change."""

from importlib import import_module
from typing import Any

__all__ = [
    "Run",
    "SimulatedModel",
    "archive_tools",
    "arecord",
    "buscar",
    "escribir_seccion",
    "leer",
    "record",
    "recording",
]

_HOMES = dict.fromkeys(("Run", "record", "arecord", "recording"), "labcore.python_api")


def __getattr__(name: str) -> Any:
    # Lazy, so that `--help` and the server's start do not wait for LangGraph.
    if name not in __all__:
        raise AttributeError(f"module 'labcore' has no attribute {name!r}")
    return getattr(import_module(_HOMES.get(name, "labcore.script_api")), name)
