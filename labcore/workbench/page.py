"""Runs as one HTML page that needs no server and no network: for a file, or for a notebook's cell."""

import json
import re
from collections.abc import Sequence
from functools import cache
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import quote

from labcore.content import section, text
from labcore.trace.run import Run
from labcore.views import long_texts
from labcore.views.narration.invocations import most_telling, timeline_labels
from labcore.views.pool import folded_texts
from labcore.workbench.view import view_bytes

_ASSETS = Path(__file__).with_name("assets")
_IMPORT = re.compile(r'(?m)^(import .* from )"\./(\w+\.js)";')
_NO_NETWORK = "default-src 'none'; script-src 'unsafe-inline' data:; style-src 'unsafe-inline'; img-src data:"
_FRAME_HEIGHT = 720


def html_page(runs: Sequence[Run], language: str, notice: str = "") -> str:
    """A user's script stays out of it, as out of every file, since it may hold a key."""
    shown = [run if run.experiment else run.model_copy(update={"source": ""}) for run in runs]
    data = {
        "runs": [
            {"label": label, "view": view_bytes(run, language).decode()}
            for run, label in zip(shown, timeline_labels(runs, language), strict=True)
        ],
        "opening": most_telling(runs),
        "texts": {long_texts.key_of(long): long for run in runs for long in folded_texts(run)},
        "strings": {**section("language", language), **section("workbench", language)},
        "language": language,
    }
    style = "".join((_ASSETS / f"{name}.css").read_text("utf-8") for name in ("palette", "workbench", "page_alone"))
    return (
        f'<!doctype html>\n<html lang="{language}"><meta charset="utf-8"><title>Superstep Lab</title>\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{_NO_NETWORK}">\n<style>{style}</style>\n'
        f'<script type="importmap">{_in_script({"imports": _modules()})}</script>\n'
        f'<body class="wb-page">{notice and f"<pre>{escape(notice)}</pre>"}'
        f"<noscript>{escape(text('workbench.needs_scripts', language))}</noscript>\n"
        f'<script type="application/json" id="runs">{_in_script(data)}</script>\n'
        '<script type="module">import "page.js";</script></body></html>\n'
    )


def html_frame(runs: Sequence[Run], language: str) -> str:
    """The frame keeps the workbench's styles and keys apart from the notebook's."""
    look = f"width:100%;height:{_FRAME_HEIGHT}px;border:0"
    page = escape(html_page(runs, language))
    return f'<iframe title="Superstep Lab" sandbox="allow-scripts" style="{look}" srcdoc="{page}"></iframe>'


def _in_script(value: Any) -> str:
    written = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return written.replace("<", "\\u003c").encode(errors="replace").decode()


@cache
def _modules() -> dict[str, str]:
    """page.js and all that it imports. A `data:` address has no folder, so they import each other by bare name."""
    modules, waiting = dict[str, str](), {"page.js"}
    while waiting:
        name = waiting.pop()
        source = (_ASSETS / name).read_text("utf-8")
        bare = quote(_IMPORT.sub(r'\1"\2";', source), safe=" ,;:=(){}[]'.$&|!+*/@`")
        modules[name] = f"data:text/javascript;charset=utf-8,{bare}"
        waiting |= {found for _, found in _IMPORT.findall(source)} - modules.keys()
    return dict(sorted(modules.items()))
