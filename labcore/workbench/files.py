"""The scripts and the style sheets that a browser needs."""

import zlib
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from labcore.paths import PACKAGE

JAVASCRIPT = "text/javascript"  # stated, because Windows's registry may call it text/plain


@cache
def mermaid_url() -> str:
    """Relative to the app's root. Streamlit's copy of Mermaid is no public interface, so it may be missing."""
    spec = find_spec("streamlit")
    assert spec and spec.origin
    found = Path(spec.origin).parent.glob("static/static/js/mermaid.core.*.js")
    return f"static/js/{next(found, Path('missing.js')).name}"


@cache
def scripts() -> dict[str, Path]:
    """By their path in the package, so that one imports another as it lies on disk."""
    return {path.relative_to(PACKAGE).as_posix(): path for path in _assets("js")}


@cache
def style_sheet() -> str:
    return "".join(path.read_text(encoding="utf-8") for path in _assets("css"))


def _assets(kind: str) -> list[Path]:
    found = [path for folder in ("ui", "workbench") for path in (PACKAGE / folder).rglob(f"*.{kind}")]
    return sorted(found, key=lambda path: path.name)


@cache
def preload_header() -> str:
    """For a page's response. The browser would otherwise learn of these one by one, after Streamlit has started."""
    ours = [f"lab/assets/{name}" for name in scripts() if name.startswith(("workbench/", "ui/shell/"))]
    return ", ".join(f"<{url}>; rel=modulepreload" for url in (*ours, mermaid_url()))


def routes() -> list[Route]:
    return [Route("/assets/{name:path}", _script), Route("/style.css", _style)]


async def _script(asked: Request) -> Response:
    path = scripts().get(asked.path_params["name"])
    return Response(status_code=404) if path is None else _revalidated(asked, path, JAVASCRIPT)


async def _style(asked: Request) -> Response:
    return _revalidated(asked, None, "text/css")


@cache
def _content(script: Path | None) -> tuple[bytes, str]:
    """A script, or the style sheet, and its ETag."""
    body = style_sheet().encode() if script is None else script.read_bytes()
    return body, f'"{zlib.crc32(body):08x}"'


def _revalidated(asked: Request, script: Path | None, kind: str) -> Response:
    body, tag = _content(script)
    headers = {"Cache-Control": "no-cache", "ETag": tag}
    unchanged = tag in asked.headers.get("if-none-match", "")
    return Response(None, 304, headers) if unchanged else Response(body, 200, headers, kind)
