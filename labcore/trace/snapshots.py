"""Freezes live values, so that a later mutation cannot change the record. Equal values share one reference."""

import enum
import json
import math
import operator
from collections import deque
from collections.abc import Mapping, MappingView
from contextlib import suppress
from typing import Any

from langchain_core.messages import BaseMessage
from langchain_core.messages.utils import count_tokens_approximately

from labcore.trace.objects import array_items, as_scalar, as_written, attributes_of, encodable, key_names
from labcore.trace.seals import SCALARS, Seal, joined, seal_of_data, seal_of_message
from labcore.trace.values import Ref, text_tokens

MAX_DEPTH = 40
_LONGEST_INT = 10**300  # JSON readers refuse one that no float can hold
_LONG = 4  # items: fewer are as quick to freeze again as to check
_LOOK_BACK, _LISTS_KEPT = 12, 64
_LABELS = ("name", "id", "tool_call_id")
_MESSAGE_PARTS = frozenset(("type", "content", "tool_calls", *_LABELS))

# Each starts with its kind, and with the Python type where the kind does not tell it:
#   "scalar", type, JSON value, what else sets it apart
#   "list", type, items
#   "dict", type, (key, value) pairs, class, (key, repr) pairs for the keys that were no text
#   "message", None, its type, content, tool calls, labels, a dict of its other fields or None
Frozen = tuple[Any, ...]


class Snapshots:
    """Not thread-safe: the recorder holds a lock. A node may be running, so each container is copied, then read."""

    def __init__(self) -> None:
        self.entries: list[Frozen] = []
        self.tokens: dict[Ref, int] = {}  # of each message
        self._refs: dict[Frozen, Ref] = {}
        self._texts: dict[str, Ref] = {}
        self._sealed: dict[int, tuple[Seal, Ref]] = {}  # by id(). A seal holds its object, so the id is not reused
        self._lists: dict[int, tuple[list[Any], Seal, Ref]] = {}  # by the id() of the last item
        self._open: set[int] = set()
        self._looping: set[int] = set()  # open values that were met again inside themselves
        self._in_loop: set[int] = set()
        self._cuts = 0
        self._tools: list[tuple[Any, Ref, int]] = []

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
        return sum(map(self.tokens.__getitem__, entry[2])) if entry[0] == "list" else self.tokens[ref]

    def changed_keys(self, old: Ref, new: Ref) -> list[str]:
        if old == new or not self.entries[old][0] == self.entries[new][0] == "dict":
            return []
        return sorted({key for key, _ in set(self.entries[old][2]) ^ set(self.entries[new][2])})

    def freeze(self, value: Any) -> Ref:
        kind = type(value)
        if kind is str:
            ref = self._texts.get(value)
            if ref is None:
                ref = self._texts[value] = self._intern(("scalar", None, encodable(value), value))
            return ref
        if kind in SCALARS:
            return self._freeze_number(value)
        identity = id(value)
        sealed = self._sealed.get(identity)
        if sealed is not None and sealed[0].holds():
            return sealed[1]
        if identity in self._open or identity in self._in_loop or len(self._open) > MAX_DEPTH:
            self._looping |= self._open & {identity}
            self._cuts += 1
            return self.freeze("…")
        self._sealed.pop(identity, None)
        self._open.add(identity)
        cuts = self._cuts
        try:
            # The two exact types first, since isinstance() is slow on abstract and Pydantic classes.
            if kind is list:
                return self._freeze_list(value.copy())
            return self._freeze_dict(value) if kind is dict else self._freeze_other(value)
        except MemoryError:
            raise
        except Exception:  # a class's own code failed, which must not fail the graph
            return self._typed(self.freeze(f"<{kind.__name__}>"), kind)
        finally:
            self._open.discard(identity)
            if self._cuts != cuts:
                self._leave_loop(identity)

    def _leave_loop(self, identity: int) -> None:
        """Values that all point at each other are each written once, and not once for every path between them."""
        self._looping.discard(identity)
        self._in_loop = self._in_loop | {identity} if self._looping else set()

    def _freeze_number(self, value: Any) -> Ref:
        kind = type(value)
        if kind is float and not math.isfinite(value):
            return self._intern(("scalar", "float", repr(value), None))
        if kind is int and abs(value) > _LONGEST_INT:
            return self._intern(("scalar", "int", hex(value), None))
        # Python holds 1, 1.0 and True equal, and 0.0 and -0.0.
        return self._intern(("scalar", None, value, math.copysign(1, value) if kind is float else kind))

    def _freeze_other(self, value: Any) -> Ref:
        kind = type(value)
        if issubclass(kind, BaseMessage):
            return self._freeze_sealed(value, seal_of_message(value), self._freeze_message)
        if issubclass(kind, enum.Enum):
            ref = self.freeze(value.value)
        elif issubclass(kind, list | tuple | deque | MappingView):
            ref = self._freeze_list(list(value))
        elif issubclass(kind, set | frozenset):
            ref = self._freeze_list(sorted(value, key=as_written))
        elif issubclass(kind, Mapping):
            # dict's own method, so that a subclass which watches reads does not see this one.
            watched = kind.__name__ == "dict"
            ref = self._freeze_fields(dict(list(dict.items(value) if watched else value.items())))
        elif (fields := attributes_of(value)) is not None:
            return self._freeze_fields(fields, kind.__name__)
        elif kind.__module__ == "numpy" and hasattr(value, "tolist"):
            ref = self.freeze(array_items(value))
        else:
            ref = self.freeze(as_scalar(value))
        return self._typed(ref, kind)

    def _typed(self, ref: Ref, kind: type) -> Ref:
        entry = self.entries[ref]
        if kind.__name__ == "dict" or entry[0] == "message":
            return ref
        return self._intern((entry[0], kind.__name__, *entry[2:]))

    def _freeze_sealed(self, value: Any, seal: Seal | None, freeze: Any) -> Ref:
        """The seal is made first, so that a change made meanwhile by another thread breaks it."""
        cuts = self._cuts
        ref: Ref = freeze(value)
        if seal is not None and cuts == self._cuts:
            self._sealed[id(value)] = (seal, ref)
        return ref

    def _freeze_list(self, items: list[Any]) -> Ref:
        """One history is frozen several times a superstep, so the part that was seen before is checked as a whole."""
        if len(items) < _LONG:
            return self._intern(("list", None, tuple(map(self.freeze, items))))
        known, seal, ref = self._known_start(items)
        if known == len(items):
            return ref
        rest, start = items[known:], self.entries[ref][2] if known else ()
        ref = self._intern(("list", None, start + tuple(map(self._freeze_item, rest))))
        sealed = [self._sealed.get(id(item)) for item in rest if type(item) not in SCALARS]
        if None not in sealed:
            self._lists[id(items[-1])] = (items, joined([seal, *(each[0] for each in sealed if each)]), ref)
            if len(self._lists) > _LISTS_KEPT:
                del self._lists[next(iter(self._lists))]
        return ref

    def _known_start(self, items: list[Any]) -> tuple[int, Seal, Ref]:
        """How many of the first items are a list that was frozen before, and has not changed."""
        for last in reversed(items[-_LOOK_BACK:]):
            if known := self._lists.get(id(last)):
                held, seal, ref = known
                if len(held) <= len(items) and all(map(operator.is_, held, items)) and seal.holds():
                    return len(held), seal, ref
        return 0, Seal(), 0

    def _freeze_item(self, item: Any) -> Ref:
        if type(item) in (dict, list, tuple) and id(item) not in self._sealed:
            return self._freeze_sealed(item, seal_of_data(item), self.freeze)
        return self.freeze(item)

    def _freeze_dict(self, value: dict[Any, Any]) -> Ref:
        flat = SCALARS.issuperset(map(type, value.values()))
        return self._freeze_sealed(value, seal_of_data(value) if flat else None, self._freeze_fields)

    def _freeze_fields(self, fields: dict[Any, Any], class_name: str | None = None) -> Ref:
        fields = fields.copy()
        names, written = list(fields), dict[str, str]()
        if not all(type(name) is str and name.isascii() for name in names):
            names, written = key_names(names)
        pairs = tuple(zip(names, map(self.freeze, fields.values()), strict=True))
        return self._intern(("dict", None, pairs, class_name, tuple(written.items())))

    def _freeze_message(self, message: BaseMessage) -> Ref:
        fields = vars(message) | (message.__pydantic_extra__ or {})
        asked = [call for name in ("tool_calls", "invalid_tool_calls") for call in fields.get(name) or ()]
        calls = tuple(
            (_label(call.get("name")), self.freeze(call.get("args")), _label(call.get("id")))
            for call in asked
            if isinstance(call, dict)
        )
        labels = tuple((name, _label(fields[name])) for name in _LABELS if fields.get(name) is not None)
        others = {name: item for name, item in fields.items() if name not in _MESSAGE_PARTS and _was_set(name, item)}
        kind = "ai" if message.type == "AIMessageChunk" else _label(message.type)
        content, extra = self.freeze(fields.get("content")), self._freeze_fields(others) if others else None
        ref = self._intern(("message", None, kind, content, calls, labels, extra))
        if ref not in self.tokens:
            self.tokens[ref] = 0
            with suppress(TypeError, ValueError):  # no model could be sent this one, as with a RemoveMessage
                self.tokens[ref] = count_tokens_approximately([message])
        return ref

    def _intern(self, entry: Frozen) -> Ref:
        ref = self._refs.setdefault(entry, len(self.entries))
        if ref == len(self.entries):
            self.entries.append(entry)
        return ref


def _label(value: Any) -> str | None:
    return None if value is None else encodable(str(value))


def _was_set(name: str, value: Any) -> bool:
    if value is None or (name == "status" and value == "success"):
        return False
    return name == "artifact" or type(value) not in (dict, list) or bool(value)
