"""Gives every top-level graph invocation of a script its own Recorder, however the graph was called."""

import functools
import json
import threading
import time
from typing import Any
from uuid import UUID

from langchain_core.runnables.config import merge_configs
from langgraph.errors import GraphRecursionError
from langgraph.pregel import Pregel

from labcore.sandbox.child.channel import Channel
from labcore.sandbox.request import MEGABYTE, Request
from labcore.trace import hooks
from labcore.trace.recorder import Recorder

_ABANDONED = ("GeneratorExit", "CancelledError")  # the script left a stream early
LONG_LOOP = 100  # supersteps
LATE = 0.7  # of a script's time


class Invocations:
    def __init__(self, request: Request, channel: Channel) -> None:
        self.count = 0
        self._granted = request.grant.model if request.grant else None
        self._limits, self._channel = request.limits, channel
        self._room = request.limits.runs
        self._capped = False
        self._began = (time.monotonic(), time.process_time())
        self._open: dict[int, _Reporting] = {}
        self._sizes: dict[int, int] = {}
        self._lock = threading.RLock()

    def install(self) -> None:
        # Every way to run a graph passes its merged config through here, before it makes its callbacks.
        hooks.install()
        defaults = Pregel._defaults

        @functools.wraps(defaults)
        def watched_defaults(graph: Pregel, config: Any, **options: Any) -> Any:
            resolved = defaults(graph, config, **options)
            self._watch(config)
            return resolved

        Pregel._defaults = watched_defaults  # type: ignore[method-assign,assignment]

    def begin_epilogue(self) -> None:
        self._room = self.count + self._limits.runs
        self._channel.send("epilogue_from", self.count)

    def _watch(self, config: Any) -> None:
        limit = config["recursion_limit"]
        if limit > self._limits.supersteps:
            self._capped = True
            # Of the same type: LangGraph tells its default from a limit that the script chose by that.
            config["recursion_limit"] = type(limit)(self._limits.supersteps)
        callbacks = config.get("callbacks") or []
        if any(isinstance(handler, _Reporting) for handler in getattr(callbacks, "handlers", callbacks)):
            return  # a subgraph
        with self._lock:
            if self.count >= self._room:
                self._channel.note("runs")
                return
            recorder = self._open[self.count] = _Reporting(self, self.count)
            self.count += 1
        config["callbacks"] = merge_configs({"callbacks": callbacks}, {"callbacks": [recorder]})["callbacks"]

    def cut_if_late(self, loop: Any) -> None:
        """A slow endless loop ends as it would in plain Python, in GraphRecursionError, before time runs out."""
        limits, (clock, cpu) = self._limits, self._began
        taken = loop.config["recursion_limit"] - (loop.stop - loop.step) - 1
        used = max((time.monotonic() - clock) / limits.seconds, (time.process_time() - cpu) / limits.cpu_seconds)
        if taken >= LONG_LOOP and used > LATE and loop.step < loop.stop:
            self._channel.note("cut_short", taken)
            raise GraphRecursionError(f"Recursion limit of {taken} reached without hitting a stop condition.")

    def ended(self, number: int, error: BaseException | None) -> None:
        if self._capped and isinstance(error, GraphRecursionError) and f" {self._limits.supersteps} " in str(error):
            self._channel.note("supersteps")
        with self._lock:
            self._send(number, self._open[number])
            del self._open[number]

    def send_open(self) -> None:
        with self._lock:
            for number, recorder in list(self._open.items()):
                self._send(number, recorder)

    def _send(self, number: int, recorder: "_Reporting") -> None:
        run = recorder.run()
        if not run.graphs:
            return
        if run.error and run.error.type in _ABANDONED:
            run.status, run.error = "stopped", None
        if run.calls:
            run.model = "simulated" if recorder.model_classes == {"SimulatedModel"} else self._granted
        written = json.dumps([number, run.model_dump()], ensure_ascii=False, separators=(",", ":"), default=str)
        others = sum(size for other, size in self._sizes.items() if other != number)
        if others + len(written) > self._limits.record_mb * MEGABYTE:
            self._channel.note("record_size")
            return
        self._sizes[number] = len(written)
        self._channel.send_json("run", written)


class _Reporting(Recorder):
    """Sends its Run as soon as the invocation ends."""

    def __init__(self, invocations: Invocations, number: int) -> None:
        super().__init__()
        self._report = functools.partial(invocations.ended, number)
        self._cut_if_late = invocations.cut_if_late
        self.model_classes: set[str] = set()

    def on_chat_model_start(self, serialized: Any, *arguments: Any, **kwargs: Any) -> None:
        self.model_classes.add((serialized or {}).get("id", [""])[-1])
        super().on_chat_model_start(serialized, *arguments, **kwargs)

    def before_tick(self, loop: Any, graph: Pregel) -> None:
        super().before_tick(loop, graph)
        self._cut_if_late(loop)

    def on_chain_end(self, outputs: Any, *, run_id: UUID, **kwargs: Any) -> None:
        super().on_chain_end(outputs, run_id=run_id, **kwargs)
        if run_id == self._root_id:
            self._report(None)

    def on_chain_error(self, error: BaseException, *, run_id: UUID, **kwargs: Any) -> None:
        super().on_chain_error(error, run_id=run_id, **kwargs)
        if run_id == self._root_id and not isinstance(error, MemoryError):
            self._report(error)
