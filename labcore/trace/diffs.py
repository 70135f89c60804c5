"""What a superstep did to each key, from the recorded state before and after. Nothing is replayed."""

from collections import Counter

from labcore.trace.run import Change, Step
from labcore.trace.values import Ref, Values


def changes_of(step: Step, reducers: dict[str, str | None], values: Values) -> list[Change]:
    before, after = values.fields(step.before), values.fields(step.after)
    written: dict[str, list[Ref]] = {}
    for task in step.tasks:
        for write in task.writes:
            written.setdefault(write.key, []).append(write.value)
    changes = []
    for key, reducer in reducers.items():
        writes, old, new = written.get(key, []), before.get(key), after.get(key)
        if step.after is None:
            if writes:
                clash = len(writes) > 1 and reducer is None and step.error is not None
                changes.append(Change(key=key, kind="conflict" if clash else "pending", before=old))
        elif writes or old != new:
            changes.append(_merged(key, reducer, old, new, writes, values))
    return changes


def _merged(
    key: str, reducer: str | None, old: Ref | None, new: Ref | None, writes: list[Ref], values: Values
) -> Change:
    change = Change(key=key, kind="merged", before=old, after=new)
    if new is not None and values.kind(new) == "list":
        had, has = values.items(old), values.items(new)
        if has[: len(had)] == had:
            change.added = has[len(had) :]
        else:
            change.added, change.evicted = _without(has, had), _without(had, has)
        offered = [item for write in writes for item in values.items(write)]
        # A reducer may convert what it is given (a tuple to a message), so only a shortfall counts as a loss.
        if len(change.added) < len(offered):
            change.dropped = _without(offered, has)
    elif new in writes or new == old:
        change.dropped = [write for write in writes if write != new]
    if old == new:
        change.kind = "unchanged"
    elif old is None:
        change.kind = "set"
    elif reducer is None or (new in writes and (change.evicted or new is None or values.kind(new) != "list")):
        change.kind = "replaced"
    return change


def _without(items: list[Ref], others: list[Ref]) -> list[Ref]:
    remaining = Counter(others)
    kept = []
    for item in items:
        if remaining[item]:
            remaining[item] -= 1
        else:
            kept.append(item)
    return kept
