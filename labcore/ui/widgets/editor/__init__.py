"""The editor for code, briefs and notes, and a form's short boxes. What they hold is a part of a draft."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from labcore.ui.widgets.editor.drafts import Draft, Judged, Link, Path, offer

__all__ = ["Draft", "Field", "Judged", "Link", "Path", "editor", "fields", "offer"]


class Field(NamedTuple):
    path: Path
    label: str
    width: int | None = None  # in pixels, or else it takes the rest of its row
    kind: Literal["text", "date", "time"] = "text"
    options: Sequence[str] = ()  # they make it a menu
    placeholder: str = ""


def fields(draft: Draft, row: Sequence[Field], *, key: str) -> None:
    draft.part("ui/widgets/editor/fields.js", key, {"id": key, "fields": [field._asdict() for field in row]})


def editor(
    draft: Draft,
    path: Path,
    label: str,
    *,
    key: str,
    height: int,
    kind: Literal["python", "data", "prose"] = "prose",
    limit: int | None = None,
    error: tuple[str, int] | None = None,
    run_key: str | None = None,
) -> None:
    """`error` is a text and a line of it to mark. Ctrl+Enter presses the button whose key is `run_key`."""
    is_code = kind == "python"
    data = {"path": path, "label": label, "labelShown": not is_code, "kind": kind, "height": height, "limit": limit}
    marked = error and {"text": error[0], "line": error[1]}
    draft.part("ui/widgets/editor/editor.js", key, data | {"error": marked, "runKey": run_key})
