"""Reruns an experiment with a checkpointer, halts it before one superstep, and resumes it with an edited state."""

import copy
from collections.abc import Mapping
from typing import Any

from langchain_core.messages import BaseMessage
from langgraph.channels import BinaryOperatorAggregate
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.pregel import Pregel
from langgraph.types import Command, Overwrite

from labcore.content import text
from labcore.runner.edits import BadEdit, Path, fork_points, path_name
from labcore.runner.execution import CONFIG, complete, prepare
from labcore.runner.request import Request
from labcore.trace.recorder import Recorder, Stopped, record_graph
from labcore.trace.run import Run
from labcore.trace.values import Ref

ATTEMPTS = 60  # most end at their first handoff


class _ForkRecorder(Recorder):
    """Records the invocation that halts and the one that resumes as a single run."""

    def __init__(self, superstep: int, route: dict[int, list[str]]) -> None:
        super().__init__(watch_reads=True)
        self._route = route  # the nodes of each superstep that must be repeated
        self.strayed = False
        self._superstep = superstep
        self._edited: Ref | None = None
        self._first_began = self._began
        self.halted = False

    def resume(self) -> None:
        self._root_id = self._error = self._ended = None
        self._first_began = self._began

    def before_tick(self, loop: Any, graph: Pregel) -> None:
        if loop.manager.run_id == self._root_id and loop.step == self._superstep:
            if not self.halted:
                self.halted = True
                raise Stopped
            assert self._root is not None
            self._invocations[loop.manager.run_id] = self._root
            self._began, self._edited = self._first_began, self._state(loop, graph)
        super().before_tick(loop, graph)

    def step_planned(self, loop: Any) -> None:
        super().step_planned(loop)
        if loop.manager.run_id == self._root_id and loop.step in self._route:
            self.strayed = sorted(task.name for task in loop.tasks.values()) != self._route[loop.step]
            if self.strayed:
                raise Stopped
        if self._root is not None and self._edited is not None:
            self._root.steps[-1].before, self._edited = self._edited, None


def fork(request: Request, superstep: int, edits: Mapping[Path, Any], original: Run | None = None) -> Run:
    """The whole branch, from the input on. `superstep` is LangGraph's number of the first one to see the edits.

    Where chance picks the next node, the earlier steps are run until they go as they did in the `original`.
    """
    setup = prepare(request, delay=0)
    config = {**CONFIG, "configurable": {"thread_id": "fork"}}
    route = {
        step.step: sorted(step.nodes) for step in (fork_points(original) if original else ()) if step.step < superstep
    }
    for _ in range(ATTEMPTS):
        graph, recorder = setup.graph.copy({"checkpointer": InMemorySaver()}), _ForkRecorder(superstep, route)
        record_graph(graph, setup.input, config, recorder=recorder)
        if not recorder.strayed:
            break
    else:
        raise BadEdit(text("fork.problem.by_chance", request.language))
    if not recorder.halted:
        raise BadEdit(text("fork.problem.no_superstep", request.language, number=superstep))

    state = dict(graph.get_state(config).values)
    for path, value in edits.items():
        try:
            state = _with(state, path, value)
        except (LookupError, AttributeError, TypeError) as error:
            raise BadEdit(text("fork.problem.no_value", request.language, name=path_name(path))) from error
    # A plain write would go through the key's reducer. update_state() would drop the pending tasks.
    update = {
        key: Overwrite(state[key]) if isinstance(graph.channels[key], BinaryOperatorAggregate) else state[key]
        for key in {str(path[0]) for path in edits}
    }
    recorder.resume()
    remaining = {"recursion_limit": max(1, CONFIG["recursion_limit"] - superstep)}  # a resume starts a new count
    run = record_graph(graph, Command(update=update) if update else None, config | remaining, recorder=recorder)
    complete(run, request, setup)
    run.evidence["fork"] = {"superstep": superstep, "edited": [path_name(path) for path in edits]}
    return run


def _with(holder: Any, path: Path, value: Any) -> Any:
    """A copy of the holder, with the value at the path replaced."""
    if not path:
        return holder.model_copy(update={"content": value}) if isinstance(holder, BaseMessage) else value
    part, rest = path[0], path[1:]
    changed = list(holder) if isinstance(holder, tuple) else copy.copy(holder)
    if isinstance(changed, list | dict):
        changed[part] = _with(changed[part], rest, value)  # type: ignore[index]
    else:
        setattr(changed, str(part), _with(getattr(changed, str(part)), rest, value))
    return changed
