"""A run in a thread of its own, which can be watched and stopped. Nothing else calls a real model or sends a trace."""

import threading
import time
from typing import Any

from labcore.models.connection import Connection
from labcore.models.meter import Allowance, Meter
from labcore.runner.execution import CONFIG, complete, prepare
from labcore.runner.langfuse import Project, Trace
from labcore.runner.request import Request
from labcore.trace.invoking import invoke
from labcore.trace.recorder import Recorder, Stopped
from labcore.trace.run import Run

VISIBLE_DELAY = 0.3  # seconds a call, when the settings name none
PACED_SECONDS = 12


class _PacedRecorder(Recorder):
    """Slows a graph that calls no model, whose steps would otherwise all arrive at once."""

    def __init__(self, pause: float) -> None:
        super().__init__(watch_reads=True)
        self._pause, self._paused_for = pause, 0.0

    def step_planned(self, loop: Any) -> None:
        super().step_planned(loop)
        if self._pause:
            # Long runs speed up as they go, so that a hundred rounds still end soon.
            pause = self._pause * max(0.02, 1 - self._paused_for / PACED_SECONDS)
            self._paused_for += pause
            time.sleep(pause)


class LiveRun:
    """On the simulated model unless given a connection. `paced` slows a simulated run enough to be watched."""

    def __init__(
        self,
        request: Request,
        connection: Connection | None = None,
        project: Project | None = None,
        *,
        allowance: Allowance | None = None,
        paced: bool = True,
    ) -> None:
        self.request, self.connection = request, connection
        self.meter = connection and Meter(connection.budget, allowance)
        self.trace = Trace(project) if project else None
        self._model = None
        if connection and self.meter:
            from labcore.models.real import real_model  # langchain_openai takes most of a second to import

            self._model = real_model(
                connection, self.meter, request.language, getattr(request.settings, "window", None)
            )
        delay = request.delay or (VISIBLE_DELAY if paced else 0)
        self._timed = bool(delay or connection)
        self._setup = prepare(request, delay=delay, model=self._model)
        slowed = paced and not (self._setup.script.targets or connection)
        self._recorder = _PacedRecorder(2 * VISIBLE_DELAY if slowed else 0)
        self._config: dict[str, Any] = {**CONFIG, "callbacks": [self._recorder]}
        if self.trace:
            self._config["callbacks"].append(self.trace.open())
            self._config["metadata"] = {
                "langfuse_trace_name": request.experiment,
                "langfuse_tags": [f"{name}={value}"[:100] for name, value in request.settings.changed().items()],
            }
        self._result: Run | None = None
        self._ended = threading.Event()
        threading.Thread(target=self._work, name="live-run", daemon=True).start()

    def _work(self) -> None:
        try:
            invoke(self._setup.graph, self._setup.input, self._config)
        except Exception as error:
            # Of several workers that end together, LangGraph may report one that was only stopped by another's error.
            cause = self.meter.cause if self.meter and isinstance(error, Stopped) else None
            self._recorder.fail(cause or error)
        finally:
            self._ended.set()
            if self.trace:
                self.trace.close()
            if self._model is not None:
                self._model.close()

    @property
    def running(self) -> bool:
        return not self._ended.is_set()

    def stop(self) -> None:
        if self.meter:
            self.meter.halt(Stopped("The run was stopped."))
        self._recorder.stop()

    def wait(self) -> Run:
        while not self._ended.wait(0.5):  # on Windows, Ctrl+C does not interrupt a wait with no end
            pass
        return self.run()

    def run(self) -> Run:
        """What has happened so far."""
        if self._result is not None:
            return self._result
        finished = not self.running
        run = complete(self._recorder.run(), self.request, self._setup)
        run.timed = self._timed
        if self._model is not None:
            run.model = self._model.model_name
            if mended := dict(self._model.mended):
                run.evidence["mended"] = mended
        if finished:
            self._result = run
        return run
