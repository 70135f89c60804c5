"""Loads the libraries once, then gives each script a fresh copy of this process.

The launcher never reads a script or its results, so no copy can find an earlier learner's in its memory. It offers
another copy only when the last one left no process and no file behind. Where fork is missing or unsafe (Windows,
macOS), it runs one script itself and ends.
"""

import ctypes
import gc
import importlib
import os
import shutil
import sys
from contextlib import suppress
from pathlib import Path
from typing import TypedDict

from langgraph.graph import START, StateGraph

from labcore.archive.documents import builtin_archive
from labcore.content import catalog, languages
from labcore.sandbox.child import stand_ins
from labcore.sandbox.child.script import run_one
from labcore.sandbox.workers import EXITED, READY
from labcore.trace.recorder import record_graph

_COMMON = (
    "langchain.agents",
    "langchain.tools",
    "langgraph.checkpoint.memory",
    "langgraph.prebuilt",
    "langgraph_supervisor",
    "langgraph_swarm",
)
_PR_SET_DUMPABLE, _PR_SET_CHILD_SUBREAPER = 4, 36


def serve() -> None:
    _preload()
    if sys.platform != "linux":
        os.write(2, READY)
        run_one()
    # A script may not read or steer this process, and its orphans become this process's children.
    libc = ctypes.CDLL(None)
    if libc.prctl(_PR_SET_DUMPABLE, 0, 0, 0, 0) or libc.prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0):
        os.write(2, READY)
        run_one()
    allowances = _allowances()
    while True:
        os.write(2, READY)
        child = os.fork()
        if child == 0:
            run_one()
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        os.write(1, b"\n%b%d\n" % (EXITED, status))
        if status != 0 or _has_children() or not _emptied(Path.cwd()) or _allowances() != allowances:
            os._exit(0)


def _preload() -> None:
    for name in _COMMON:
        with suppress(ImportError):
            importlib.import_module(name)
    stand_ins.preload()
    for language in languages():
        catalog(language)
        with suppress(OSError):
            builtin_archive(language)

    class State(TypedDict):
        count: int

    # A first run pays for the imports that LangGraph puts off.
    builder = StateGraph(State).add_node("first", lambda state: state).add_edge(START, "first")
    record_graph(builder.compile(), {"count": 0}).model_dump_json()
    gc.freeze()  # or a copy's collector would touch, and so copy, every page


def _has_children() -> bool:
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        return False
    return True


def _emptied(folder: Path) -> bool:
    try:
        for path in folder.iterdir():
            if path.is_dir() and not path.is_symlink():
                shutil.rmtree(path)
            else:
                path.unlink()
    except (OSError, RecursionError):
        return False
    return os.access(folder, os.W_OK)


def _allowances() -> list[object]:
    """What another process of the same user could lower, for every later script."""
    import resource

    kinds = [getattr(resource, name) for name in dir(resource) if name.startswith("RLIMIT_")]
    return [os.getpriority(os.PRIO_PROCESS, 0), *map(resource.getrlimit, kinds)]
