"""Processes that call functions for the server. They end when the server does: their input closes."""

import atexit
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

from labcore.paths import PACKAGE
from labcore.runner import libraries


@dataclass
class _Call:
    result: Future[Any] = field(default_factory=Future)
    waiting: int = 0
    begun: bool = False


class Helper:
    """One queue for `size` processes. The call that most are waiting for goes first, as when a class follows."""

    def __init__(self, niceness: int = 0, size: int = 1) -> None:
        self.niceness = niceness  # it can only be raised
        self._processes: list[subprocess.Popen[bytes] | None] = [None] * size
        self._free = list(range(size))
        self._threads = ThreadPoolExecutor(size, thread_name_prefix="helper")
        self._calls: dict[tuple[Any, ...], _Call] = {}
        self._pauses, self._still = 0, False
        self._pausable: Callable[..., Any] | None = None
        self._lock = threading.RLock()

    def __len__(self) -> int:
        """The calls that are under way or waiting."""
        return len(self._calls)

    @property
    def started(self) -> bool:
        return any(self._processes)

    def start(self) -> list[subprocess.Popen[bytes]]:
        """Ahead of need, since loading the libraries takes seconds."""
        return [self._process(slot) for slot in range(len(self._processes))]

    def stop(self) -> None:
        """For good. The calls that wait are never made."""
        self._threads.shutdown(wait=False, cancel_futures=True)
        for process in filter(None, self._processes):
            process.kill()

    def submit(self, function: Callable[..., Any], *arguments: Any, last: bool = False) -> Future[Any]:
        """Those who ask for the same share one call. The result is None if it failed out there.

        With `last`, every call that someone is waiting for goes before it.
        """
        key = (function, *arguments)
        with self._lock:
            if key not in self._calls:
                self._calls[key] = _Call()
                self._threads.submit(self._make_a_call)
            self._calls[key].waiting += not last
            if self._pausable is not None:
                self._pause(self._pausable, 0)
            return self._calls[key].result

    def under_way(self, function: Callable[..., Any], *arguments: Any) -> Future[Any] | None:
        call = self._calls.get((function, *arguments))
        return call.result if call else None

    @contextmanager
    def paused(self, function: Callable[..., Any]) -> Iterator[None]:
        """Holds it still, while all that it has to do is call this function.

        A low priority is not enough where two cores are two threads of one.
        """
        self._pause(function, 1)
        try:
            yield
        finally:
            self._pause(function, -1)

    def _pause(self, function: Callable[..., Any], change: int) -> None:
        import psutil

        with self._lock:
            self._pauses += change
            still = self._pauses > 0 and all(key[0] is function for key in self._calls)
            for process in filter(None, self._processes if still != self._still else ()):
                with suppress(psutil.Error):
                    (psutil.Process.suspend if still else psutil.Process.resume)(psutil.Process(process.pid))
            self._still, self._pausable = still, function

    def _process(self, slot: int) -> subprocess.Popen[bytes]:
        with self._lock:
            process = self._processes[slot]
            if process is None or process.poll() is not None:
                pipe, command = subprocess.PIPE, [sys.executable, "-m", __name__, str(self.niceness)]
                # In a group of its own, so that the terminal's Ctrl+C reaches only the server, which ends it.
                apart: dict[str, Any] = {"creationflags": getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)}
                apart |= {"process_group": 0} if os.name == "posix" else {}
                # A pool of threads for each core would only spin: the arrays here are small.
                environment = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
                process = self._processes[slot] = subprocess.Popen(
                    command, cwd=PACKAGE.parent, env=environment, stdin=pipe, stdout=pipe, **apart
                )
                atexit.register(process.kill)
            return process

    def _make_a_call(self) -> None:
        with self._lock:
            key, call = max(((k, c) for k, c in self._calls.items() if not c.begun), key=lambda pair: pair[1].waiting)
            call.begun, slot, result = True, self._free.pop(), None
        try:
            with suppress(OSError, EOFError, pickle.PickleError):
                process = self._process(slot)
                assert process.stdin and process.stdout
                process.stdin.write(pickle.dumps((self.niceness, *key)))
                process.stdin.flush()
                result = pickle.load(process.stdout)
        finally:
            with self._lock:
                del self._calls[key]
                self._free.append(slot)
            call.result.set_result(result)


def _yield_to_others(niceness: int) -> None:
    if sys.platform != "win32":
        os.nice(max(0, niceness - os.nice(0)))
    elif niceness:
        import psutil

        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)


def _serve(niceness: int) -> None:
    replies, sys.stdout = sys.stdout.buffer, sys.stderr
    _yield_to_others(niceness)
    libraries.load()
    with suppress(EOFError, BrokenPipeError):
        while True:
            (niceness, function, *arguments), reply = pickle.load(sys.stdin.buffer), pickle.dumps(None)
            _yield_to_others(niceness)
            with suppress(Exception):
                reply = pickle.dumps(function(*arguments))
            replies.write(reply)
            replies.flush()


# SPARE makes the first run while the server is still starting. From then on it makes what nobody is waiting for.
SPARE = Helper()
LIGHT, HEAVY = Helper(size=min(4, os.cpu_count() or 1)), Helper(10)

if __name__ == "__main__":
    _serve(int(sys.argv[1]))
