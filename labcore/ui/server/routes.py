"""What the server offers besides pages, and how it starts.

This module imports little, so that the server listens at once, and the lab loads while the browser loads Streamlit.
"""

import asyncio
import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache
from typing import Any

from starlette.middleware import Middleware
from starlette.routing import Mount, Router
from starlette.types import Receive, Scope, Send

from labcore.interrupts import end_process, on_interrupt
from labcore.runner import helper, libraries
from labcore.ui.server.access import is_classroom
from labcore.ui.server.cookies import PageHeaders
from labcore.ui.server.own_address import base_path
from labcore.workbench import files

started = threading.Event()  # pages wait for it, since two threads that import the same packages can deadlock


def routes() -> list[Mount]:
    # Streamlit puts the base path before its own routes only.
    return [Mount(f"{base_path()}/lab", routes=[*files.routes(), Mount("", _once_started)])]


async def _once_started(scope: Scope, receive: Receive, send: Send) -> None:
    if not started.is_set():
        await asyncio.to_thread(started.wait)
    await _other_routes()(scope, receive, send)


@cache
def _other_routes() -> Router:
    from labcore.ui.server.class_routes import CLASS_ROUTES
    from labcore.ui.server.draft_routes import DRAFT_ROUTES
    from labcore.ui.server.own_corpus import archive_of
    from labcore.workbench import routes as workbench

    return Router([*workbench.routes(archive_of), *CLASS_ROUTES, *DRAFT_ROUTES])


def middleware() -> list[Middleware]:
    return [Middleware(PageHeaders, path=base_path() or "/")]


@asynccontextmanager
async def lifespan(app: Any) -> AsyncIterator[None]:
    for each in (helper.LIGHT, helper.HEAVY) if is_classroom() else (helper.SPARE,):
        each.start()
    threading.Thread(target=_start, name="start", daemon=True).start()
    with on_interrupt(end_process):  # uvicorn's own waits for every open request, and a second press is a traceback
        yield


def _start() -> None:
    try:
        with libraries.importing():
            from labcore.content import DEFAULT_LANGUAGE, catalog
            from labcore.sandbox import audience
            from labcore.workbench.served import begin_default_view

            audience.begin_serving()
            begin_default_view()
            _other_routes()
            catalog(DEFAULT_LANGUAGE)
    finally:
        started.set()
    if is_classroom():
        libraries.load()
