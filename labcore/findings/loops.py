"""Runs that were ended for their number of supersteps."""

from collections import Counter
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter

from labcore.findings.survey import Survey, found, unique
from labcore.trace.run import Finding, Graph

_REPEATS = 10  # of one state or reply, before a loop counts as making no progress


def runaway_loop(survey: Survey) -> Iterator[Finding]:
    run = survey.run
    if not run.error or run.error.type not in ("GraphRecursionError", "LoopCutShort") or not run.steps:
        return
    unfinished = [steps for call, steps in zip(run.invocations, survey.steps_of, strict=True) if call.output is None]
    steps = max(unfinished, key=len, default=survey.steps_of[0])
    recent = steps[len(steps) // 4 :]
    turns = Counter(node for index in recent for node in unique(visit.node for visit in survey.by_step[index]))
    cycle = [node for node, count in turns.items() if count > 1]
    if not cycle:
        if steps and run.error.type == "GraphRecursionError":
            yield found("step_limit_low", steps[-1], run.steps[steps[-1]].nodes, count=len(steps))
    elif _has_no_exit(run.graph_of(run.steps[steps[-1]]), cycle):
        yield found("runaway_loop", steps[-1], cycle, count=len(steps), variant="no_exit")
    elif run.error.type == "GraphRecursionError":
        yield found("runaway_loop", steps[-1], cycle, count=len(steps))
    # The sandbox also cuts correct loops, so there length alone is no evidence.
    elif _repeats_itself(survey, recent):
        yield found("runaway_loop", steps[-1], cycle, maybe=True, count=len(steps), variant="no_progress")


def _has_no_exit(graph: Graph, cycle: list[str]) -> bool:
    """A plain edge always fires, whatever a router or a command beside it decides."""
    plain = [edge for edge in graph.edges if edge.kind == "static"]
    try:
        TopologicalSorter({node: [e.target for e in plain if e.source == node] for node in cycle}).prepare()
    except CycleError:
        return True
    return False


def _repeats_itself(survey: Survey, steps: list[int]) -> bool:
    """Whether the state keeps coming back, or a model keeps making the same tool call."""
    run = survey.run
    states = Counter((run.steps[index].before, *run.steps[index].nodes) for index in steps)
    replies = Counter(
        (call.agent, reply.text, str([(asked["name"], asked["args"]) for asked in reply.tool_calls]))
        for call in run.calls
        if call.step is not None and call.step >= steps[0]
        for reply in survey.values.messages(call.reply)
        if reply.tool_calls
    )
    return max([*states.values(), *replies.values()]) >= _REPEATS
