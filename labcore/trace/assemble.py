"""Lays the recorder's tree out as a Run, in logical order."""

from collections import defaultdict
from operator import itemgetter
from typing import Any, NamedTuple

from labcore.trace.caching import model_cache
from labcore.trace.diffs import changes_of
from labcore.trace.drafts import InvocationDraft, StepDraft, TaskDraft
from labcore.trace.naming import UNNAMED, Speaker, agent_names, is_agent
from labcore.trace.pool import PoolWriter
from labcore.trace.run import SUMMARISER, Call, Edge, Invocation, Node, Run, Step, Task, Write
from labcore.trace.shape import add_code_reads, describe
from labcore.trace.snapshots import Snapshots


def assemble(root: InvocationDraft | None, snapshots: Snapshots, now: float) -> Run:
    if root is None:
        return Run(seconds=now)
    assembly = _Assembly(root, snapshots, now)
    assembly.add_invocation(root, assembly.graph_index(root.graph, [], None), None, None, _top_title(root))
    run = assembly.run
    names = agent_names(set(assembly.speakers))
    for call, speaker in zip(run.calls, assembly.speakers, strict=True):
        call.agent = SUMMARISER if call.summarises else names[speaker]
    model_cache(run)
    if _needs_code(run):
        for described, graph in zip(run.graphs, assembly.live, strict=True):
            add_code_reads(described, graph)
    for step in run.steps:
        step.changes = changes_of(step, run.graph_of(step).reducers, run.values)
        _add_travelled_edges(run, step)
    run.final_state = run.values.plain(run.invocations[0].output)
    return run


def _needs_code(run: Run) -> bool:
    top = run.invocations[0]
    extra = run.values.fields(top.input).keys() - run.graphs[0].input_keys
    return bool(extra or (top.thread and top.thread.continued))


class _Title(NamedTuple):
    name: str | None
    chosen: bool = False  # see Speaker


def _top_title(root: InvocationDraft) -> _Title:
    name = root.graph.get_name()
    return _Title(name if name != UNNAMED else (root.variable or "agent") if is_agent(root.graph) else None)


class _Assembly:
    def __init__(self, root: InvocationDraft, snapshots: Snapshots, now: float) -> None:
        self.writer = PoolWriter(snapshots)
        self.run = Run(seconds=now)
        self.run.pool, self.run.pool_notes = self.writer.pool, self.writer.notes
        self._graphs: dict[tuple[Any, ...], int] = {}
        self._variables = _variables_by_place(root, defaultdict(set))
        self.live: list[Any] = []  # one for each of the Run's graphs
        self.speakers: list[Speaker] = []  # one for each call

    def graph_index(self, graph: Any, scope: list[str], parent: int | None, name: str | None = None) -> int:
        """Adds a graph's shape once, with those of its subgraphs, so that one that never ran is still drawn."""
        name = name or graph.get_name()
        key = (parent, *scope, name, *graph.nodes)
        if key not in self._graphs:
            index = self._graphs[key] = len(self.run.graphs)
            self.run.graphs.append(describe(graph, scope, parent))
            self.run.graphs[index].name = name
            self.live.append(graph)
            for holder, node in graph.nodes.items() if len(scope) < 6 else ():
                for subgraph in node.subgraphs:
                    if hasattr(subgraph, "channels"):
                        self.graph_index(subgraph, [*scope, holder], index)
        return self._graphs[key]

    def add_invocation(
        self, draft: InvocationDraft, graph: int, parent: int | None, task: int | None, title: _Title
    ) -> None:
        add = self.writer.add
        index = len(self.run.invocations)
        invocation = Invocation(
            graph=graph,
            parent=parent,
            task=task,
            tool=draft.tool,
            thread=draft.thread,
            paused=draft.paused,
            input=add(draft.input),
            saved=add(draft.saved),
            state=add(draft.state),
        )
        self.run.invocations.append(invocation)
        for step in draft.steps:
            self._add_step(step, index, title, draft.graph)
        invocation.output = self.writer.add_optional(draft.output)

    def _add_step(self, draft: StepDraft, invocation_index: int, title: _Title, live: Any) -> None:
        run, add = self.run, self.writer.add
        invocation = run.invocations[invocation_index]
        scope = run.graphs[invocation.graph].scope
        index = len(run.steps)
        tasks = sorted(draft.tasks, key=lambda task: task.place)
        positions: dict[TaskDraft | None, int] = {task: position for position, task in enumerate(tasks)}
        step = Step(
            scope=scope,
            parent_step=None if invocation.parent is None else run.steps[invocation.parent].step,
            step=draft.number,
            nodes=[task.record.node for task in tasks],
            invocation=invocation_index,
            before=add(draft.before),
            tasks=[self._task(task.record, positions.get(task.parent)) for task in tasks],
            after=self.writer.add_optional(draft.after),
            error=draft.error,
            start=draft.start,
            end=run.seconds if draft.end is None else draft.end,
        )
        run.steps.append(step)
        for position, task in enumerate(tasks):
            node = step.nodes[step.node_at(position)]
            # An entrypoint is one node, so its tasks are its agents.
            own = node if hasattr(live, "builder") else task.record.node
            for call in task.calls:
                self._add_call(call, index, position)
                self.speakers.append(Speaker(invocation.graph, own, call.tool, *title))
            # One node may call several subgraphs from a thread pool: order them by name, not by who started first.
            for inner, child in sorted(
                ((self._title(each, own), each) for each in task.invocations), key=itemgetter(0)
            ):
                graph = self.graph_index(child.graph, [*scope, node], invocation.graph, child.tool and inner.name)
                self.add_invocation(child, graph, index, position, inner)

    def _title(self, child: InvocationDraft, node: str) -> _Title:
        if (name := child.graph.get_name()) != UNNAMED:
            return _Title(name, True)
        place = child.tool or node
        if child.variable and len(self._variables[place]) > 1:
            return _Title(child.variable, True)
        return _Title(place, child.tool is not None)

    def _task(self, task: Task, parent: int | None) -> Task:
        add = self.writer.add
        return task.model_copy(
            update={
                "parent": parent,
                "input": add(task.input),
                "writes": [Write(key=write.key, value=add(write.value)) for write in task.writes],
                "returned": self.writer.add_optional(task.returned),
                "next": list(task.next),
                "tools_run": sorted(task.tools_run),
            }
        )

    def _add_call(self, call: Call, step: int, position: int) -> None:
        refs = {name: self.writer.add_optional(getattr(call, name)) for name in ("tools", "window", "reply")}
        self.run.calls.append(call.model_copy(update={"step": step, "task": position, **refs}))


def _variables_by_place(draft: InvocationDraft, found: dict[str, set[str]]) -> dict[str, set[str]]:
    """One tool or node may call several graphs that have no name."""
    for task in (task for step in draft.steps for task in step.tasks):
        for child in task.invocations:
            found[child.tool or task.record.node] |= {child.variable} if child.variable else set()
            _variables_by_place(child, found)
    return found


def _add_travelled_edges(run: Run, step: Step) -> None:
    """A router with no path map, a Command with no declared destinations and a `@task` show only by running."""
    graph = run.graph_of(step)
    for task in step.tasks:
        if task.parent is not None and task.node != step.nodes[task.parent]:
            edge = Edge(source=step.nodes[task.parent], target=task.node, kind="command")
            graph.nodes += [] if any(node.name == task.node for node in graph.nodes) else [Node(name=task.node)]
            graph.edges += [] if edge in graph.edges else [edge]
        for target in task.next:
            known = any(edge.source == task.node and edge.target == target for edge in graph.edges)
            if not known and any(node.name == target for node in graph.nodes):
                by_command = run.values.class_name(task.returned) == "Command"
                graph.edges.append(
                    Edge(source=task.node, target=target, kind="command" if by_command else "conditional")
                )
