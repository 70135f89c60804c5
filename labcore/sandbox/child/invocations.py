"""Gives every top-level graph invocation of a script its own Recorder, however the graph was called."""

import functools
import json
import re
import threading
import time
from typing import Any
from uuid import UUID

from langgraph.errors import GraphRecursionError
from langgraph.pregel import Pregel

from labcore.sandbox.child.channel import Channel
from labcore.sandbox.child.pauses import Thread
from labcore.sandbox.request import MEGABYTE, Request
from labcore.trace import langgraph_private
from labcore.trace.recorder import Recorder, Stopped

_LANGGRAPHS = re.compile("__|checkpoint_")  # of the keys of a config
LONG_LOOP = 100  # supersteps
LATE = 0.7  # of a script's time
_UNCHOSEN_LIMITS = (9_999, 10_007)  # create_agent's and LangGraph's


class LoopCutShort(Stopped):
    """The lab ended a loop that the script would have let go on. It may be a correct one."""

    def __init__(self, supersteps: int) -> None:
        super().__init__(f"The lab ended the loop after {supersteps} supersteps.")
        self.supersteps = supersteps


class Invocations:
    def __init__(self, request: Request, channel: Channel) -> None:
        self.count = 0
        self.paused: Thread | None = None  # if the last invocation was
        self._granted = request.grant.model if request.grant else None
        self._limits, self._channel = request.limits, channel
        self._room, self._watch_reads = request.limits.runs, request.watch_reads
        self._capped = False
        self._began = (time.monotonic(), time.process_time())
        self._open: dict[int, _Reporting] = {}
        self._sizes: dict[int, int] = {}
        self._lock = threading.RLock()

    def install(self) -> None:
        langgraph_private.install()
        langgraph_private.invocation_listeners.append(self._watch)

    def begin_epilogue(self) -> None:
        self._room = self.count + self._limits.runs
        self._channel.send("epilogue_from", self.count)

    def _watch(self, graph: Pregel, config: Any, context: Any) -> None:
        limit = config["recursion_limit"]
        if limit in _UNCHOSEN_LIMITS:
            self._capped = True
            # Of the same type: LangGraph tells its default from a limit that the script chose by that.
            config["recursion_limit"] = type(limit)(self._limits.supersteps)
        if any(isinstance(watcher, _Reporting) for watcher in langgraph_private.watchers_in(config)):
            return  # a subgraph
        with self._lock:
            if self.count >= self._room:
                self._channel.note("runs")
                return
            recorder = self._open[self.count] = _Reporting(self, self.count, self._watch_reads)
            self.count += 1
            self.paused = None
        own = {key: value for key, value in config.get("configurable", {}).items() if not _LANGGRAPHS.match(key)}
        recorder.thread = Thread(graph, {"configurable": own}, context)
        langgraph_private.add_watcher(config, recorder)

    def cut_if_long(self, loop: Any) -> None:
        """Ends a long loop between two supersteps, so that its record is whole, before time runs out."""
        limits, (clock, cpu) = self._limits, self._began
        taken = loop.config["recursion_limit"] - (loop.stop - loop.step) - 1
        used = max((time.monotonic() - clock) / limits.seconds, (time.process_time() - cpu) / limits.cpu_seconds)
        too_long = taken >= limits.supersteps
        if (too_long or (taken >= LONG_LOOP and used > LATE)) and loop.step < loop.stop:
            self._channel.note("supersteps" if too_long else "cut_short", taken)
            raise LoopCutShort(taken)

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
        if run.status == "interrupted":
            self.paused = recorder.thread
        if len(recorder.windows) == 1:
            run.settings = {"window": min(recorder.windows)}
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

    def __init__(self, invocations: Invocations, number: int, watch_reads: bool) -> None:
        super().__init__(watch_reads=watch_reads)
        self._report = functools.partial(invocations.ended, number)
        self._cut_if_long = invocations.cut_if_long
        self.thread: Thread | None = None
        self.model_classes: set[str] = set()
        self.windows: set[Any] = set()

    def on_chat_model_start(self, serialized: Any, *arguments: Any, **kwargs: Any) -> None:
        self.model_classes.add((serialized or {}).get("id", [""])[-1])
        self.windows.add((kwargs.get("invocation_params") or {}).get("window"))
        super().on_chat_model_start(serialized, *arguments, **kwargs)

    def before_tick(self, loop: Any, graph: Pregel) -> None:
        super().before_tick(loop, graph)
        self._cut_if_long(loop)

    def on_chain_end(self, outputs: Any, *, run_id: UUID, **kwargs: Any) -> None:
        super().on_chain_end(outputs, run_id=run_id, **kwargs)
        if run_id == self._root_id:
            self._report(None)

    def on_chain_error(self, error: BaseException, *, run_id: UUID, **kwargs: Any) -> None:
        super().on_chain_error(error, run_id=run_id, **kwargs)
        if run_id == self._root_id and not isinstance(error, MemoryError):
            self._report(error)
