"""Holds a script to its limits from the inside, where its line can be named. The server's own clock is the backstop."""

import builtins
import faulthandler
import math
import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from labcore.sandbox.request import MAX_MEMORY_MB, MEGABYTE, SCRATCH_MB, Limits
from labcore.sandbox.result import Reason

if sys.platform != "win32":
    import resource

Stop = Callable[[Reason], NoReturn]
MAX_PROCESSES = 256  # threads count too
MAX_PROMPTS = 20  # a loop that swallows the error would ask for ever
REPORTING_MB = 512  # kept back, so that a script which used all its memory can still be reported
_sleep = time.sleep


class NoKeyboard(EOFError):
    """What `input()` raises when no answer is left. An EOFError, so that a script's fallback works."""


def watch(limits: Limits, stop: Stop, report_progress: Callable[[], None], descriptor: int) -> None:
    threading.stack_size(2 * MEGABYTE)
    began, cpu_began = time.monotonic(), time.process_time()

    def patrol() -> None:
        next_report = 0.3
        while True:
            _sleep(0.05)
            with suppress(MemoryError):
                elapsed = time.monotonic() - began
                if time.process_time() - cpu_began > limits.cpu_seconds:
                    stop("cpu")
                if elapsed > limits.seconds:
                    stop("time")
                if sys.platform == "darwin" and _peak_bytes() > (limits.memory_mb + REPORTING_MB) * MEGABYTE:
                    stop("memory")  # macOS accepts a limit on address space, and ignores it
                if elapsed > next_report:
                    next_report = math.inf if next_report > 1 else 2
                    report_progress()

    threading.Thread(target=patrol, daemon=True).start()
    # One long call in C starves that thread. This needs no interpreter, and still gives the line.
    faulthandler.enable(descriptor)
    faulthandler.dump_traceback_later(limits.seconds + 1, file=descriptor)
    _refuse_waiting(limits, stop)
    if sys.platform != "win32":
        _limit_resources(limits)


def _refuse_waiting(limits: Limits, stop: Stop) -> None:
    def sleep(seconds: float) -> None:
        if seconds >= limits.seconds and not threading.current_thread().daemon:
            stop("sleep")
        _sleep(seconds)

    vars(time)["sleep"] = sleep


def answer_input(answers: list[str], ask: Callable[[str], None], stop: Stop) -> None:
    left, prompts = answers[::-1], 0

    def typed(prompt: object = "") -> str:
        nonlocal prompts
        print(prompt, end="")
        if left:
            print(left[-1])
            return left.pop()
        ask(str(prompt))
        prompts += 1
        if prompts > MAX_PROMPTS:
            stop("input")
        raise NoKeyboard("EOF when reading a line")

    vars(builtins)["input"] = typed


def _peak_bytes() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss


def _limit_resources(limits: Limits) -> None:
    def hold(kind: int, soft: int, hard: int | None = None) -> None:
        with suppress(ValueError, OSError):  # the system's own limit is lower
            resource.setrlimit(kind, (soft, hard or soft))

    hold(resource.RLIMIT_CORE, 0)
    hold(resource.RLIMIT_FSIZE, SCRATCH_MB * MEGABYTE)
    hold(resource.RLIMIT_CPU, math.ceil(time.process_time() + limits.cpu_seconds + limits.seconds) + 3)
    if sys.platform == "linux":
        taken = MAX_MEMORY_MB * MEGABYTE // 4
        with suppress(OSError):
            taken = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
        allowed = taken + limits.memory_mb * MEGABYTE
        hold(resource.RLIMIT_AS, allowed, allowed + REPORTING_MB * MEGABYTE)
        if os.getppid() == 1:  # under bubblewrap; outside it, the count takes in all of the user's processes
            hold(resource.RLIMIT_NPROC, MAX_PROCESSES)


def release_reserve() -> None:
    if sys.platform == "linux":
        hard = resource.getrlimit(resource.RLIMIT_AS)[1]
        resource.setrlimit(resource.RLIMIT_AS, (hard, hard))
