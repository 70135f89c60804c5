"""Lays the recorder's tree out as a Run, in logical order."""

from typing import Any

from labcore.trace.diffs import changes_of
from labcore.trace.drafts import InvocationDraft, StepDraft, TaskDraft
from labcore.trace.pool import PoolWriter
from labcore.trace.run import Edge, Invocation, Run, Step, Task, Write
from labcore.trace.shape import describe
from labcore.trace.snapshots import Snapshots

_UNNAMED = "LangGraph"
_MODEL_NODES = ("agent", "model")  # what the prebuilt agents call the node that holds the model


def assemble(root: InvocationDraft | None, snapshots: Snapshots, now: float) -> Run:
    if root is None:
        return Run(seconds=now)
    assembly = _Assembly(snapshots, now)
    assembly.add_invocation(root, assembly.graph_index(root.graph, [], None), None, None, None)
    run = assembly.run
    for step in run.steps:
        step.changes = changes_of(step, run.graph_of(step).reducers, run.values)
        _add_travelled_edges(run, step)
    run.final_state = run.values.plain(run.invocations[0].output)
    return run


class _Assembly:
    def __init__(self, snapshots: Snapshots, now: float) -> None:
        self.writer = PoolWriter(snapshots)
        self.run = Run(seconds=now)
        self.run.pool = self.writer.pool
        self._graphs: dict[tuple[Any, ...], int] = {}

    def graph_index(self, graph: Any, scope: list[str], parent: int | None) -> int:
        """Adds a graph's shape once, with those of its subgraphs, so that one that never ran is still drawn."""
        key = (parent, *scope, graph.get_name(), *graph.nodes)
        if key not in self._graphs:
            index = self._graphs[key] = len(self.run.graphs)
            self.run.graphs.append(describe(graph, scope, parent))
            for name, node in graph.nodes.items() if len(scope) < 6 else ():
                for subgraph in node.subgraphs:
                    if hasattr(subgraph, "channels"):
                        self.graph_index(subgraph, [*scope, name], index)
        return self._graphs[key]

    def add_invocation(
        self, draft: InvocationDraft, graph: int, parent: int | None, task: int | None, agent: str | None
    ) -> None:
        add = self.writer.add
        index = len(self.run.invocations)
        invocation = Invocation(
            graph=graph,
            parent=parent,
            task=task,
            input=add(draft.input),
            saved=add(draft.saved),
            state=add(draft.state),
        )
        self.run.invocations.append(invocation)
        for step in draft.steps:
            self._add_step(step, index, agent)
        invocation.output = self.writer.add_optional(draft.output)

    def _add_step(self, draft: StepDraft, invocation_index: int, agent: str | None) -> None:
        run, add = self.run, self.writer.add
        invocation = run.invocations[invocation_index]
        scope = run.graphs[invocation.graph].scope
        index = len(run.steps)
        step = Step(
            scope=scope,
            parent_step=None if invocation.parent is None else run.steps[invocation.parent].step,
            step=draft.number,
            nodes=[task.record.node for task in draft.tasks],
            invocation=invocation_index,
            before=add(draft.before),
            tasks=[self._task(task.record) for task in draft.tasks],
            after=self.writer.add_optional(draft.after),
            error=draft.error,
            start=draft.start,
            end=run.seconds if draft.end is None else draft.end,
        )
        run.steps.append(step)
        for position, task in enumerate(draft.tasks):
            node = task.record.node
            self._add_calls(task, index, position, agent or (scope[-1] if scope and node in _MODEL_NODES else node))
            # One node may call several subgraphs from a thread pool: order them by name, not by who started first.
            for child in sorted(task.invocations, key=lambda child: child.graph.get_name()):
                name = child.graph.get_name()
                graph = self.graph_index(child.graph, [*scope, node], invocation.graph)
                self.add_invocation(child, graph, index, position, agent if name == _UNNAMED else name)

    def _task(self, task: Task) -> Task:
        add = self.writer.add
        return task.model_copy(
            update={
                "input": add(task.input),
                "writes": [Write(key=write.key, value=add(write.value)) for write in task.writes],
                "returned": self.writer.add_optional(task.returned),
                "next": list(task.next),
            }
        )

    def _add_calls(self, task: TaskDraft, step: int, position: int, agent: str) -> None:
        for call in task.calls:
            refs = {name: self.writer.add_optional(getattr(call, name)) for name in ("tools", "window", "reply")}
            self.run.calls.append(call.model_copy(update={"agent": agent, "step": step, "task": position, **refs}))


def _add_travelled_edges(run: Run, step: Step) -> None:
    """A router with no path map, or a Command with no declared destinations, shows its edges only by running."""
    graph = run.graph_of(step)
    for task in step.tasks:
        for target in task.next:
            known = any(edge.source == task.node and edge.target == target for edge in graph.edges)
            if not known and any(node.name == target for node in graph.nodes):
                by_command = run.values.class_name(task.returned) == "Command"
                graph.edges.append(
                    Edge(source=task.node, target=target, kind="command" if by_command else "conditional")
                )
