"""The editor for code, briefs and notes. What it holds is a part of a draft."""

from typing import Literal

from labcore.ui.widgets.editor.drafts import Draft, Judged, Link, Path, offer

__all__ = ["Draft", "Judged", "Link", "Path", "editor", "offer"]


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
