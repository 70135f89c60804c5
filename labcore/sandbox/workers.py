"""Processes started ahead, with the libraries loaded. child/launcher.py is their other end."""

import atexit
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

from labcore.sandbox import jail
from labcore.sandbox.request import MEGABYTE, Request

MAX_AT_ONCE = 4
QUEUE_SECONDS = 30
START_SECONDS = 90
GRACE_SECONDS = 2  # after its limit, for a script's process to report and end by itself
READY, EXITED = b"ready\n", b"exited "

# Bubblewrap dies with the thread that started it, and a page's thread is short-lived: this one lasts.
_starter = ThreadPoolExecutor(1, thread_name_prefix="sandbox")
_places = threading.BoundedSemaphore(MAX_AT_ONCE)
_lock = threading.RLock()
_idle: list["Worker"] = []
_living: set["Worker"] = set()
_keep_warm = threading.Event()


class Busy(Exception):
    """Every place stayed taken."""


class StartFailed(Exception):
    """The process ended, or hung, before it could take a script."""


class Worker:
    def __init__(self, *, network: bool = False) -> None:
        self._folder = None if jail.containment() == "bubblewrap" else tempfile.mkdtemp(prefix="superstep-lab-")
        self.ready = False
        self.timed_out = False
        self._process = _starter.submit(self._start, network).result()
        _living.add(self)

    def _start(self, network: bool) -> subprocess.Popen[bytes]:
        return subprocess.Popen(
            jail.command(network=network),
            env=jail.environment(self._folder or jail.JAIL_SCRATCH),
            cwd=self._folder or "/",
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            start_new_session=True,
        )

    def alive(self) -> bool:
        return self._process.poll() is None

    def exchange(self, request: Request) -> Iterator[bytes]:
        """Sends the script, and yields the lines that its process writes, up to its exit status."""
        process, limits = self._process, request.limits
        assert process.stdin and process.stdout
        if not self.ready:
            with self._killed_after(START_SECONDS):
                complaint = self._await_ready()
            if not self.ready:
                raise StartFailed(complaint)
        self.ready = False
        room, began = 4 * (limits.record_mb + 2) * MEGABYTE, False  # a Run in progress is sent more than once
        with self._killed_after(limits.seconds + GRACE_SECONDS), suppress(OSError):
            process.stdin.write(request.model_dump_json().encode() + b"\n")
            process.stdin.flush()
            while room > 0 and (line := process.stdout.readline(room)):
                room -= max(len(line), 64)
                began = began or line.startswith(request.token.encode())
                if began:
                    yield line
                    if line.startswith(EXITED):
                        self._await_ready()
                        return

    def _await_ready(self) -> str:
        """Only the launcher holds this pipe, so a script cannot claim to be gone while it lingers."""
        assert self._process.stderr
        last = b""
        while (line := self._process.stderr.readline(10_000)) and line != READY:
            last = line
        self.ready = line == READY
        return last.decode(errors="replace").strip()

    @contextmanager
    def _killed_after(self, seconds: float) -> Iterator[None]:
        def expire() -> None:
            self.timed_out = True
            self.kill()

        timer = threading.Timer(seconds, expire)
        timer.daemon = True
        timer.start()
        try:
            yield
        finally:
            timer.cancel()

    def kill(self) -> None:
        with suppress(OSError):
            if sys.platform == "win32":
                self._process.kill()
            elif self._process.returncode is None:  # once it is reaped, its number may be another process's
                os.killpg(self._process.pid, signal.SIGKILL)

    def close(self) -> None:
        self.kill()
        with suppress(OSError), self._process:  # closes the pipes and reaps it
            pass
        _living.discard(self)
        if self._folder:
            shutil.rmtree(self._folder, ignore_errors=True)


def warm_up() -> None:
    """Starts a process now, and keeps one from here on, so that a script need not wait for the libraries."""
    _keep_warm.set()
    with _lock:
        if not _idle and len(_living) < MAX_AT_ONCE:
            _idle.append(Worker())


@contextmanager
def borrow(*, network: bool) -> Iterator[Worker]:
    """A process with the network is started for one script, and never kept."""
    if not _places.acquire(timeout=QUEUE_SECONDS):
        raise Busy
    worker = None
    try:
        worker = Worker(network=True) if network else _take()
        yield worker
    finally:
        if worker and worker.ready and not worker.timed_out and not network:
            with _lock:
                _idle.append(worker)
        elif worker:
            worker.close()
        _places.release()
        if _keep_warm.is_set():
            warm_up()


def _take() -> Worker:
    with _lock:
        while _idle:
            worker = _idle.pop()
            if worker.alive():
                return worker
            worker.close()
    return Worker()


@atexit.register
def shut_down() -> None:
    """Ends every process that this module started."""
    _keep_warm.clear()
    with _lock:
        while _idle:
            _idle.pop().close()
    for worker in list(_living):
        worker.kill()
