"""A Run's pool as the browser reads it: each entry with its note, and long texts folded. See pool.js."""

from typing import Any

from labcore.trace.run import Run
from labcore.trace.values import Note
from labcore.views import long_texts

PREVIEW = 240
INLINE = 1200  # characters; longer texts are fetched when unfolded


def shown_pool(run: Run) -> list[Any]:
    return [_shown(entry, run.pool_notes.get(ref)) for ref, entry in enumerate(run.pool)]


def folded_texts(run: Run) -> list[str]:
    return [entry for entry in run.pool if isinstance(entry, str) and len(entry) > INLINE]


def _shown(entry: Any, note: Note | None) -> Any:
    if isinstance(entry, str) and len(entry) > INLINE:
        entry = {"preview": entry[:PREVIEW], "length": len(entry), "key": long_texts.keep(entry)}
    elif type(entry) is float or (type(entry) is int and abs(entry) > 2**53):
        entry = {"literal": repr(entry)}  # JavaScript would show 1.0 as 1 and -0.0 as 0, and round a long number
    elif isinstance(entry, dict) and any(map(str.isdigit, entry.get("fields", ()))):
        entry = {**entry, "order": list(entry["fields"])}  # JavaScript would put such keys first, by size
    if not note:
        return entry
    return {**(entry if isinstance(entry, dict) else {"scalar": entry}), "note": note}
