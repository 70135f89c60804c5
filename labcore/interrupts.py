"""Ctrl+C ends the process at once, and quietly.

A KeyboardInterrupt cannot do that. It may land inside an import or a finaliser, which print it or swallow it, and
Python then waits for every thread that runs a page or a graph.
"""

import atexit
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

INTERRUPTED = 130


def end_process() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with suppress(OSError, RuntimeError):  # the reader may be gone, or the signal may have come in mid-write
        sys.stdout.flush()
    # Other threads go on for a moment, and would complain of what is taken from under them.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    atexit._run_exitfuncs()  # these end the child processes and close the database
    os._exit(INTERRUPTED)


@contextmanager
def on_interrupt(act: Callable[[], None]) -> Iterator[None]:
    """Within it, Ctrl+C calls `act` and raises nothing. For the main thread."""
    before = signal.signal(signal.SIGINT, lambda number, frame: act())
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
