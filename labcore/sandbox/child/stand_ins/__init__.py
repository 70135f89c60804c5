"""Lets a tutorial run unchanged with no key, network or notebook. A stand-in leaves a note when it is used."""

import site
from functools import partialmethod
from pathlib import Path
from types import ModuleType
from typing import Any

import httpx
import langsmith

from labcore import script_api
from labcore.archive.documents import Archive
from labcore.sandbox.child.channel import Channel
from labcore.sandbox.child.stand_ins import documents, hub, imports, ipython, keys, models, web
from labcore.sandbox.request import Request
from labcore.sandbox.sources import cell_starts


def preload() -> None:
    import labcore.archive.tools
    import labcore.models.simulated  # noqa: F401

    langsmith.configure(enabled=False)  # tutorials switch it on, and it would wait for the network
    site.setquit()  # `exit()` and `quit()`, which Python leaves out when it starts with -S
    site.sethelper()


def install(request: Request, channel: Channel, main: ModuleType, scratch: Path) -> None:
    script_api.language = request.language
    if request.corpus:
        script_api.uploaded = Archive(**dict(request.corpus), own=True)
    if not request.grant:
        _connect_once()
    keys.install(request, channel)
    ipython.install(channel, main, is_notebook=bool(cell_starts(request.source)))
    providers = models.Providers(request.grant, channel)
    others = web.STAND_INS | documents.STAND_INS | hub.STAND_INS
    imports.install(providers, others, channel, scratch, request.all_code())


def _connect_once() -> None:
    """LangGraph's client tries six times over eight seconds, for each cell that needs its server."""

    def build(transport: Any, original: Any, *arguments: Any, **options: Any) -> None:
        original(transport, *arguments, **options | {"retries": 0})

    for kind in (httpx.HTTPTransport, httpx.AsyncHTTPTransport):
        setattr(kind, "__init__", partialmethod(build, kind.__init__))  # noqa: B010
