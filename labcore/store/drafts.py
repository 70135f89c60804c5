"""Typed work with a revision. An edit replaces only a text that its writer had seen, and is otherwise kept beside it.

A draft's revision is its note's time, which a merge or an import also only ever raises.
"""

import json
import time
from typing import Annotated, Any, Self

from pydantic import BaseModel, Field, ValidationError, model_validator

from labcore.store.work import HISTORY, REFLECTION_DRAFT, Kind, Note, Work

NAME = r"^[a-z_]{1,20}(:[\w-]{1,50}(/\d{1,19})?)?$"  # playground, reflection:unclear, gate:recall/0
Fields = dict[str, Any]
Writer = Annotated[str, Field(pattern=r"^[a-z0-9]{0,16}$")]


class History(BaseModel):
    """A writer is one load of a page. It numbers its edits, so neither a lost answer nor a late request misleads."""

    writer: Writer = ""
    seen: dict[Writer, int] = Field({}, max_length=20)  # each writer's last edit that went into this text
    past: list[Fields] = Field([], max_length=100)  # for Undo, the latest last
    undone: list[Fields] = Field([], max_length=100)

    def includes(self, other: "History") -> bool:
        return self.seen.get(other.writer, 0) >= other.seen.get(other.writer, 0) > 0


class Edit(History):
    value: Fields
    base: float = 0  # the revision that the writer began from
    drop: list[str] = Field([], max_length=100)  # the keys of other versions that it has dealt with

    @model_validator(mode="after")
    def _can_be_stored(self) -> Self:
        json.dumps([self.value, self.past, self.undone], allow_nan=False)
        return self


class Other(History):
    key: str
    value: Fields


class Stored(History):
    value: Fields = {}  # only what was changed from the page's starting text
    revision: float = 0
    others: list[Other] = []  # versions that gave way: to another tab, another device or a file


def read_draft(work: Work, name: str) -> Stored:
    note, (family, _, seed) = work.notes.get(_place(name)), name.partition("/")
    # Version 0.1 stored one draft for all of a gate's variants.
    if note is None and (single := work.notes.get(("draft", family))) and str(single.value.get("seed")) == seed:
        note = single
    others = [
        Other(key=key, value=other.fields, **_history(other).model_dump(include={"writer", "seen"}))
        for (kind, key), other in work.notes.items()
        if kind == "draft" and key.startswith((f"{name}@", f"{family}@")) and other.fields
    ]
    if note is None:
        return Stored(others=others)
    return Stored(value=note.fields, revision=note.at, others=others, **dict(_history(note)))


def edited(work: Work, name: str, edit: Edit) -> Work:
    """The notes to write. Sending an edit twice changes nothing."""
    stored = read_draft(work, name)
    if stored.includes(edit):
        return Work()
    at = max(time.time(), stored.revision + 0.001, edit.base + 0.001)
    value = edit.value | {HISTORY: edit.model_dump(include=set(History.model_fields))}
    done_with = [other.key for other in stored.others if edit.includes(other) or other.key in edit.drop]
    emptied = [Note(kind="draft", key=key, value={}, at=at) for key in done_with]
    if stored.revision <= edit.base or edit.includes(stored) or edit.value == stored.value:
        kind, key = _place(name)
        return Work.of(notes=[*emptied, Note(kind=kind, key=key, value=value, at=at)])
    if any(other.includes(edit) for other in stored.others):
        return Work()
    return Work.of(notes=[*emptied, Note(kind="draft", key=f"{name}@{edit.writer}", value=value, at=at)])


def _place(name: str) -> tuple[Kind, str]:
    return ("reflection", name.removeprefix(REFLECTION_DRAFT)) if name.startswith(REFLECTION_DRAFT) else ("draft", name)


def _history(note: Note) -> History:
    try:
        return History.model_validate(note.value.get(HISTORY, {}))
    except ValidationError:  # an imported file could hold anything
        return History()
