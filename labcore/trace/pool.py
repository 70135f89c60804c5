"""Writes a Run's pool. values.py describes its entries and reads them."""

from collections import deque
from typing import Any

from labcore.trace.snapshots import Snapshots
from labcore.trace.values import Note, Ref


class PoolWriter:
    """Copies snapshots into a Run's pool in the order asked, so that thread timing leaves no mark on it."""

    def __init__(self, snapshots: Snapshots) -> None:
        self.pool: list[Any] = []
        self.notes: dict[Ref, Note] = {}
        self._entries, self._tokens = snapshots.entries, snapshots.tokens
        self._written: dict[Ref, Ref] = {}
        self._lists_ending_in: dict[Ref, deque[Ref]] = {}

    def add(self, ref: Ref) -> Ref:
        if ref not in self._written:
            entry, note = self._entry(ref), self._note(ref)
            if note:
                self.notes[len(self.pool)] = note
            self._written[ref] = len(self.pool)
            self.pool.append(entry)
        return self._written[ref]

    def add_optional(self, ref: Ref | None) -> Ref | None:
        return None if ref is None else self.add(ref)

    def _entry(self, ref: Ref) -> Any:
        frozen = self._entries[ref]
        if frozen[0] == "scalar":
            return frozen[2]
        if frozen[0] == "list":
            return self._list(ref, frozen[2])
        if frozen[0] == "dict":
            fields = {"fields": {key: self.add(value) for key, value in frozen[2]}}
            return {**fields, "class": frozen[3]} if frozen[3] else fields
        kind, content, calls, labels = frozen[2:6]
        message = {"type": kind, "content": self.add(content), **dict(labels)}
        if calls:
            message["tool_calls"] = [{"name": name, "args": self.add(args), "id": id} for name, args, id in calls]
        return {"message": message, "tokens": self._tokens[ref]}

    def _note(self, ref: Ref) -> Note:
        frozen = self._entries[ref]
        note: Note = {"type": frozen[1]} if frozen[1] else {}
        if frozen[0] == "dict" and frozen[4]:
            note["keys"] = dict(frozen[4])
        if frozen[0] == "message" and frozen[6] is not None:
            note["extra"] = self.add(frozen[6])
        return note

    def _list(self, ref: Ref, items: tuple[Ref, ...]) -> dict[str, Any]:
        shared, link = self._longest_base(items)
        entry = {**link, "items": [self.add(item) for item in items[shared:]]}
        if items:
            self._lists_ending_in.setdefault(items[-1], deque(maxlen=4)).append(ref)
        return entry

    def _longest_base(self, items: tuple[Ref, ...]) -> tuple[int, dict[str, int]]:
        """Finds an earlier list whose tail is this one's head, which keeps a growing list linear in size."""
        for shared in range(len(items), 3, -1):
            for candidate in self._lists_ending_in.get(items[shared - 1], ()):
                base = self._entries[candidate][2]
                if base[-shared:] == items[:shared]:
                    skip = {"skip": len(base) - shared} if len(base) > shared else {}
                    return shared, {"base": self._written[candidate], **skip}
        return 0, {}
