"""Faults in what the caller hands to a graph."""

from collections.abc import Iterator
from difflib import get_close_matches

from labcore.findings.survey import Survey, found
from labcore.trace.run import Finding, Graph, Invocation


def input_dropped(survey: Survey) -> Iterator[Finding]:
    """A key too many is often harmless, as when one graph's result is passed to the next. It must have been missed."""
    values = survey.values
    for invocation, steps in zip(survey.run.invocations, survey.steps_of, strict=True):
        graph, given = survey.run.graphs[invocation.graph], values.fields(invocation.input)
        if not graph.input_keys or not graph.reducers:  # it takes any value whole
            continue
        if values.class_name(invocation.input) or _is_handed_on(survey, invocation):
            continue
        state = values.fields(invocation.state)
        written = {write.key for index in steps for task in survey.run.steps[index].tasks for write in task.writes}
        absent = [key for key in graph.input_keys if key not in given and survey.is_empty(state.get(key))]
        missed = [key for key in absent if key in _read(graph) and key not in written]
        extra = [key for key in given if key not in graph.input_keys and not key.startswith("__")]
        for key in (key for key in extra if not survey.is_empty(given[key])):
            meant = next(iter(get_close_matches(key, absent, 1, 0.8) or missed[: len(missed) == len(extra) == 1]), None)
            if meant or len(extra) == len(given) or (key in _read(graph) and key not in written):
                variant = "schema" if key in graph.reducers else meant and "typo"
                step = steps[0] if steps else None
                yield found("input_dropped", step, [], key, variant=variant, meant=meant, takes=graph.input_keys)


def _read(graph: Graph) -> set[str]:
    return {*graph.entry_reads, *(key for node in graph.nodes for key in (*node.code_reads, *node.routers_read))}


def _is_handed_on(survey: Survey, invocation: Invocation) -> bool:
    """A subgraph takes what it needs from its parent's state."""
    if invocation.parent is None or invocation.task is None:
        return False
    held = survey.values.fields(survey.run.steps[invocation.parent].tasks[invocation.task].input)
    return bool(held) and held.keys() <= survey.values.fields(invocation.input).keys()


def input_repeated(survey: Survey) -> Iterator[Finding]:
    values = survey.values
    for top in survey.run.invocations[:1]:
        saved, state = values.fields(top.saved), values.fields(top.state)
        for key in (key for key in values.fields(top.input) if survey.run.graphs[0].reducers.get(key)):
            old, now = ([survey.spoken(ref) or ref for ref in values.items(each.get(key))] for each in (saved, state))
            added, step = now[len(old) :], 0 if survey.run.steps else None
            if not old or now[: len(old)] != old:
                continue
            # One equal item proves nothing: a person may well say "yes" twice.
            if len(set(old)) > 1 and (added[: len(old)] == old or (len(added) > 2 and added[:2] == old[:2])):
                yield found("input_repeated", step, [], key, count=sum(item in old for item in added))
            elif any(isinstance(item, tuple) and item[0] == "system" and item in old for item in added):
                yield found("input_repeated", step, [], key, variant="system")


def prompt_repeated(survey: Survey) -> Iterator[Finding]:
    """A node that returns its system prompt along with the reply."""
    values = survey.values
    for visit in survey.visits if survey.run.calls else ():
        for change in visit.step.changes if len(visit.step.tasks) == 1 and not survey.subgraphs(visit) else ():
            prompts = {said for said in map(survey.spoken, change.added) if said and said[0] == "system"}
            if prompts and not change.evicted and prompts & set(survey.said(change.before)):
                asked = (c for c in survey.run.calls if c.step == visit.index and values.items(c.window))
                if any(survey.spoken(values.items(call.window)[0]) in prompts for call in asked):
                    yield found("input_repeated", visit.index, [visit.node], change.key, variant="node")
