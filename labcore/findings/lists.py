"""Faults in what a reducer, or the lack of one, does to a value that several nodes build."""

import json
from collections import defaultdict
from collections.abc import Iterator

from labcore.findings.script import Script
from labcore.findings.survey import Survey, Visit, found, has_stem, words
from labcore.trace.run import Change, Finding
from labcore.trace.values import Ref, Values

# A Run holds a reducer's name and its results. Where the results fit two intentions, names break the tie.
_REPLACING = "last replace overwrit overrid ultim últim reemplaz sobrescrib"
_CHOOSING = "cap top limit priorit max min best latest newest recent longest high low mejor"
_RESETTING = "clear reset wipe forget reinici borrar vaci"
_CLEARING = f"{_RESETTING} fix clean resolv flush purg drain repair limpi correg"
_CONTRIBUTING = (
    "check valid verif search scan find lint research audit detect collect fetch retriev inspect test review worker "
    "busc investig revis comprob"
)


def _merges(survey: Survey) -> Iterator[tuple[Change, str | None, list[tuple[Visit, Ref]]]]:
    """Each key that a finished superstep wrote, with its reducer and its writes in the order that they merged."""
    for step, visits in zip(survey.run.steps, survey.by_step, strict=True):
        writes = defaultdict(list)
        for visit in visits if step.after is not None else ():
            for write in visit.task.writes:
                writes[write.key].append((visit, write.value))
        for change in step.changes:
            if change.key in writes:
                yield change, visits[0].graph.reducers[change.key], writes[change.key]


def lost_parallel_write(survey: Survey) -> Iterator[Finding]:
    losses, merging = [], set()
    for change, reducer, writes in _merges(survey):
        winner, kept = writes[-1]
        place = (*winner.step.scope, change.key)
        if change.after != kept:
            merging.add(place)
        elif reducer and len(writes) > 1 and not has_stem(reducer, _CHOOSING):
            lost = [(visit, ref) for visit, ref in writes if _is_gone(survey, ref, change)]
            if lost and (has_stem(reducer, _REPLACING) or not _could_win_on_merit(survey.values, kept, lost[0][1])):
                losses.append((place, winner, [visit.node for visit, _ in lost], reducer))
    for place, winner, losers, reducer in losses:
        if place not in merging:
            nodes = [*losers, winner.node]
            yield found("lost_write", winner.index, nodes, place[-1], maybe=True, winner=winner.node, reducer=reducer)


def _is_gone(survey: Survey, ref: Ref, change: Change) -> bool:
    values = survey.values
    if ref in (change.before, change.after) or survey.is_empty(ref):
        return False
    if values.kind(ref) == "list":
        return not set(values.items(ref)) <= set(values.items(change.after))
    return values.kind(ref) != "dict" or not values.fields(ref).items() <= values.fields(change.after).items()


def _could_win_on_merit(values: Values, kept: Ref, lost: Ref) -> bool:
    """A number, or a record with a score or a date, may be the last write and also the best."""
    ours, theirs = values.fields(kept) or {"": kept}, values.fields(lost)
    return any(
        values.kind(ref) == "scalar" and (isinstance(values.plain(ref), int | float) or has_stem(name, "time date ts"))
        for name, ref in ours.items()
        if ref != theirs.get(name)
    )


def overwritten_list(survey: Survey, script: Script | None = None) -> Iterator[Finding]:
    """A pipeline replaces a list too. The difference is that its next stage looks at the old one."""
    values = survey.values
    last: dict[tuple[int, str], Visit] = {}
    for change, reducer, writes in _merges(survey):
        visit = writes[0][0]
        earlier = last.get((visit.step.invocation, change.key))
        last[visit.step.invocation, change.key] = visit
        if not earlier or earlier.node == visit.node or earlier.step.step != visit.step.step - 1:
            continue
        if reducer and (len(writes) > 1 or not has_stem(reducer, _REPLACING) or change.after != writes[0][1]):
            continue
        old, new = values.items(change.before), values.items(change.after)
        if script and _lost_its_fields(survey, script, visit, change):
            nodes = [earlier.node, visit.node]
            yield found("lost_write", visit.index, nodes, change.key, maybe=True, variant="fields", winner=visit.node)
        if not old or not new or set(old) & set(new) or survey.subgraphs(visit) or has_stem(visit.node, _CLEARING):
            continue
        if visit.task.reads is not None:
            unread = not visit.task.reads_all and change.key not in visit.task.reads
        elif script and script.functions_of(visit.node):
            unread = not script.may_read(visit.node, change.key)
        else:
            unread = _are_separate_contributions(values, (earlier.node, old), (visit.node, new))
        if unread:
            nodes = [earlier.node, visit.node]
            yield found("lost_write", visit.index, nodes, change.key, maybe=True, variant="later", winner=visit.node)


def _lost_its_fields(survey: Survey, script: Script, visit: Visit, change: Change) -> bool:
    """A dict is replaced whole too, by a node that meant to add one field to it."""
    old, new = survey.values.fields(change.before), survey.values.fields(change.after)
    if not old or not new or old.keys() & new.keys() or survey.values.class_name(change.after):
        return False
    unread = bool(script.functions_of(visit.node)) and not script.may_read(visit.node, change.key)
    return (
        unread
        and not has_stem(visit.node, _CLEARING)
        and all(e.kind == "static" for e in visit.graph.edges if e.target == visit.node)
    )


def _are_separate_contributions(values: Values, *lists: tuple[str, list[Ref]]) -> bool:
    """Whether two nodes wrote items of one form, each signed with its own name and not with the other's."""
    names = [set(words(node)) for node, _ in lists]
    own = names[0] - names[1], names[1] - names[0]
    plain = [[values.plain(item) for item in items] for _, items in lists]
    old, new = (words(json.dumps(items, ensure_ascii=False)) for items in plain)
    if len(old) == len(new) and all(a == b or (a in own[0] and b in own[1]) for a, b in zip(old, new, strict=True)):
        return old != new and not all(word.isdigit() for word in old)
    records = [items[0].keys() for items in plain if isinstance(items[0], dict)]
    peers = names[0] & names[1] or (len(records) == 2 and records[0] == records[1])
    return bool(peers and own[0] & set(old) and own[1] & set(new) and not own[0] & set(new))


def duplicated_items(survey: Survey) -> Iterator[Finding]:
    values = survey.values
    habits: set[tuple[str, str, Ref]] = set()
    for change, reducer, writes in _merges(survey):
        for visit, ref in writes if reducer else ():
            habitual = (visit.node, change.key, ref) in habits
            habits.add((visit.node, change.key, ref))
            if survey.is_empty(change.before) or change.before == change.after:
                continue
            if values.kind(ref) == "scalar":
                if reducer == "operator.add" and _came_back_from_subgraph(survey, visit, change, ref):
                    yield found("duplicated_items", visit.index, [visit.node], change.key, variant="total")
                elif _repeats_text(*map(values.plain, (change.before, ref, change.after))):
                    yield found("duplicated_items", visit.index, [visit.node], change.key, variant="text")
                continue
            offered = values.items(ref)
            old = values.items(change.before)
            if not old or len(offered) < len(old) or offered[: len(old)] != old or not set(old) <= set(change.added):
                continue
            inherited = _came_back_from_subgraph(survey, visit, change, ref)
            # One equal item proves nothing: two nodes may each add "ok".
            echoed = len(offered) > len(old) or len(set(old)) > 1 or _returns_its_input(survey, visit, change.key)
            if inherited or (echoed and not habitual):
                variant = "subgraph" if inherited else None
                yield found("duplicated_items", visit.index, [visit.node], change.key, variant=variant, count=len(old))


def _repeats_text(before: object, written: object, after: object) -> bool:
    """A few characters may begin two texts by chance."""
    if not (isinstance(before, str) and isinstance(written, str) and isinstance(after, str)):
        return False
    return len(before) >= 10 and written.startswith(before) and written != before and after.count(before) > 1


def _came_back_from_subgraph(survey: Survey, visit: Visit, change: Change, written: Ref) -> bool:
    fields = survey.values.fields
    for subgraph in survey.subgraphs(visit):
        if fields(subgraph.state).get(change.key) == change.before:
            if fields(subgraph.output).get(change.key) == written:
                return True
            if survey.left_by_parent_command(visit) and survey.values.kind(written) == "list":
                return True
    return False


def _returns_its_input(survey: Survey, visit: Visit, key: str) -> bool:
    given = survey.values.fields(visit.task.input)
    written = {write.key: write.value for write in visit.task.writes}
    return given.keys() <= written.keys() and any(written[name] == given[name] for name in given if name != key)


def reset_ignored(survey: Survey) -> Iterator[Finding]:
    """An empty list also means "nothing to add", so a node that looks like a contributor is left alone."""
    fillers: dict[str, set[str]] = defaultdict(set)
    emptied = []
    for change, reducer, writes in _merges(survey):
        for visit, ref in writes if reducer else ():
            if not survey.is_empty(ref):
                fillers[change.key].add(visit.node)
            elif len(writes) == 1 and change.before == change.after and not survey.is_empty(change.before):
                emptied.append((visit, change, ref, reducer))
    for visit, change, ref, reducer in emptied:
        if visit.task.sent or survey.subgraphs(visit) or survey.values.plain(ref) is None:
            continue
        if not has_stem(visit.node, _RESETTING if reducer == "add_messages" else _CLEARING):
            peer = any(set(words(visit.node)) & set(words(filler)) for filler in fillers[change.key])
            collection = survey.values.kind(ref) != "scalar" and reducer != "add_messages"
            if peer or not collection or has_stem(visit.node, _CONTRIBUTING):
                continue
        empty = json.dumps(survey.values.plain(ref))
        yield found(
            "reset_ignored", visit.index, [visit.node], change.key, maybe=True, empty=empty, cure=f"Overwrite({empty})"
        )


def thread_carried_over(survey: Survey) -> Iterator[Finding]:
    """A thread is meant to remember. It is a fault only when the input asks for a key to start empty."""
    for top in survey.run.invocations[:1]:
        values, reducers = survey.values, survey.run.graphs[top.graph].reducers
        saved, state = values.fields(top.saved), values.fields(top.state)
        for key, ref in values.fields(top.input).items() if values.class_name(top.input) != "Command" else ():
            if not reducers.get(key) or not survey.is_empty(ref) or values.plain(ref) is None:
                continue
            if not survey.is_empty(saved.get(key)) and state.get(key) == saved[key]:
                empty = json.dumps(values.plain(ref))
                step = 0 if survey.run.steps else None
                yield found("thread_carried_over", step, [], key, maybe=True, empty=empty, cure=f"Overwrite({empty})")


def is_refuted(finding: Finding, script: Script) -> bool:
    """Whether the code shows an innocent reason: a result that came out empty, or items that match by chance."""
    if finding.code == "reset_ignored":
        return script.computes(finding.nodes[0], finding.key or "")
    if finding.code == "duplicated_items" and "variant" not in finding.details:
        return bool(script.functions_of(finding.nodes[0])) and not script.may_read(finding.nodes[0], finding.key or "")
    return False
