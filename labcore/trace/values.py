"""Reads a Run's pool, where every value is stored once.

An entry is a JSON scalar, or one of these, whose references point to earlier entries:
    {"items": [ref], "base": ref, "skip": n}   a list: base[skip:] + items (base and skip are optional)
    {"fields": {key: ref}, "class": name}      a dict, or an object when it has a class
    {"message": {type, content: ref, tool_calls: [{name, args: ref, id}], name, id, tool_call_id}, "tokens": n}
What those forms leave out is in the entry's Note.
"""

import math
from dataclasses import dataclass
from typing import Any, Literal

from typing_extensions import TypedDict  # Pydantic refuses the one in typing before Python 3.12

Ref = int
CHARACTERS_PER_TOKEN = 4


def text_tokens(text: str) -> int:
    return math.ceil(len(text) / CHARACTERS_PER_TOKEN)


class Note(TypedDict, total=False):
    type: str  # the Python type of a list, a dict or a scalar that was something else: a tuple, a set, a date
    keys: dict[str, str]  # how Python writes each key of a dict that was no text
    extra: Ref  # a dict of a message's other fields, such as `additional_kwargs`; an earlier entry


@dataclass(frozen=True)
class Message:
    ref: Ref
    type: str
    text: str
    name: str | None
    id: str | None
    tool_calls: list[dict[str, Any]]
    tool_call_id: str | None
    tokens: int


class Values:
    def __init__(self, pool: list[Any], notes: dict[Ref, Note]) -> None:
        self._pool, self._notes = pool, notes
        self._items: dict[Ref, list[Ref]] = {}
        self._tokens: dict[Ref, int] = {}
        self._messages: dict[Ref, Message] = {}

    def kind(self, ref: Ref) -> Literal["scalar", "list", "dict", "message"]:
        entry = self._pool[ref]
        if not isinstance(entry, dict):
            return "scalar"
        return "list" if "items" in entry else "dict" if "fields" in entry else "message"

    def class_name(self, ref: Ref | None) -> str | None:
        entry = None if ref is None else self._pool[ref]
        return entry.get("class") if isinstance(entry, dict) else None

    def extra(self, ref: Ref) -> Ref | None:
        return self._notes.get(ref, {}).get("extra")

    def fields(self, ref: Ref | None) -> dict[str, Ref]:
        """A dict's entries; empty for anything else."""
        return self._pool[ref]["fields"] if ref is not None and self.kind(ref) == "dict" else {}

    def items(self, ref: Ref | None) -> list[Ref]:
        """A list's items; empty for anything else."""
        if ref is None or self.kind(ref) != "list":
            return []
        chain = []
        link: Ref | None = ref
        while link is not None and link not in self._items:
            chain.append(link)
            link = self._pool[link].get("base")
        items = [] if link is None else self._items[link]
        for link in reversed(chain):
            entry = self._pool[link]
            items = self._items[link] = items[entry.get("skip", 0) :] + entry["items"]
        return items

    def message(self, ref: Ref) -> Message:
        if ref not in self._messages:
            entry = self._pool[ref]["message"]
            self._messages[ref] = Message(
                ref=ref,
                type=entry["type"],
                text=_text_of(self.plain(entry["content"])),
                name=entry.get("name"),
                id=entry.get("id"),
                tool_calls=[{**call, "args": self.plain(call["args"])} for call in entry.get("tool_calls", ())],
                tool_call_id=entry.get("tool_call_id"),
                tokens=self._pool[ref]["tokens"],
            )
        return self._messages[ref]

    def messages(self, ref: Ref | None) -> list[Message]:
        """The messages in a list, or the one that `ref` is."""
        refs = [ref] if ref is not None and self.kind(ref) == "message" else self.items(ref)
        return [self.message(item) for item in refs if self.kind(item) == "message"]

    def plain(self, ref: Ref | None) -> Any:
        """The value written out in full, as JSON data."""
        if ref is None:
            return None
        match self.kind(ref):
            case "list":
                return [self.plain(item) for item in self.items(ref)]
            case "dict":
                return {key: self.plain(value) for key, value in self.fields(ref).items()}
            case "message":
                entry = self._pool[ref]["message"]
                whole = {"content": self.plain(entry["content"]), "tool_calls": self.message(ref).tool_calls}
                others = {key: self.plain(value) for key, value in self.fields(self.extra(ref)).items()}
                return {"type": entry["type"], "name": None, **others, **entry, **whole}
        return self._pool[ref]

    def tokens(self, ref: Ref) -> int:
        """About how many tokens the value would take in a prompt."""
        if ref not in self._tokens:
            match self.kind(ref):
                case "list":
                    size = sum(map(self.tokens, self.items(ref)))
                case "dict":
                    size = sum(text_tokens(key) + self.tokens(value) for key, value in self.fields(ref).items())
                case "message":
                    size = self._pool[ref]["tokens"]
                case _:
                    size = text_tokens(str(self._pool[ref]))
            self._tokens[ref] = size
        return self._tokens[ref]


def _text_of(content: Any) -> str:
    if isinstance(content, list):
        return "".join(str(block.get("text", "")) if isinstance(block, dict) else str(block) for block in content)
    return str(content)
