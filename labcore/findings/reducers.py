"""Writes that a reducer never saw, or could not take, and histories that had no reducer."""

import re
from collections.abc import Iterator

from labcore.findings.survey import Survey, Visit, found, has_stem
from labcore.trace.run import Change, Finding

_SHORTENING = "summar resum trim recort compact clear reset reinici borrar filter filtr prune rewrit reescrib"
_CANNOT_ADD = re.compile(
    r"can only concatenate \w+ \(not \"(\w+)\"\)|unsupported operand type\(s\) for \+: '\w+' and '(\w+)'"
)


def history_replaced(survey: Survey) -> Iterator[Finding]:
    values = survey.values
    broken: set[tuple[int, str]] = set()
    for visit in survey.visits:
        for change in visit.step.changes:
            if (
                change.kind != "replaced"
                or visit.graph.reducers[change.key]
                or not _only_replies(survey, visit, change)
            ):
                continue
            place = (visit.step.invocation, change.key)
            if place in broken or any(role == "human" for role, _ in survey.said(change.before)):
                broken.add(place)
                count = len(survey.said(change.before))
                yield found("history_replaced", visit.index, [visit.node], change.key, maybe=True, count=count)
    for top in survey.run.invocations[:1] if not broken else ():
        for key in (key for key in values.fields(top.input) if survey.run.graphs[0].reducers.get(key, "") is None):
            old, new = (survey.said(values.fields(state).get(key)) for state in (top.saved, top.state))
            roles = {role for role, _ in new}
            if "ai" in dict(old) and "human" in roles and "ai" not in roles:
                step = 0 if survey.run.steps else None
                yield found("history_replaced", step, [], key, maybe=True, variant="input", count=len(old))


def _only_replies(survey: Survey, visit: Visit, change: Change) -> bool:
    """Whether the node's write put new replies in the place of a whole conversation."""
    if survey.values.kind(change.before or 0) != "list" or all(w.key != change.key for w in visit.task.writes):
        return False
    old, new = survey.said(change.before), survey.said(change.after)
    if not old or not new or set(old) & set(new) or any(role not in ("ai", "tool") for role, _ in new):
        return False
    # A subgraph's last node may do it so as to hand back its answer alone.
    caller = survey.caller(visit.step)
    return not has_stem(visit.node, _SHORTENING) and not (caller and not visit.task.next)


def reducer_skipped(survey: Survey) -> Iterator[Finding]:
    values = survey.values
    for visit in survey.visits:
        for write in visit.task.writes if visit.graph.ignored else ():
            had = values.fields(visit.step.before).get(write.key)
            given = values.fields(survey.run.invocations[visit.step.invocation].input)
            variant = visit.graph.ignored.get(write.key)
            if variant == "reducer" and not survey.is_empty(had):
                yield found("reducer_skipped", visit.index, [visit.node], write.key)
            elif variant == "default" and survey.is_empty(had) and write.key not in given:
                yield found("reducer_skipped", visit.index, [visit.node], write.key, variant="default")
    for index, step in enumerate(survey.run.steps):
        for change in (change for change in step.changes if values.class_name(change.after) == "Overwrite"):
            if survey.run.graph_of(step).reducers[change.key]:
                yield found("reducer_skipped", index, [], change.key, variant="first")


def reducer_failed(survey: Survey) -> Iterator[Finding]:
    error, values = survey.run.error, survey.values
    if not error or error.type != "TypeError" or not (match := _CANNOT_ADD.match(error.message)):
        return
    for visit in (visit for visit in survey.visits if visit.step.error == error):
        for write in (write for write in visit.task.writes if visit.graph.reducers[write.key] == "operator.add"):
            had = values.fields(visit.step.before).get(write.key)
            if had is not None and values.kind(had) == "list" != values.kind(write.value):
                yield found("reducer_failed", visit.index, [visit.node], write.key, kind=match[1] or match[2])


def removal_ignored(survey: Survey) -> Iterator[Finding]:
    values = survey.values
    if not any(type(entry) is dict and entry.get("message", {}).get("type") == "remove" for entry in survey.run.pool):
        return
    for visit in survey.visits:
        for change in visit.step.changes:
            written = {
                ref for write in visit.task.writes if write.key == change.key for ref in values.items(write.value)
            }
            if any(message.type == "remove" for ref in written & set(change.added) for message in values.messages(ref)):
                if not survey.subgraphs(visit):
                    yield found("removal_ignored", visit.index, [visit.node], change.key)
            elif not change.evicted and (inner := _removed_inside(survey, visit, change)):
                details = {"variant": "subgraph", "subgraph": visit.node}
                yield found("removal_ignored", visit.index, [inner], change.key, maybe=True, **details)


def _removed_inside(survey: Survey, visit: Visit, change: Change) -> str | None:
    """A library's agent shortens its own copy on purpose."""
    if visit.graph.reducers[change.key] != "add_messages" or all(w.key != change.key for w in visit.task.writes):
        return None
    for inner in survey.inside(visit):
        if inner.graph.prebuilt or survey.run.invocations[inner.step.invocation].input != visit.task.input:
            return None
        written = [m for w in inner.task.writes if w.key == change.key for m in survey.values.messages(w.value)]
        removed = {message.id for message in written if message.type == "remove"}
        if removed and removed & {message.id for message in survey.values.messages(change.after)}:
            return inner.node
    return None


def left_in_subgraph(survey: Survey) -> Iterator[Finding]:
    """A parent command carries its own update and nothing else. To leave messages behind is its usual purpose."""
    values = survey.values
    for visit in (visit for visit in survey.visits if visit.task.status == "parent_command"):
        caller = survey.caller(visit.step)
        if caller is None or caller.task.status != "done" or caller.step.after is None:
            continue
        invocation = survey.run.invocations[visit.step.invocation]
        began, carried = values.fields(invocation.state), {write.key for write in caller.task.writes}
        for key, ref in values.fields(visit.step.before).items():
            shared = key in caller.graph.reducers and key in visit.graph.output_keys
            if (
                shared
                and key not in carried
                and ref != began.get(key)
                and not survey.said(ref)
                and not survey.is_empty(ref)
            ):
                details = {"variant": "parent", "subgraph": caller.node}
                yield found("lost_write", caller.index, [visit.node], key, maybe=True, **details)
