"""Faults in which nodes run, and when."""

from collections import defaultdict
from collections.abc import Iterator

from labcore.findings.survey import END, START, Survey, found, unique
from labcore.trace.run import Finding, Graph

Clock = dict[str, int]  # for each node, the latest of its steps that led to a task


def _joins(graph: Graph) -> dict[str, set[str]]:
    joins = defaultdict(set)
    for edge in graph.edges:
        if edge.kind == "join" and edge.target != END:
            joins[edge.target].add(edge.source)
    return joins


def join_ran_twice(survey: Survey) -> Iterator[Finding]:
    """In a loop, a node's next run descends from its last. After uneven branches it does not."""
    for invocation, steps in zip(survey.run.invocations, survey.steps_of, strict=True):
        joins = _joins(survey.run.graphs[invocation.graph])
        waiting: dict[str, dict[str, Clock]] = defaultdict(dict)  # who has triggered each node since it last ran
        last: dict[str, tuple[int, set[str]]] = {}
        for index in steps:
            visits = survey.by_step[index]
            clocks = {}
            for node, sent in {visit.node: visit.task.sent for visit in visits}.items():
                triggers = waiting.pop(node, {START: {}})
                clock = _latest(list(triggers.values()))
                if node in last and not sent and START not in triggers:
                    earlier, first = last[node]
                    if clock.get(node, -1) < earlier and first.isdisjoint(triggers):
                        yield found("join_ran_twice", index, [node], maybe=True, early=sorted(first), late=[*triggers])
                if not sent:
                    last[node] = index, set(triggers)
                clocks[node] = {**clock, node: index}
            for visit in visits:
                joined = [target for target, sources in joins.items() if visit.node in sources]
                for target in (*visit.task.next, *joined):
                    waiting[target][visit.node] = clocks[visit.node]


def _latest(clocks: list[Clock]) -> Clock:
    merged: Clock = {}
    for clock in clocks:
        for node, index in clock.items():
            merged[node] = max(index, merged.get(node, index))
    return merged


def join_never_fired(survey: Survey) -> Iterator[Finding]:
    for invocation, steps in zip(survey.run.invocations, survey.steps_of, strict=True):
        if invocation.output is None or (invocation.parent is None and survey.run.status != "done"):
            continue
        ran = {node: index for index in steps for node in survey.run.steps[index].nodes}
        for target, sources in _joins(survey.run.graphs[invocation.graph]).items():
            arrived = sorted(source for source in sources if ran.get(source, -1) > ran.get(target, -1))
            missing = sorted(sources - {*arrived, START})
            if arrived and missing:
                step = max(ran[source] for source in arrived)
                yield found("join_never_fired", step, [target], maybe=target in ran, arrived=arrived, missing=missing)


def goto_and_edge(survey: Survey) -> Iterator[Finding]:
    for visit in survey.visits:
        chosen = survey.destinations(visit.task)
        if not chosen or visit.task.status != "done":
            continue
        # A deferred node behind a plain edge is the usual way to collect a fan-out.
        eager = {node.name for node in visit.graph.nodes if not node.defer}
        also = unique(node for node in visit.task.next if node in eager and node not in chosen)
        if also and {END, *(node.name for node in visit.graph.nodes)}.intersection(chosen):
            yield found("goto_and_edge", visit.index, [visit.node, *also], maybe=True, chosen=unique(chosen), also=also)


def goto_ignored(survey: Survey) -> Iterator[Finding]:
    for visit in survey.visits:
        commanded = survey.destinations(visit.task)
        for target in unique([*commanded, *visit.task.next]) if visit.task.status == "done" else ():
            if target != END and all(node.name != target for node in visit.graph.nodes):
                caller = survey.caller(visit.step)
                above = caller is not None and any(node.name == target for node in caller.graph.nodes)
                variant = "router" if target not in commanded else "above" if above else None
                yield found("goto_ignored", visit.index, [visit.node], variant=variant, target=target)


def node_unreachable(survey: Survey) -> Iterator[Finding]:
    """`update_state` and a `Command` as input can start a node by name, so one that ran clears its graph."""
    for invocation, steps in zip(survey.run.invocations, survey.steps_of, strict=True):
        graph = survey.run.graphs[invocation.graph]
        if graph.unreachable and steps and not has_run_any(survey, graph.unreachable):
            yield found("node_unreachable", steps[-1], graph.unreachable)


def has_run_any(survey: Survey, nodes: list[str]) -> bool:
    return any(visit.node in nodes and visit.node in visit.graph.unreachable for visit in survey.visits)
