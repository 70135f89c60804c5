"""Errors that end a run with a message that does not name the cause."""

import re
from collections.abc import Iterator
from difflib import get_close_matches

from labcore.findings.survey import Survey, Visit, found
from labcore.findings.writes import updates_of
from labcore.trace.run import Finding
from labcore.trace.values import Ref

_NOT_SAVED = re.compile(r"Type is not msgpack serializable: (?:\w+\.)*(\w+)")
_NO_ATTRIBUTE = re.compile(r"'(\w+)' object has no attribute '(\w+)'")
# A Pydantic or dataclass state that cannot be built fails before its node starts.
_REQUIRED_FIELD = re.compile(r"(\w+)\n\s+Field required|__init__\(\) missing \d+ required [\w-]+ arguments?: '(\w+)'")


def missing_key(survey: Survey) -> Iterator[Finding]:
    failures = list(survey.failures())
    for visit in failures:
        key = _key_asked_for(survey, visit)
        if key is not None and (variant := _why_missing(survey, visit, key)):
            yield found("missing_key", visit.index, [visit.node], key, variant=variant)
    error = survey.run.error
    if error and not failures and (match := _REQUIRED_FIELD.search(error.message)):
        key = match[1] or match[2]
        if any(key in graph.reducers for graph in survey.run.graphs):
            yield found(
                "missing_key", len(survey.run.steps) - 1 if survey.run.steps else None, [], key, variant="field"
            )


def _key_asked_for(survey: Survey, visit: Visit) -> str | None:
    error = visit.task.error
    if error and error.type == "KeyError" and (match := re.fullmatch(r"'(.+)'", error.message)):
        return match[1]
    if error and error.type == "AttributeError" and (match := _NO_ATTRIBUTE.match(error.message)):
        return match[2] if match[1] == (survey.values.class_name(visit.task.input) or "dict") else None
    return None


def _why_missing(survey: Survey, visit: Visit, key: str) -> str | None:
    """None when the key is no part of any state, so the error is about some other dict."""
    fields = survey.values.fields
    given, declared = fields(visit.task.input), key in visit.graph.reducers
    if key in given:
        return None
    if visit.task.sent and not visit.task.writes:
        return "sent" if declared or get_close_matches(key, given, 1, 0.8) else None
    if declared and any(node.name == visit.node and key not in node.input_keys for node in visit.graph.nodes):
        return "router" if visit.task.writes else "narrow"
    caller = survey.caller(visit.step)
    if caller and key in fields(caller.step.before):
        return "parent"
    if declared:
        return None if any(write.key == key for write in visit.task.writes) else "unwritten"
    offered = [fields(survey.run.invocations[visit.step.invocation].input)]
    offered += [update for earlier in survey.visits for update in updates_of(survey, earlier)]
    misspelt = not visit.task.writes and get_close_matches(key, given, 1, 0.85)
    return "undeclared" if misspelt or any(key in update for update in offered) else None


def no_parent_graph(survey: Survey) -> Iterator[Finding]:
    if survey.run.error and survey.run.error.type == "ParentCommand":
        for visit in survey.visits:
            if visit.task.status == "parent_command" and survey.caller(visit.step) is None:
                yield found("no_parent_graph", visit.index, [visit.agent])


def state_not_saved(survey: Survey) -> Iterator[Finding]:
    """LangGraph names a type, which may be that of a wrapper such as a `Send`, and neither the key nor the node."""
    error, values = survey.run.error, survey.values
    if not error or not (match := _NOT_SAVED.match(error.message)):
        return
    kind, seen = match[1], set[Ref]()

    def holds(ref: Ref) -> bool:
        if ref in seen:
            return False
        seen.add(ref)
        named = kind in (values.class_name(ref), survey.run.pool_notes.get(ref, {}).get("type"))
        named = named or (values.kind(ref) == "message" and kind.lower() == f"{values.message(ref).type}message")
        return named or any(map(holds, values.items(ref) or values.fields(ref).values()))

    given = values.fields(survey.run.invocations[0].input) if survey.run.invocations else {}
    for key in (key for key, ref in given.items() if holds(ref)):
        yield found("state_not_saved", 0 if survey.run.steps else None, [], key, variant="input", kind=kind)
        return
    for visit in survey.visits:
        for write in (write for write in visit.task.writes if holds(write.value)):
            yield found("state_not_saved", visit.index, [visit.node], write.key, kind=kind)
            return
    for visit in (visit for visit in survey.visits if visit.task.returned is not None and holds(visit.task.returned)):
        yield found("state_not_saved", visit.index, [visit.node], variant="payload", kind=kind)
        return
    yield found("state_not_saved", None, [], variant="unplaced", kind=kind)
