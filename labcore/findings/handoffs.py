"""Faults in how agents pass control and context to each other."""

from collections.abc import Iterator
from typing import Any

from labcore.findings.script import Script
from labcore.findings.survey import END, START, Survey, Visit, found, has_stem, unique, words
from labcore.trace.run import Call, Finding, Graph
from labcore.trace.values import Message

_HANDING_OFF = "transfer handoff hand delega assign"


def handoff_lost(survey: Survey) -> Iterator[Finding]:
    for visits in survey.by_step:
        leaving = [visit for visit in visits if visit.task.status == "parent_command"]
        caller = survey.caller(leaving[0].step) if leaving else None
        if caller is None or caller.task.status != "done":
            continue
        commanded = [target for visit in leaving for target in survey.destinations(visit.task)]
        asked = [
            node for node in unique([*commanded, *_asked_by_tool_name(survey, visits, caller.graph)]) if node != END
        ]
        started = [node for node in asked if node in survey.destinations(caller.task)]
        lost = [node for node in asked if node not in started]
        if lost and started:
            yield found("handoff_lost", caller.index, [caller.node, *lost], lost=lost, started=started)


def _asked_by_tool_name(survey: Survey, visits: list[Visit], parent: Graph) -> Iterator[str]:
    """The first command to leave may cancel the others before they are recorded. The model's turn still names them."""
    writes = [write.value for visit in visits for write in visit.task.writes]
    answered = {message.tool_call_id for ref in writes for message in survey.values.messages(ref)}
    for history in survey.histories(visits[0].step.before):
        for call in history[-1].tool_calls:
            if call["id"] not in answered and has_stem(str(call["name"]), _HANDING_OFF):
                name = "_".join(words(str(call["name"])))
                named = [node.name for node in parent.nodes if name.endswith("_" + "_".join(words(node.name)))]
                yield from sorted(named, key=len)[-1:]


def _supervisor_of(visit: Visit) -> str | None:
    """The node that starts this one by a command, and to which a plain edge always brings it back."""
    back = {edge.target for edge in visit.graph.edges if edge.source == visit.node and edge.kind == "static"}
    commanders = (edge.source for edge in visit.graph.edges if edge.target == visit.node and edge.kind == "command")
    return next((node for node in commanders if node in back), None)


def _written_messages(survey: Survey, visit: Visit) -> list[Message]:
    """The messages that a task wrote and had not been given."""
    states = (visit.task.input, visit.step.before)
    given = {_identity(message) for state in states for history in survey.histories(state) for message in history}
    written = [message for write in visit.task.writes for message in survey.values.messages(write.value)]
    return [message for message in written if _identity(message) not in given]


def _identity(message: Message) -> object:
    return message.id or message.ref


def output_mode_bypassed(survey: Survey) -> Iterator[Finding]:
    agents = {(*graph.scope,) for graph in survey.run.graphs if graph.scope[-1:] == [graph.name]}
    for visit in survey.visits:
        supervisor = _supervisor_of(visit) if survey.left_by_parent_command(visit) else None
        if supervisor is None or (*visit.step.scope, supervisor) not in agents:
            continue
        if not any(edge.source == START and edge.target == supervisor for edge in visit.graph.edges):
            continue
        crossed = _written_messages(survey, visit)
        # The last message would have crossed anyway, and so would a closing tool call with its reply.
        allowed = 3 if crossed and crossed[-1].type == "tool" else 1
        if len(crossed) > allowed:
            tokens = sum(message.tokens for message in crossed)
            details: dict[str, Any] = {"supervisor": supervisor, "count": len(crossed), "tokens": tokens}
            yield found("output_mode_bypassed", visit.index, [visit.node], **details)


def history_forwarded(survey: Survey) -> Iterator[Finding]:
    """Only under a supervisor that hands off by tool: a swarm or a shared state passes its history on by design."""
    first_calls: dict[tuple[int | None, int | None], Call] = {}
    for call in survey.run.calls:
        first_calls.setdefault((call.step, call.task), call)
    for steps in survey.steps_of:
        authors: dict[object, str] = {}
        handing_off: set[str] = set()
        for visit in (visit for index in steps for visit in survey.by_step[index]):
            if survey.left_by_parent_command(visit):
                handing_off.add(visit.node)
            if not handing_off or (supervisor := _supervisor_of(visit)) not in handing_off:
                continue
            window = _starting_window(survey, visit, first_calls)
            others = unique(name for m in window if (name := authors.get(_identity(m), visit.node)) != visit.node)
            if others:
                tokens = sum(message.tokens for message in window)
                details: dict[str, Any] = {
                    "supervisor": supervisor,
                    "others": others,
                    "count": len(window),
                    "tokens": tokens,
                }
                yield found("history_forwarded", visit.index, [visit.node], maybe=True, **details)
            authors |= {_identity(message): visit.node for message in _added_messages(survey, visit)}


def _added_messages(survey: Survey, visit: Visit) -> list[Message]:
    """Also those written as a dict or a tuple, which only the reducer makes into messages."""
    if len(survey.by_step[visit.index]) > 1:
        return _written_messages(survey, visit)
    added = (ref for change in visit.step.changes for ref in change.added)
    had = {_identity(message) for history in survey.histories(visit.task.input) for message in history}
    merged = [message for ref in added for message in survey.values.messages(ref) if _identity(message) not in had]
    return [*_written_messages(survey, visit), *merged]


def with_its_cause(finding: Finding, script: Script) -> Finding:
    """A handoff tool that `create_supervisor` set aside leaves no mark on a Run, and only the code shows it."""
    if finding.code != "history_forwarded" or not script.has_unmarked_handoff():
        return finding
    return finding.model_copy(update={"details": finding.details | {"variant": "unmarked"}, "maybe_intended": False})


def _starting_window(survey: Survey, visit: Visit, calls: dict[tuple[int | None, int | None], Call]) -> list[Message]:
    """What the worker's model first saw, since a hook or a wrapper may trim what the node was handed."""
    for inner in (visit, *survey.inside(visit)):
        if call := calls.get((inner.index, inner.position)):
            return survey.values.messages(call.window)
    state = next((subgraph.state for subgraph in survey.subgraphs(visit)), visit.task.input)
    return [message for history in survey.histories(state) for message in history]
