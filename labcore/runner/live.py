"""A run in a thread of its own, which can be watched and stopped."""

import threading
import time
from typing import Any

from labcore.runner.request import CONFIG, Request, complete, prepare
from labcore.trace.recorder import Recorder
from labcore.trace.run import Run

VISIBLE_DELAY = 0.3  # seconds a call, when the settings name none
PACED_SECONDS = 12


class _PacedRecorder(Recorder):
    """Slows a graph that calls no model, whose steps would otherwise all arrive at once."""

    def __init__(self, pause: float) -> None:
        super().__init__()
        self._pause, self._paused_for = pause, 0.0

    def step_planned(self, loop: Any) -> None:
        super().step_planned(loop)
        if self._pause:
            # Long runs speed up as they go, so that a hundred rounds still end soon.
            pause = self._pause * max(0.02, 1 - self._paused_for / PACED_SECONDS)
            self._paused_for += pause
            time.sleep(pause)


class LiveRun:
    def __init__(self, request: Request) -> None:
        self.request = request
        self._setup = prepare(request, delay=request.delay or VISIBLE_DELAY)
        self._recorder = _PacedRecorder(0 if self._setup.subtopics else 2 * VISIBLE_DELAY)
        self._result: Run | None = None
        self._thread = threading.Thread(target=self._work, name="live-run", daemon=True)
        self._thread.start()

    def _work(self) -> None:
        try:
            self._setup.graph.invoke(self._setup.input, {**CONFIG, "callbacks": [self._recorder]})
        except Exception as error:
            self._recorder.fail(error)

    @property
    def running(self) -> bool:
        return self._thread.is_alive()

    def stop(self) -> None:
        self._recorder.stop()

    def wait(self) -> Run:
        self._thread.join()
        return self.run()

    def run(self) -> Run:
        """What has happened so far."""
        if self._result is not None:
            return self._result
        finished = not self.running
        run = complete(self._recorder.run(), self.request, self._setup)
        run.timed = True
        if finished:
            self._result = run
        return run
