"""Watches a graph run. Pass a Recorder in the callbacks of any invoke or stream, or call `record_graph`."""

import threading
import time
from asyncio import CancelledError
from typing import Any
from uuid import UUID

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.messages import BaseMessage
from langchain_core.outputs import LLMResult
from langchain_core.runnables.config import merge_configs
from langgraph.constants import START
from langgraph.errors import GraphBubbleUp, GraphDrained, NodeTimeoutError
from langgraph.pregel import Pregel

from labcore.trace import langgraph_private
from labcore.trace.assemble import assemble
from labcore.trace.drafts import InvocationDraft, StepDraft, TaskDraft
from labcore.trace.invoking import invoke
from labcore.trace.langgraph_private import DEFAULT_RECURSION_LIMIT
from labcore.trace.naming import UNNAMED, is_agent, variable_of
from labcore.trace.node_code import source_of
from labcore.trace.objects import attributes_of, encodable
from labcore.trace.probes import note_handed_on
from labcore.trace.run import Call, Run
from labcore.trace.shape import as_keys
from labcore.trace.snapshots import Snapshots
from labcore.trace.tasks import OpenStep, Stopped, end_attempt, failure_of
from labcore.trace.values import Ref

__all__ = ["Recorder", "Stopped", "failure_of", "record_graph", "recorded_config"]

# LangGraph's own default is 10,007, which makes a runaway loop look like a hang. This is of the same type, by which
# LangGraph tells a default from a limit that somebody chose.
RECURSION_LIMIT = type(DEFAULT_RECURSION_LIMIT)(min(1000, DEFAULT_RECURSION_LIMIT))


class Recorder(BaseCallbackHandler, langgraph_private.LoopWatcher):
    """Records one top-level invocation. `run()` and `stop()` may be called from any thread, at any time.

    It hands the graph nothing of its own, unless asked to `watch_reads`: see reads.py.
    """

    run_inline = True  # or an async graph would report from a thread pool, out of order

    def __init__(self, *, watch_reads: bool = False) -> None:
        langgraph_private.install()
        self._watch_reads = watch_reads
        self._lock = threading.RLock()
        self._snapshots = Snapshots()
        self._began = time.perf_counter()
        self._ended: float | None = None
        self._stop: Stopped | None = None
        self._error: BaseException | None = None
        self._root_id: UUID | None = None
        self._root: InvocationDraft | None = None
        self._invocations: dict[UUID, InvocationDraft] = {}
        self._open: dict[UUID | None, OpenStep] = {}  # by the callback run of its graph
        self._attempts: dict[UUID | None, TaskDraft] = {}
        self._owners: dict[UUID | None, tuple[OpenStep, TaskDraft]] = {}  # the task that each callback run is part of
        self._routers: dict[UUID, tuple[TaskDraft, Any, dict[str, Any]]] = {}  # the state, and its top level before
        self._calls: dict[UUID, Call] = {}
        self._tools: dict[UUID | None, str] = {}  # the tool that each callback run is part of, within its task

    def stop(self, reason: Stopped | None = None) -> None:
        """Ends the run before its next superstep, in whichever subgraph that is."""
        self._stop = reason or Stopped("The run was stopped.")

    def run(self) -> Run:
        """All that has happened so far."""
        with self._lock:
            for step in self._open.values():
                step.freeze_waiting()
            run = assemble(self._root, self._snapshots, self._now())
            if isinstance(self._error, GeneratorExit | CancelledError):  # the caller left a stream early
                run.status = "stopped"
            elif self._error is not None:
                run.status = "stopped" if isinstance(self._error, Stopped | GraphDrained) else "failed"
                run.error = failure_of(self._error)
            else:
                paused = self._root is not None and self._root.paused
                run.status = "running" if self._ended is None else "interrupted" if paused else "done"
            return run

    def source(self) -> str:
        """The file in which the graph's nodes were written, if it is at hand."""
        return source_of(self._root.graph) if self._root else ""

    def fail(self, error: BaseException) -> None:
        """Notes an error that ended the run, such as one raised before the graph's first callback."""
        with self._lock:
            self._error, self._ended = error, self._now()

    def _now(self) -> float:
        return round(time.perf_counter() - self._began, 4) if self._ended is None else self._ended

    # The graph's loop

    def before_tick(self, loop: Any, graph: Pregel) -> None:
        if self._stop is not None:
            raise self._stop
        with self._lock:
            if loop.manager.run_id in self._invocations:
                return
            note_handed_on(loop.input)
            state = self._state(loop, graph)
            draft = InvocationDraft(graph, self._snapshots.freeze(loop.input), saved=state, state=state)
            self._invocations[loop.manager.run_id] = draft
            draft.tool, draft.answers_held = self._tools.get(loop.manager.run_id), langgraph_private.answers_held(loop)
            if graph.get_name() == UNNAMED and (draft.tool or is_agent(graph)):
                draft.variable = variable_of(graph)
            if owner := self._owners.get(loop.manager.run_id):
                owner[1].invocations.append(draft)
            elif self._root is None:
                self._root, draft.thread = draft, langgraph_private.thread_of(loop)

    def step_planned(self, loop: Any) -> None:
        with self._lock:
            invocation = self._invocations[loop.manager.run_id]
            before = invocation.steps[-1].after if invocation.steps else invocation.state
            assert before is not None
            invocation.steps.append(StepDraft(loop.step, before, [], self._now()))
            self._open[loop.manager.run_id] = OpenStep(loop, invocation, self._snapshots, reads=self._watch_reads)

    def step_executed(self, loop: Any) -> None:
        with self._lock:
            self._open[loop.manager.run_id].take_writes(merging=True)

    def step_merged(self, loop: Any) -> None:
        with self._lock:
            invocation, step = self._invocations[loop.manager.run_id], self._open.pop(loop.manager.run_id).draft
            step.after, step.end = self._state(loop, invocation.graph), self._now()
            if [task.record.node for task in step.tasks] == [START]:
                invocation.state = step.after
                invocation.steps.pop()

    def loop_paused(self, loop: Any) -> None:
        if invocation := self._invocations.get(loop.manager.run_id):
            invocation.paused = True

    def question_asked(self, run_id: Any) -> None:
        if owner := self._owners.get(run_id):
            owner[1].record.asked = True

    def task_timed_out(self, task: Any, error: NodeTimeoutError) -> None:
        with self._lock:
            for draft in [draft for draft in self._attempts.values() if draft.live is task]:
                if self._attempts.pop(draft.attempt, None):
                    end_attempt(draft, error, self._snapshots, raised=True)

    def _state(self, loop: Any, graph: Pregel) -> Ref:
        channels = ((key, loop.channels[key]) for key in as_keys(graph.stream_channels_asis))
        return self._snapshots.freeze({key: channel.get() for key, channel in channels if channel.is_available()})

    # LangChain's callbacks

    def on_chain_start(
        self, serialized: Any, inputs: Any, *, run_id: UUID, parent_run_id: UUID | None = None, **kwargs: Any
    ) -> None:
        if self._root_id is None:
            self._root_id, self._began = run_id, time.perf_counter()
        step, owner = self._owners.get(parent_run_id, (None, None))
        if (step := self._open.get(parent_run_id, step)) is None:
            return
        namespace = (kwargs.get("metadata") or {}).get("langgraph_checkpoint_ns", "")
        with self._lock:
            task = step.task(namespace.rpartition(":")[2])
            if task is not None and task is not owner and task.live is not None:
                step.begin(task, run_id)
                self._attempts[run_id], self._owners[run_id] = task, (step, task)
                return
            self._inherit(run_id, parent_run_id)
            # A task is a sequence whose first part is the node. The later parts that report are its routers.
            later = any(tag.startswith("seq:step:") and tag != "seq:step:1" for tag in kwargs.get("tags") or ())
            if later and parent_run_id in self._attempts:
                self._routers[run_id] = (self._attempts[parent_run_id], inputs, _top_level(inputs))

    def on_tool_start(
        self, serialized: Any, *args: Any, run_id: UUID, parent_run_id: UUID | None = None, **kwargs: Any
    ) -> None:
        self._inherit(run_id, parent_run_id)
        self._tools[run_id] = encodable(str((serialized or {}).get("name")))
        if owner := self._owners.get(run_id):
            owner[1].record.tools_run.append(self._tools[run_id])

    def on_retriever_start(self, *args: Any, run_id: UUID, parent_run_id: UUID | None = None, **kwargs: Any) -> None:
        self._inherit(run_id, parent_run_id)

    def _inherit(self, run_id: UUID, parent_run_id: UUID | None) -> None:
        if owner := self._owners.get(parent_run_id):
            self._owners[run_id] = owner
        if tool := self._tools.get(parent_run_id):
            self._tools[run_id] = tool

    def on_chain_end(self, outputs: Any, *, run_id: UUID, **kwargs: Any) -> None:
        with self._lock:
            if task := self._attempts.pop(run_id, None):
                end_attempt(task, outputs, self._snapshots, raised=False)
            elif routed := self._routers.pop(run_id, None):
                task, state, before = routed
                if isinstance(outputs, str | bool):  # a Send may carry the change onwards
                    now = _top_level(state)
                    task.record.routers_set += [key for key in now if before.get(key, before) is not now[key]]
            elif invocation := self._invocations.get(run_id):
                invocation.output = self._snapshots.freeze(outputs)
                self._close(run_id, None)
                if run_id == self._root_id:
                    self._ended = self._now()

    def on_chain_error(self, error: BaseException, *, run_id: UUID, **kwargs: Any) -> None:
        with self._lock:
            if task := self._attempts.pop(run_id, None):
                end_attempt(task, error, self._snapshots, raised=True)
            self._routers.pop(run_id, None)
            self._close(run_id, error)
            if run_id == self._root_id:
                self.fail(error)

    def _close(self, run_id: UUID, error: BaseException | None) -> None:
        if step := self._open.pop(run_id, None):
            step.take_writes(merging=False)
            step.draft.end = self._now()
            if isinstance(error, Exception) and not isinstance(error, GraphBubbleUp | Stopped):
                step.draft.error = failure_of(error)

    def on_chat_model_start(
        self,
        serialized: Any,
        messages: list[list[BaseMessage]],
        *,
        run_id: UUID,
        parent_run_id: UUID | None = None,
        **kwargs: Any,
    ) -> None:
        _, owner = self._owners.get(parent_run_id, (None, None))
        if owner is None:
            return
        tools = (kwargs.get("invocation_params") or {}).get("tools") or []
        with self._lock:
            window = self._snapshots.freeze(messages[0])
            tool_schemas, tool_tokens = self._snapshots.freeze_tools(tools)
            self._calls[run_id] = Call(
                agent=owner.record.node,
                tool=self._tools.get(parent_run_id),
                context_tokens=tool_tokens + self._snapshots.message_tokens(window),
                summarises=(kwargs.get("metadata") or {}).get("lc_source") == "summarization",
                window=window,
                tools=tool_schemas,
                tool_tokens=tool_tokens,
                start=self._now(),
                end=self._now(),
            )
            owner.calls.append(self._calls[run_id])

    def on_llm_end(self, response: LLMResult, *, run_id: UUID, **kwargs: Any) -> None:
        with self._lock:
            call = self._calls.pop(run_id, None)
            reply = getattr(response.generations[0][0], "message", None) if any(response.generations) else None
            if call is None or reply is None:
                return
            call.end, call.reply = self._now(), self._snapshots.freeze(reply)
            call.output_tokens = self._snapshots.message_tokens(call.reply)
            usage = getattr(reply, "usage_metadata", None)
            if usage and usage.get("input_tokens") and not reply.response_metadata.get("usage_estimated"):
                call.sent_tokens = call.context_tokens
                call.context_tokens, call.output_tokens = usage["input_tokens"], usage["output_tokens"]
                call.counted_by_provider = True
                call.cached_tokens = (usage.get("input_token_details") or {}).get("cache_read")
                call.cache_counted = call.cached_tokens is not None

    def on_llm_error(self, error: BaseException, *, run_id: UUID, **kwargs: Any) -> None:
        with self._lock:
            if call := self._calls.pop(run_id, None):
                call.end, call.error = self._now(), failure_of(error)


def _top_level(state: Any) -> dict[str, Any]:
    fields = dict(dict.items(state)) if isinstance(state, dict) else attributes_of(state) or {}
    return {key: value for key, value in fields.items() if isinstance(key, str)}


def recorded_config(graph: Pregel, config: Any, recorder: Recorder) -> Any:
    limit = (config or {}).get("recursion_limit") or (graph.config or {}).get("recursion_limit") or RECURSION_LIMIT
    return {**merge_configs(config, {"callbacks": [recorder]}), "recursion_limit": limit}


def record_graph(
    graph: Pregel, input: Any, config: Any = None, *, recorder: Recorder | None = None, **options: Any
) -> Run:
    """Invokes the graph. An error in it is part of the Run, and is not raised."""
    recorder = recorder or Recorder()
    try:
        invoke(graph, input, recorded_config(graph, config, recorder), **options)
    except Exception as error:
        recorder.fail(error)
    return recorder.run()
