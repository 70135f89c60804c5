"""Freezes live values, so that a later mutation cannot change the record. Equal values share one reference."""

import dataclasses
import enum
import json
import math
import operator
import re
from collections import deque
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage, ToolMessage
from langchain_core.messages.utils import count_tokens_approximately
from langgraph.types import Command, Send
from pydantic import BaseModel

from labcore.trace.values import Ref, text_tokens

MAX_DEPTH = 40
_SCALARS = frozenset((str, int, float, bool, type(None)))
_MESSAGE_LOOK = operator.attrgetter("content", "id", "name")
Frozen = tuple[Any, ...]


class Snapshots:
    """Not thread-safe: the recorder holds a lock."""

    def __init__(self) -> None:
        self.entries: list[Frozen] = []
        self._refs: dict[Frozen, Ref] = {}
        # By id(): the object (held, so that its id is not reused), what it looked like, and its reference.
        self._seen: dict[int, tuple[Any, Any, Ref]] = {}
        self._open: set[int] = set()
        self._resting: dict[int, tuple[Any, Ref]] | None = None
        self._histories: dict[int, tuple[Any, Any, Ref | None]] = {}  # by the id() of the last message
        self._tools: list[tuple[Any, Ref, int]] = []

    @contextmanager
    def at_rest(self) -> Iterator[None]:
        """While no node of a graph runs, a list that its tasks share need be read only once."""
        self._resting = {}
        try:
            yield
        finally:
            self._resting = None

    def freeze_tools(self, tools: Any) -> tuple[Ref, int]:
        """The tool schemas of a model call, and their size in tokens."""
        for known, ref, tokens in self._tools:
            if known == tools:
                return ref, tokens
        written = [json.dumps(tool, default=str) for tool in tools]
        ref, tokens = self.freeze([json.loads(tool) for tool in sorted(written)]), text_tokens("".join(written))
        self._tools.append(([json.loads(tool) for tool in written], ref, tokens))
        del self._tools[:-50]
        return ref, tokens

    def message_tokens(self, ref: Ref) -> int:
        entry = self.entries[ref]
        return sum([self.entries[item][-1] for item in entry[1]]) if entry[0] == "list" else int(entry[-1])

    def changed_keys(self, old: Ref, new: Ref) -> list[str]:
        if old == new or not self.entries[old][0] == self.entries[new][0] == "dict":
            return []
        return sorted({key for key, _ in set(self.entries[old][1]) ^ set(self.entries[new][1])})

    def freeze(self, value: Any) -> Ref:
        kind = type(value)
        if kind in _SCALARS:
            return self._intern(("scalar", kind, _json_safe(value)))
        identity = id(value)
        seen = self._seen.get(identity)
        if seen is not None and _looks_the_same(value, seen[1]):
            return seen[2]
        if identity in self._open or len(self._open) > MAX_DEPTH:
            return self.freeze("…")
        self._open.add(identity)
        try:
            # The two exact types first, since isinstance() is slow on abstract and Pydantic classes.
            if kind is list:
                return self._freeze_list(value)
            return self._freeze_dict(value) if kind is dict else self._freeze_other(value)
        finally:
            self._open.discard(identity)

    def _freeze_dict(self, value: dict[Any, Any]) -> Ref:
        copy = value.copy()
        ref = self._freeze_fields(copy, None)
        if _SCALARS.issuperset(map(type, copy.values())):
            self._seen[id(value)] = (value, copy, ref)
        return ref

    def _freeze_other(self, value: Any) -> Ref:
        if isinstance(value, BaseMessage):
            return self._freeze_message(value)
        if isinstance(value, list | tuple | deque):
            return self._freeze_list(value)
        if isinstance(value, Mapping):
            # dict's own method, so that a subclass which watches reads does not see this one.
            return self._freeze_fields(dict(dict.items(value) if isinstance(value, dict) else value.items()), None)
        if isinstance(value, set | frozenset):
            return self.freeze(sorted(value, key=repr))
        if isinstance(value, enum.Enum):
            return self.freeze(value.value)
        if isinstance(value, Send):
            return self._freeze_fields({"node": value.node, "arg": value.arg}, "Send")
        if isinstance(value, BaseModel):
            return self._freeze_fields(dict(value), type(value).__name__)
        if dataclasses.is_dataclass(value) and not isinstance(value, type):
            fields = {field.name: getattr(value, field.name, None) for field in dataclasses.fields(value)}
            if isinstance(value, Command) and value.graph:
                fields["graph"] = re.sub(r":[^|]*", "", value.graph)  # a namespace holds task ids, new in every run
            return self._freeze_fields(fields, type(value).__name__)
        return self.freeze(_describe(value))

    def _freeze_list(self, value: Any) -> Ref:
        known = {} if self._resting is None else self._resting
        if id(value) not in known:
            items = list(value)
            ref = self._known_history(items)
            if ref is None:
                ref = self._intern(("list", tuple(map(self.freeze, items))))
                if len(items) > 1 and self.entries[self.entries[ref][1][-1]][0] == "message":
                    self._remember_history(items, ref)
            known[id(value)] = (value, ref)
        return known[id(value)][1]

    # One history is frozen several times a superstep: as state, as input, and as input again. This checks it in C.
    def _known_history(self, items: list[Any]) -> Ref | None:
        held, looks, ref = self._histories.get(id(items[-1]) if items else 0, ((), (), None))
        same = len(held) == len(items) and all(map(operator.is_, held, items))
        return ref if same and list(map(_MESSAGE_LOOK, items)) == looks else None

    def _remember_history(self, items: list[Any], ref: Ref) -> None:
        if all(self.entries[item][0] == "message" for item in self.entries[ref][1]):
            self._histories[id(items[-1])] = (items, list(map(_MESSAGE_LOOK, items)), ref)

    def _freeze_fields(self, fields: dict[Any, Any], class_name: str | None) -> Ref:
        pairs = tuple([(_json_safe(str(key)), self.freeze(item)) for key, item in fields.items()])
        return self._intern(("dict", pairs, class_name))

    def _freeze_message(self, message: BaseMessage) -> Ref:
        asked = (*message.tool_calls, *message.invalid_tool_calls) if isinstance(message, AIMessage) else ()
        calls = tuple((call.get("name"), self.freeze(call.get("args")), call.get("id")) for call in asked)
        answered = message.tool_call_id if isinstance(message, ToolMessage) else None
        labels = (("name", message.name), ("id", message.id), ("tool_call_id", answered))
        ref = self._intern(
            (
                "message",
                "ai" if message.type == "AIMessageChunk" else message.type,
                self.freeze(message.content),
                calls,
                tuple(label for label in labels if label[1] is not None),
                0 if message.type == "remove" else count_tokens_approximately([message]),
            )
        )
        self._seen[id(message)] = (message, _MESSAGE_LOOK(message), ref)
        return ref

    def _intern(self, entry: Frozen) -> Ref:
        ref = self._refs.setdefault(entry, len(self.entries))
        if ref == len(self.entries):
            self.entries.append(entry)
        return ref


def _looks_the_same(value: Any, look: Any) -> bool:
    try:
        return bool(value == look if type(value) is dict else _MESSAGE_LOOK(value) == look)
    except (TypeError, ValueError):  # an array took a scalar's place
        return False


def _json_safe(value: Any) -> Any:
    if type(value) is float and not math.isfinite(value):
        return repr(value)
    if type(value) is str and not value.isascii():
        try:
            value.encode()
        except UnicodeEncodeError:
            return value.encode(errors="replace").decode()
    return value


def _describe(value: Any) -> Any:
    for scalar in (str, int, float):
        if isinstance(value, scalar):
            return scalar(str(value)) if scalar is str else scalar(value)
    try:
        return str(value)[:2000] if type(value).__repr__ is not object.__repr__ else f"<{type(value).__name__}>"
    except Exception:
        return f"<{type(value).__name__}>"
