"""Watches a graph run. Pass a Recorder in the callbacks of any invoke or stream, or call `record_graph`."""

import threading
import time
from typing import Any
from uuid import UUID

from langchain_core.callbacks import BaseCallbackHandler
from langchain_core.messages import BaseMessage
from langchain_core.outputs import LLMResult
from langchain_core.runnables.config import merge_configs
from langgraph.constants import START
from langgraph.errors import GraphInterrupt, ParentCommand
from langgraph.pregel import Pregel
from langgraph.types import Send

from labcore.trace import hooks
from labcore.trace.assemble import assemble
from labcore.trace.drafts import InvocationDraft, StepDraft, TaskDraft
from labcore.trace.reads import watch_reads
from labcore.trace.run import Call, Failure, Run, Task, Write
from labcore.trace.shape import as_keys
from labcore.trace.snapshots import Snapshots
from labcore.trace.values import Ref

RECURSION_LIMIT = 1000  # LangGraph's own default is 10,007, which makes a runaway loop look like a hang
_BRANCH = "branch:to:"


class Stopped(Exception):
    """Ends a run whose recorder was told to stop."""


def failure_of(error: BaseException) -> Failure:
    return Failure(type=type(error).__name__, message=str(error))


class Recorder(BaseCallbackHandler, hooks.LoopWatcher):
    """Records one top-level invocation. `run()` and `stop()` may be called from any thread, at any time."""

    run_inline = True  # or an async graph would report from a thread pool, out of order

    def __init__(self) -> None:
        hooks.install()
        self._lock = threading.RLock()
        self._snapshots = Snapshots()
        self._began = time.perf_counter()
        self._ended: float | None = None
        self._stop: Stopped | None = None
        self._error: BaseException | None = None
        self._paused = False
        self._root_id: UUID | None = None
        self._root: InvocationDraft | None = None
        self._invocations: dict[UUID, InvocationDraft] = {}
        self._planned: dict[str, TaskDraft] = {}  # by LangGraph's task id
        self._node_runs: dict[UUID, TaskDraft] = {}
        self._owners: dict[UUID | None, TaskDraft] = {}  # the task that each callback run belongs to
        self._calls: dict[UUID, Call] = {}

    def stop(self, reason: Stopped | None = None) -> None:
        """Ends the run before its next superstep, in whichever subgraph that is."""
        self._stop = reason or Stopped("The run was stopped.")

    def run(self) -> Run:
        """All that has happened so far."""
        with self._lock:
            run = assemble(self._root, self._snapshots, self._now())
            if self._error is not None:
                run.status = "stopped" if isinstance(self._error, Stopped) else "failed"
                run.error = failure_of(self._error)
            else:
                run.status = "running" if self._ended is None else "interrupted" if self._paused else "done"
            return run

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
            state = self._state(loop, graph)
            draft = InvocationDraft(graph, self._snapshots.freeze(loop.input), saved=state, state=state)
            self._invocations[loop.manager.run_id] = draft
            if owner := self._owners.get(loop.manager.run_id):
                owner.invocations.append(draft)
            elif self._root is None:
                self._root = draft

    def step_planned(self, loop: Any) -> None:
        with self._lock:
            invocation = self._invocations[loop.manager.run_id]
            # Sorted as LangGraph merges them: edges by node name, then Sends in order.
            planned = sorted(loop.tasks.values(), key=lambda task: (task.path[0], *task.path[1:2]))
            inputs = self._freeze_inputs(planned)
            tasks = [self._plan(task, frozen) for task, frozen in zip(planned, inputs, strict=True)]
            before = invocation.steps[-1].after if invocation.steps else invocation.state
            assert before is not None
            invocation.open_step = StepDraft(loop.step, before, tasks, self._now())
            invocation.steps.append(invocation.open_step)

    def step_executed(self, loop: Any) -> None:
        with self._lock:
            self._take_writes(self._invocations[loop.manager.run_id], merging=True)

    def step_merged(self, loop: Any) -> None:
        with self._lock:
            invocation = self._invocations[loop.manager.run_id]
            step, invocation.open_step = invocation.steps[-1], None
            step.after, step.end = self._state(loop, invocation.graph), self._now()
            if [task.record.node for task in step.tasks] == [START]:
                invocation.state = step.after
                invocation.steps.pop()

    def _state(self, loop: Any, graph: Pregel) -> Ref:
        channels = ((key, loop.channels[key]) for key in as_keys(graph.stream_channels_asis))
        return self._snapshots.freeze({key: channel.get() for key, channel in channels if channel.is_available()})

    def _freeze_inputs(self, tasks: list[Any]) -> list[Ref]:
        with self._snapshots.at_rest():
            return [self._snapshots.freeze(task.input) for task in tasks]

    def _plan(self, task: Any, frozen_input: Ref) -> TaskDraft:
        record = Task(
            node=task.name,
            input=frozen_input,
            sent=task.path[0] == "__pregel_push",
            triggers=[str(trigger) for trigger in task.triggers],
        )
        watch_reads(task, record)
        self._planned[task.id] = TaskDraft(record, task)
        return self._planned[task.id]

    def _take_writes(self, invocation: InvocationDraft, *, merging: bool) -> None:
        tasks = [task for task in invocation.open_step.tasks if task.live] if invocation.open_step else []
        keys = as_keys(invocation.graph.stream_channels_asis)
        for task, input_now in zip(tasks, self._freeze_inputs([task.live for task in tasks]), strict=True):
            record = task.record
            record.mutated = self._snapshots.changed_keys(record.input, input_now)
            for channel, value in list(task.live.writes):
                if channel in keys:
                    record.writes.append(Write(key=channel, value=self._snapshots.freeze(value)))
                elif isinstance(value, Send):
                    record.next.append(value.node)
                elif channel.startswith(_BRANCH):
                    record.next.append(channel.removeprefix(_BRANCH))
            if merging and record.status != "failed":
                record.status, record.error = "done", None
            del self._planned[task.live.id]
            task.live = None

    # LangChain's callbacks

    def on_chain_start(
        self, serialized: Any, inputs: Any, *, run_id: UUID, parent_run_id: UUID | None = None, **kwargs: Any
    ) -> None:
        if self._root_id is None:
            self._root_id, self._began = run_id, time.perf_counter()
        task = None
        if parent_run_id in self._invocations:
            namespace = (kwargs.get("metadata") or {}).get("langgraph_checkpoint_ns", "")
            task = self._planned.get(namespace.rpartition(":")[2])
        if task is not None:
            self._node_runs[run_id] = task
        if owner := task or self._owners.get(parent_run_id):
            self._owners[run_id] = owner

    def on_tool_start(
        self, serialized: Any, input_str: str, *, run_id: UUID, parent_run_id: UUID | None = None, **kwargs: Any
    ) -> None:
        if owner := self._owners.get(parent_run_id):
            self._owners[run_id] = owner

    def on_chain_end(self, outputs: Any, *, run_id: UUID, **kwargs: Any) -> None:
        if run_id not in self._node_runs and run_id not in self._invocations:
            return
        with self._lock:
            if task := self._node_runs.pop(run_id, None):
                task.record.returned = self._snapshots.freeze(outputs)
                task.record.status, task.record.error = "done", None
                return
            invocation = self._invocations[run_id]
            invocation.output = self._snapshots.freeze(outputs)
            self._close(invocation, None)
            if run_id == self._root_id:
                self._ended = self._now()

    def on_chain_error(self, error: BaseException, *, run_id: UUID, **kwargs: Any) -> None:
        with self._lock:
            if task := self._node_runs.pop(run_id, None):
                self._note_exit(task.record, error)
            elif invocation := self._invocations.get(run_id):
                self._close(invocation, error)
            if run_id == self._root_id:
                self.fail(error)

    def _note_exit(self, task: Task, error: BaseException) -> None:
        if isinstance(error, ParentCommand):
            task.status, task.returned = "parent_command", self._snapshots.freeze(error.args[0])
        elif isinstance(error, GraphInterrupt):
            task.status, task.returned = "interrupted", self._snapshots.freeze(error.args[0] if error.args else ())
        elif not isinstance(error, Stopped):
            task.status, task.error = "failed", failure_of(error)

    def _close(self, invocation: InvocationDraft, error: BaseException | None) -> None:
        self._take_writes(invocation, merging=False)
        if step := invocation.open_step:
            step.end, invocation.open_step = self._now(), None
            if error is not None and not isinstance(error, ParentCommand | GraphInterrupt | Stopped):
                step.error = failure_of(error)

    def loop_paused(self, loop: Any) -> None:
        if loop.manager.run_id == self._root_id:
            self._paused = True

    def on_chat_model_start(
        self,
        serialized: Any,
        messages: list[list[BaseMessage]],
        *,
        run_id: UUID,
        parent_run_id: UUID | None = None,
        **kwargs: Any,
    ) -> None:
        owner = self._owners.get(parent_run_id)
        if owner is None:
            return
        tools = (kwargs.get("invocation_params") or {}).get("tools") or []
        with self._lock:
            window = self._snapshots.freeze(messages[0])
            tool_schemas, tool_tokens = self._snapshots.freeze_tools(tools)
            self._calls[run_id] = Call(
                agent=owner.record.node,
                context_tokens=tool_tokens + self._snapshots.message_tokens(window),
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
            if usage and usage.get("input_tokens"):
                call.context_tokens, call.output_tokens = usage["input_tokens"], usage["output_tokens"]
                call.counted_by_provider = True

    def on_llm_error(self, error: BaseException, *, run_id: UUID, **kwargs: Any) -> None:
        with self._lock:
            if call := self._calls.pop(run_id, None):
                call.end, call.error = self._now(), failure_of(error)


def record_graph(graph: Pregel, input: Any, config: Any = None, *, recorder: Recorder | None = None) -> Run:
    """Invokes the graph. An error in it is part of the Run, and is not raised."""
    recorder = recorder or Recorder()
    limit = (config or {}).get("recursion_limit") or (graph.config or {}).get("recursion_limit") or RECURSION_LIMIT
    watched = merge_configs(config, {"callbacks": [recorder]})
    try:
        graph.invoke(input, {**watched, "recursion_limit": limit})
    except Exception as error:
        recorder.fail(error)
    return recorder.run()
