"""In a class, simulated runs are made in other processes, so that one learner's run cannot hold up everyone's pages.

Python runs one thread at a time, and a ten-worker run keeps it busy for a second. Here the server only waits. Light
runs, heavy runs and sweeps each queue in a lane of their own, and learners who want the same run share one.
"""

import os
import pickle
import signal
import subprocess
import sys
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress

from labcore.paths import PACKAGE
from labcore.runner.request import Request, execute
from labcore.trace.recorder import Recorder
from labcore.trace.run import Run

HEAVY_FROM = {"workers": 6, "subtopics": 6, "rounds": 30}


class Lane:
    """One process, which ends when the server does: its input closes."""

    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._process: subprocess.Popen[bytes] | None = None
        self._queue = ThreadPoolExecutor(1, thread_name_prefix="lane")
        self._waiting: dict[Request, Future[Run]] = {}
        self._lock = threading.RLock()

    def run(self, request: Request) -> Run:
        with self._lock:
            if (future := self._waiting.get(request)) is None:
                future = self._waiting[request] = self._queue.submit(self._make, request)
        return future.result()

    def started(self) -> subprocess.Popen[bytes]:
        with self._lock:
            if self._process is None or self._process.poll() is not None:
                command = [sys.executable, "-m", "labcore.runner.lanes", str(self._niceness)]
                pipe = subprocess.PIPE
                self._process = subprocess.Popen(command, cwd=PACKAGE.parent, stdin=pipe, stdout=pipe)
            return self._process

    def _make(self, request: Request) -> Run:
        try:
            # A visitor's own documents stay in the server. A run that failed out there is made here, to raise here.
            return (request.corpus is None and self._exchange(request)) or execute(request, delay=0)
        finally:
            with self._lock:
                del self._waiting[request]

    def _exchange(self, request: Request) -> Run | None:
        with suppress(OSError, EOFError, pickle.PickleError):
            process = self.started()
            assert process.stdin and process.stdout
            process.stdin.write(pickle.dumps(request))
            process.stdin.flush()
            return pickle.load(process.stdout)
        return None


LIGHT, HEAVY, SWEEPS = Lane(0), Lane(10), Lane(15)


def execute_in_lane(request: Request, *, sweep: Recorder | None = None) -> Run:
    """As `execute` with no delay. A sweep gives its recorder; in a class, Stop lets the present run finish."""
    if not os.environ.get("LAB_CLASSROOM"):
        return execute(request, delay=0, recorder=sweep)
    heavy = any(getattr(request.settings, name, 0) >= size for name, size in HEAVY_FROM.items())
    with suppress(OSError):
        HEAVY.started()  # ahead of need, since loading the libraries takes seconds
    return (SWEEPS if sweep else HEAVY if heavy or request.corpus else LIGHT).run(request)


def _serve(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(niceness)
    replies, sys.stdout = sys.stdout.buffer, sys.stderr
    with suppress(EOFError, BrokenPipeError):
        while True:
            request, reply = pickle.load(sys.stdin.buffer), pickle.dumps(None)
            with suppress(Exception):
                reply = pickle.dumps(execute(request, delay=0))
            replies.write(reply)
            replies.flush()


if __name__ == "__main__":
    _serve(int(sys.argv[1]))
