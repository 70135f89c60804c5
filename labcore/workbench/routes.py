"""What the workbench asks of the server: a run's view, and a long text."""

import gzip
import secrets
from collections.abc import Callable
from functools import lru_cache

from starlette.requests import Request as HttpRequest
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from labcore.address import Address
from labcore.archive.documents import Archive, builtin_archive
from labcore.content import DEFAULT_LANGUAGE
from labcore.experiments import experiments
from labcore.runner.request import Request
from labcore.views import long_texts
from labcore.workbench.served import ServedViews

# Part of a view's address. A view names texts that only this process holds, so no browser may keep one past a restart.
LIFE = secrets.token_hex(4)
CORPUS = "view.corpus"  # the id of the visitor's own documents
AHEAD = "x-lab-ahead"
_NO_STORE = {"Cache-Control": "no-store"}


def view_path(experiment: str) -> str:
    """Relative to the app's root. The query is that of the experiment's page."""
    return f"lab/view/{LIFE}/{experiment}"


def routes(own_archive: Callable[[HttpRequest, str], Archive | None]) -> list[Route]:
    """`own_archive` finds the documents with that id, if they are those of whoever asks."""
    served = ServedViews()

    async def view(asked: HttpRequest) -> Response:
        read = _read(asked.path_params["experiment"], asked.url.query)
        if read is None:
            return Response(status_code=404, headers=_NO_STORE)
        request, corpus = read
        if corpus is not None:
            if (archive := own_archive(asked, corpus)) is None:
                return Response(status_code=410, headers=_NO_STORE)
            request = Request(request.experiment, request.settings, request.language, archive)
        packed = await (served.ahead if AHEAD in asked.headers else served.awaited)(request)
        if packed is None:
            return Response(status_code=204, headers=_NO_STORE)
        headers = _NO_STORE if request.archive.own else {"Cache-Control": "private, max-age=3600"}
        headers = headers | {"X-Content-Type-Options": "nosniff", "Vary": "Accept-Encoding"}
        if "gzip" not in asked.headers.get("accept-encoding", ""):
            return PlainTextResponse(gzip.decompress(packed), headers=headers)
        return PlainTextResponse(packed, headers=headers | {"Content-Encoding": "gzip"})

    return [Route("/view/{life}/{experiment}", view), Route("/text/{key}", _long_text)]


@lru_cache(maxsize=512)
def _read(name: str, query: str) -> tuple[Request, str | None] | None:
    """A setting that cannot be read keeps its default, as on the page, which says so."""
    if name not in experiments():
        return None
    address = Address.of_url(f"?{query}")
    language = address.language or DEFAULT_LANGUAGE
    settings, _ = experiments()[name].Settings.parse(address.settings, language)
    return Request(name, settings, language, builtin_archive(language)), address.extras.get(CORPUS)


async def _long_text(asked: HttpRequest) -> Response:
    text = long_texts.fetch(asked.path_params["key"])
    if text is None:
        return Response(status_code=404)
    headers = {"Cache-Control": "private, max-age=86400", "X-Content-Type-Options": "nosniff"}
    return PlainTextResponse(text, headers=headers)
