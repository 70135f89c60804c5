"""What the server offers besides pages: the workbench's files, and long texts on demand."""

import gc
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import FileResponse, PlainTextResponse, Response
from starlette.routing import Route

from labcore.ui import batching
from labcore.ui.classroom_routes import CLASS_ROUTES
from labcore.ui.cookies import VisitorCookie
from labcore.views import long_texts

ASSETS = Path(__file__).parent / "assets"
JAVASCRIPT = "text/javascript"  # stated, because Windows's registry may call it text/plain


def _package_folder(name: str) -> Path:
    spec = find_spec(name)
    assert spec and spec.origin
    return Path(spec.origin).parent


@cache
def library_urls() -> dict[str, str]:
    """Relative to the app's root. Streamlit's copy of Mermaid is no public interface, so it may be missing."""
    mermaid = next((_package_folder("streamlit") / "static/static/js").glob("mermaid.core.*.js"), Path("missing.js"))
    return {"mermaid": f"static/js/{mermaid.name}", "plotly": f"lab/plotly/{version('plotly')}.js"}


async def _asset(request: Request) -> Response:
    path = next((path for path in ASSETS.glob("*.js") if path.name == request.path_params["name"]), None)
    if path is None:
        return Response(status_code=404)
    return FileResponse(path, media_type=JAVASCRIPT, headers={"Cache-Control": "no-cache"})


@cache
def style_sheet() -> str:
    return "".join(path.read_text(encoding="utf-8") for path in sorted(ASSETS.glob("*.css")))


async def _style(request: Request) -> Response:
    return Response(style_sheet(), media_type="text/css", headers={"Cache-Control": "no-cache"})


async def _plotly(request: Request) -> Response:
    path = _package_folder("plotly") / "package_data/plotly.min.js"
    headers = {"Cache-Control": "max-age=31536000, immutable"}
    if request.url.hostname in ("127.0.0.1", "localhost"):
        headers["Content-Encoding"] = "identity"  # on one machine, compressing 5 MB takes longer than sending it
    return FileResponse(path, media_type=JAVASCRIPT, headers=headers)


async def _long_text(request: Request) -> Response:
    text = long_texts.fetch(request.path_params["key"])
    if text is None:
        return Response(status_code=404)
    return PlainTextResponse(
        text, headers={"Cache-Control": "private, max-age=86400", "X-Content-Type-Options": "nosniff"}
    )


MIDDLEWARE = [Middleware(VisitorCookie)]
ROUTES = [
    Route("/lab/assets/{name}", _asset),
    Route("/lab/style.css", _style),
    Route("/lab/plotly/{version}.js", _plotly),
    Route("/lab/text/{key}", _long_text),
    *CLASS_ROUTES,
]


@asynccontextmanager
async def lifespan(app: Any) -> AsyncIterator[None]:
    batching.install()
    threading.Thread(target=_warm_up, name="warm-up", daemon=True).start()
    yield


warm = threading.Event()


def _warm_up() -> None:
    """Imports LangGraph while the browser is still loading. Pages wait, since two threads importing can deadlock."""
    gc.disable()  # imports make only objects that last, and each collection would walk them all again
    try:
        import labcore.experiments.supervisor
        import labcore.runner.cache  # noqa: F401
    finally:
        gc.freeze()
        gc.enable()
        warm.set()
