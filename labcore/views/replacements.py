"""Which old value each new one took the place of, and where two long texts begin to differ."""

import os
from typing import Any

from labcore.trace.run import Change
from labcore.trace.values import Ref, Values

_PREVIEWED = 100  # characters that the diff shows of a folded text
_CONTEXT = 30


def replacements(change: Change, values: Values) -> dict[Ref, dict[str, Any]]:
    """By the new value's ref: the `old` one and, if their previews look alike, an excerpt of each where they part."""
    pairs = {}
    if change.kind == "replaced" and change.before is not None and change.after is not None:
        pairs[change.after] = change.before
    gone = {_message_id(ref, values): ref for ref in change.evicted}
    for ref in change.added if gone else ():
        if (name := _message_id(ref, values)) and name in gone:
            pairs[ref] = gone[name]
    return {new: {"old": old, **_excerpts(_text(old, values), _text(new, values))} for new, old in pairs.items()}


def _message_id(ref: Ref, values: Values) -> str | None:
    return values.message(ref).id if values.kind(ref) == "message" else None


def _text(ref: Ref, values: Values) -> str:
    if values.kind(ref) == "message":
        return values.message(ref).text
    return plain if values.kind(ref) == "scalar" and isinstance(plain := values.plain(ref), str) else ""


def _excerpts(old: str, new: str) -> dict[str, Any]:
    same = len(os.path.commonprefix([old, new]))
    if same < _PREVIEWED or old == new:
        return {}
    shown = slice(same - _CONTEXT, same + _PREVIEWED)
    return {"same": same, "was": old[shown], "is": new[shown]}
