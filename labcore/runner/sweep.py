"""Runs many requests one after another, in a thread that can be watched and stopped."""

import threading
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from labcore.runner.processes import execute_queued
from labcore.runner.request import Request
from labcore.trace.recorder import Recorder
from labcore.trace.run import Run

Row = TypeVar("Row")


class Sweep(Generic[Row]):
    """Keeps one row for each finished run, rather than the Run itself."""

    def __init__(self, requests: Sequence[Request], summarise: Callable[[Request, Run], Row]) -> None:
        self.requests = tuple(requests)
        self.rows: list[Row] = []
        self.stopped = False
        self._summarise = summarise
        self._recorder = Recorder()
        self._thread = threading.Thread(target=self._work, name="sweep", daemon=True)
        self._thread.start()

    def _work(self) -> None:
        for request in self.requests:
            self._recorder = Recorder()
            if self.stopped:
                return
            run = execute_queued(request, sweep=self._recorder)
            if run.status != "stopped":
                self.rows.append(self._summarise(request, run))

    @property
    def running(self) -> bool:
        return self._thread.is_alive()

    def stop(self) -> None:
        self.stopped = True
        self._recorder.stop()

    def wait(self) -> list[Row]:
        self._thread.join()
        return self.rows
