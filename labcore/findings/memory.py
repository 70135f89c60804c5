"""What a thread forgets between turns, and what it remembers that it should not."""

from collections import Counter
from collections.abc import Iterator

from labcore.findings.survey import Survey, Visit, found
from labcore.trace.run import Finding, Graph, Node
from labcore.trace.threads import brings_input, shape_of, thread_of


def thread_not_kept(surveys: list[Survey]) -> Iterator[tuple[Survey, Finding]]:
    last: dict[tuple[str, ...], Survey] = {}
    reported = set()
    for survey in surveys:
        run, thread = survey.run, thread_of(survey.run)
        if thread is None or thread.kept:
            continue
        name = (thread.id, *shape_of(run))
        before, last[name] = last.get(name), survey
        if before and name not in reported and _follows_on(before, survey):
            reported.add(name)
            yield survey, found("thread_not_kept", 0 if run.steps else None, [], maybe=True, thread=thread.id)


def _follows_on(before: Survey, survey: Survey) -> bool:
    """Not when the same input is tried again, nor when the caller passes the history back itself."""
    had, given = (each.values.plain(each.run.invocations[0].input) for each in (before, survey))
    ended, reducers = before.run.final_state, survey.run.graphs[0].reducers
    if had == given or not all(isinstance(each, dict) for each in (had, given, ended)):
        return False
    grown = [key for key, value in ended.items() if value and isinstance(value, list) and reducers.get(key)]
    return any(_length(given.get(key)) <= _length(had.get(key)) for key in grown)


def _length(value: object) -> int:
    return len(value) if isinstance(value, list) else int(value is not None)


def subgraph_forgets(earlier: list[Survey], survey: Survey, is_last: bool) -> Iterator[Finding]:
    """A node builds on a private key, where it can find a value only if an earlier call kept one."""
    values = survey.values
    for visit in survey.visits:
        caller, node = survey.caller(visit.step), _node(visit.graph, visit.node)
        if caller is None or node is None or survey.run.invocations[visit.step.invocation].tool:
            continue
        supervised = caller.graph.prebuilt
        for key in {write.key for write in visit.task.writes}.intersection(node.code_reads):
            if key in caller.graph.reducers or not survey.is_empty(values.fields(visit.task.input).get(key)):
                continue
            if key in values.fields(survey.run.invocations[visit.step.invocation].input):
                continue
            # In a loop, or after another node, it is a count or a draft for this call alone.
            if not (supervised and visit.graph.prebuilt) and _may_find_a_value(visit):
                continue
            if any(_wrote(each, visit.step.scope, visit.node, key) for each in earlier):
                variant = "supervisor" if supervised else None
                yield found(
                    "subgraph_forgets",
                    visit.index,
                    [visit.node],
                    key,
                    maybe=True,
                    variant=variant,
                    subgraph=caller.node,
                )


def _may_find_a_value(visit: Visit) -> bool:
    graph = visit.graph
    reached, newest = set[str](), {visit.node}
    while newest := {edge.target for edge in graph.edges if edge.source in newest} - reached:
        reached |= newest
    routed = any(node.routers_read for node in graph.nodes)  # a router with no path map has edges that do not show
    return visit.node in reached or routed or visit.task.sent


def _wrote(survey: Survey, scope: list[str], node: str, key: str) -> bool:
    own = (visit for visit in survey.visits if visit.step.scope == scope and visit.node == node)
    return any(write.key == key and not survey.is_empty(write.value) for visit in own for write in visit.task.writes)


def stale_state(earlier: list[Survey], survey: Survey, is_last: bool) -> Iterator[Finding]:
    """A router took last turn's result for this turn's."""
    run, values, top = survey.run, survey.values, survey.run.invocations[0]
    if not brings_input(run, top) or run.status != "done" or (top.thread and top.thread.rewound):
        return
    saved, state, given = values.fields(top.saved), values.fields(top.state), values.fields(top.input)
    asked_anew = {key for key in given if saved.get(key) != state.get(key)}
    visits = [visit for visit in survey.visits if not visit.step.scope]
    graph, before = run.graphs[0], [visit for visit in _last_turn(earlier) if not visit.step.scope]
    routed = {*graph.entry_reads, *(key for visit in visits for key in _decides_by(survey, visit))}
    for key in sorted(routed - given.keys()) if asked_anew else ():
        writers = Counter(visit.node for visit in before if any(write.key == key for write in visit.task.writes))
        if not writers or graph.reducers.get(key) == "add_messages" or survey.is_empty(saved.get(key)):
            continue
        ran = Counter(visit.node for visit in visits)
        step = next((visit.index for visit in visits if key in _decides_by(survey, visit)), 0 if run.steps else None)
        if not writers.keys() & ran.keys() and _did_nothing_new(survey, visits):
            yield found("stale_state", step, writers, key, maybe=True)
        elif _counted_on(survey, visits, key) and any(count > max(ran[node], 1) for node, count in writers.items()):
            yield found("stale_state", step, writers, key, maybe=True, variant="counter", held=values.plain(saved[key]))


def _last_turn(earlier: list[Survey]) -> list[Visit]:
    """With the invocations that resumed it."""
    starts = [at for at, each in enumerate(earlier) if brings_input(each.run, each.run.invocations[0])]
    return [visit for each in earlier[max(starts, default=0) :] for visit in each.visits]


def _decides_by(survey: Survey, visit: Visit) -> list[str]:
    node = _node(visit.graph, visit.node)
    return [*node.routers_read, *(node.code_reads if survey.destinations(visit.task) else ())] if node else []


def _did_nothing_new(survey: Survey, visits: list[Visit]) -> bool:
    """No model was asked, and each text that was written is one that the thread already held."""
    values = survey.values
    held = {said for ref in values.fields(survey.run.invocations[0].saved).values() for said in survey.said(ref)}
    for change in (change for visit in visits for change in visit.step.changes if change.kind != "unchanged"):
        if change.after is None or isinstance(values.plain(change.after), int | float):
            continue
        if not change.added or any(survey.spoken(ref) not in held for ref in change.added):
            return False
    return not survey.run.calls


def _counted_on(survey: Survey, visits: list[Visit], key: str) -> bool:
    """The count went on upwards from the saved one, and no node set it back."""
    states = [survey.run.invocations[0].saved, *(visit.step.after for visit in visits)]
    counts = [survey.values.plain(survey.values.fields(state).get(key)) for state in states]
    return all(type(count) is int for count in counts) and counts == sorted(counts) and 1 < counts[0] >= counts[-1] - 1


def _node(graph: Graph, name: str) -> Node | None:
    return next((node for node in graph.nodes if node.name == name), None)
