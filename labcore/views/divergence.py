"""The first step at which two runs differ. Values are compared by content, since message ids are new in every run."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest
from os.path import commonprefix
from typing import Any

from labcore.trace.run import Call, Run, Step
from labcore.trace.values import Ref
from labcore.views.frames import frames_of

_TELLING = ("additional_kwargs", "artifact", "status")  # a message's other fields differ between equal runs
_COUNTDOWNS = ("remaining_steps", "is_last_step")  # LangGraph's own, which no node wrote
_EMPTY: tuple[dict[str, Any], ...] = ({"items": []}, {"fields": {}})
_LEAD, _EXCERPT = 40, 220


@dataclass(frozen=True)
class Divergence:
    frame: int
    cause: str  # input, nodes, state, handed, window, tools, reply, write, error or merge
    who: str = ""
    place: str = ""  # within the value, as in messages[3]
    sides: tuple[str, str] = ("", "")  # the pinned run's and this one's; empty where there is nothing


class _Side:
    def __init__(self, run: Run, known: dict[Any, int]) -> None:
        self.run, self.values, self._known = run, run.values, known
        self._identities: dict[Ref, int] = {}
        self.steps: dict[int, list[int]] = defaultdict(list)
        self.calls: dict[int | None, list[Call]] = defaultdict(list)
        for index, frame in enumerate(frames_of(run)):
            self.steps[frame].append(index)
        for call in run.calls:
            self.calls[call.step].append(call)

    def parts(self, ref: Ref) -> dict[str, Ref]:
        if self.values.kind(ref) == "message":
            message = self.run.pool[ref]["message"]
            calls = enumerate(message.get("tool_calls", ()))
            extra = {
                f".{name}": at for name, at in self.values.fields(self.values.extra(ref)).items() if name in _TELLING
            }
            return {"": message["content"]} | {f".tool_calls[{at}]": call["args"] for at, call in calls} | extra
        # A key with a reducer starts as [] or {}, and one without starts unset: that alone is no divergence.
        fields = {
            f".{key}": at
            for key, at in self.values.fields(ref).items()
            if key not in _COUNTDOWNS and self.run.pool[at] not in _EMPTY
        }
        return fields or {f"[{at}]": item for at, item in enumerate(self.values.items(ref))}

    def label(self, ref: Ref) -> str:
        """What a value is, apart from its parts."""
        kind, entry = self.values.kind(ref), self.run.pool[ref]
        if kind == "message":
            called = [f"→ {call['name']}" for call in entry["message"].get("tool_calls", ())]
            return " ".join(filter(None, [entry["message"]["type"], entry["message"].get("name"), *called]))
        return self.run.pool_notes.get(ref, {}).get("type") or (type(entry).__name__ if kind == "scalar" else kind)

    def identity(self, ref: Ref | None) -> int | None:
        if ref is not None and ref not in self._identities:
            content: Any = self.run.pool[ref]
            if self.values.kind(ref) == "list":
                content = tuple(map(self.identity, self.values.items(ref)))
            elif isinstance(content, dict):
                content = frozenset((name, self.identity(part)) for name, part in self.parts(ref).items())
            self._identities[ref] = self._known.setdefault((self.label(ref), content), len(self._known))
        return None if ref is None else self._identities[ref]

    def written(self, ref: Ref | None) -> str:
        if ref is None:
            return ""
        if self.values.kind(ref) == "message":
            return ": ".join(filter(None, (self.label(ref), self.values.message(ref).text)))
        if self.values.messages(ref):
            return " ".join(map(self.written, self.values.items(ref)[:3]))
        value = self.values.plain(ref)
        return value if value and isinstance(value, str) else json.dumps(value, ensure_ascii=False)

    def nodes(self, frame: int) -> str:
        steps = (self.run.steps[index] for index in self.steps[frame])
        return ", ".join(_named(step, task.node) for step in steps for task in step.tasks)

    def facts(self, index: int) -> Iterator[tuple[str, str, str, Ref | str | None]]:
        """What a step saw and did, causes before effects: (cause, who, place, a reference or a text)."""
        step = self.run.steps[index]
        everyone = ", ".join(_named(step, task.node) for task in step.tasks)
        yield "state", everyone, "", step.before
        yield from (("handed", _named(step, task.node), "", task.input) for task in step.tasks)
        for call in self.calls[index]:
            yield "window", call.agent, "messages", call.window
            yield "tools", call.agent, "tools", call.tools
            yield "reply", call.agent, "", call.error.type if call.error else call.reply
        for task in step.tasks:
            yield from (("write", _named(step, task.node), write.key, write.value) for write in task.writes)
        yield "error", everyone, "", step.error.type if step.error else ""
        yield "merge", everyone, "", step.after


def first_divergence(pinned: Run, current: Run) -> Divergence | None:
    known: dict[Any, int] = {}
    one, two = _Side(pinned, known), _Side(current, known)
    inputs = [run.invocations[0].input if run.invocations else None for run in (pinned, current)]
    if found := _difference(one, two, *inputs):
        return Divergence(0, "input", "", found[0].removeprefix("."), found[1])
    for frame in range(1, max([0, *one.steps, *two.steps]) + 1):
        if one.nodes(frame) != two.nodes(frame):
            return Divergence(frame, "nodes", sides=_excerpts(one.nodes(frame), two.nodes(frame)))
        for left, right in zip(one.steps[frame], two.steps[frame], strict=False):
            if divergence := _within_step(frame, one, two, left, right):
                return divergence
    return None


def _within_step(frame: int, one: _Side, two: _Side, left: int, right: int) -> Divergence | None:
    closing = ("error", "merge")
    for ours, theirs in zip_longest(one.facts(left), two.facts(right), fillvalue=("merge", "", "", None)):
        cause, who, place, _ = theirs if ours[0] in closing else ours
        if ours[:3] != theirs[:3]:
            # One side has a call or a write that the other lacks.
            sides = (_said(one, ours[3]), "") if ours[0] not in closing else ("", _said(two, theirs[3]))
            return Divergence(frame, cause, who, place, _excerpts(*sides))
        if isinstance(ours[3], str) or isinstance(theirs[3], str):
            if ours[3] != theirs[3]:
                return Divergence(frame, cause, who, place, _excerpts(_said(one, ours[3]), _said(two, theirs[3])))
        elif found := _difference(one, two, ours[3], theirs[3]):
            return Divergence(frame, cause, who, (place + found[0]).removeprefix("."), found[1])
    return None


def _difference(one: _Side, two: _Side, left: Ref | None, right: Ref | None) -> tuple[str, tuple[str, str]] | None:
    """The innermost place where the two values first differ, and what each has there."""
    if one.identity(left) == two.identity(right):
        return None
    if left is not None and right is not None and one.label(left) == two.label(right):
        ours, theirs = one.parts(left), two.parts(right)
        for name in ours | theirs:
            if found := _difference(one, two, ours.get(name), theirs.get(name)):
                return name + found[0], found[1]
    return "", _excerpts(one.written(left), two.written(right))


def _said(side: _Side, fact: Ref | str | None) -> str:
    return fact if isinstance(fact, str) else side.written(fact)


def _named(step: Step, node: str) -> str:
    return " › ".join([*step.scope, node])


def _excerpts(one: str, two: str) -> tuple[str, str]:
    """Both texts, from shortly before their first difference."""
    shared = len(commonprefix([one, two]))
    start = 0 if shared < _EXCERPT // 2 else shared - _LEAD

    def cut(whole: str) -> str:
        return ("…" if start else "") + whole[start : start + _EXCERPT] + ("…" if len(whole) > start + _EXCERPT else "")

    return cut(one), cut(two)
