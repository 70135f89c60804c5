"""Simulated runs' views, packed as they are sent: for a browser that waits for one, or that looks ahead."""

import asyncio
import gzip
import json
from concurrent.futures import Future
from contextlib import nullcontext
from typing import NamedTuple

from cachetools import LRUCache

from labcore.content import DEFAULT_LANGUAGE
from labcore.experiments import experiment
from labcore.runner import helper
from labcore.runner.cache import cached_run, is_by_chance
from labcore.runner.processes import helper_for, is_heavy, run_on_builtin
from labcore.runner.request import Request
from labcore.settings import LabSettings
from labcore.trace.run import Run
from labcore.views import long_texts
from labcore.views.pool import folded_texts
from labcore.workbench.knobs import idle_reasons
from labcore.workbench.view import subject_of, view_bytes

BY_PAGE = gzip.compress(b'{"byPage": true}\n')  # only the page can show this run
KEPT_BYTES = 30_000_000  # about 2,000 views
QUEUED_AHEAD = 2
NICEST = 19


class Made(NamedTuple):
    packed: bytes  # gzip of two lines of JSON: what it is about, and the view
    texts: list[str]  # those that the view leaves out, which its server must be able to give


def _pack(request: Request, run: Run) -> Made:
    return Made(BY_PAGE, []) if is_by_chance(run) else pack(request, run)


def pack(request: Request, run: Run, **more: str) -> Made:
    about = {"subject": subject_of(request), "idle": idle_reasons(request.settings, request.language), **more}
    lines = b"\n".join([json.dumps(about).encode(), view_bytes(run, request.language)])
    return Made(gzip.compress(lines, 4), folded_texts(run))


def _make_here(request: Request) -> Made:
    return _pack(request, cached_run(request))


def _make_in_helper(name: str, settings: LabSettings, language: str) -> Made:
    return _pack(Request.on_builtin(name, settings, language), run_on_builtin(name, settings, language))


_begun: dict[Request, Future[Made | None]] = {}


def begin_default_view() -> None:
    """Home's, for a server that has just started. A process's first run also builds the index, whatever it runs."""
    request = Request.on_builtin("supervisor", experiment("supervisor").Settings(), DEFAULT_LANGUAGE)
    if (chosen := helper_for(request)) is not None:
        _begun[request] = chosen.submit(_make_in_helper, *_named(request))


class ServedViews:
    """For one event loop. A view of a visitor's own documents is never kept here."""

    def __init__(self) -> None:
        self._kept: LRUCache[Request, bytes] = LRUCache(KEPT_BYTES, getsizeof=len)
        self._awaited = 0

    async def awaited(self, request: Request) -> bytes:
        if request.archive.own:
            return (await asyncio.to_thread(_make_here, request)).packed
        if packed := self._kept.get(request):
            return packed
        self._awaited += 1
        try:
            return self._keep(request, await self._first_made(request))
        finally:
            self._awaited -= 1

    async def ahead(self, request: Request) -> bytes | None:
        """None when there is no time to spare. It is made in a process that gives way to every other."""
        if request.archive.own:
            return None
        if packed := self._kept.get(request):
            return packed
        if self._awaited or len(helper.SPARE) >= QUEUED_AHEAD or is_heavy(request.settings):
            return None
        helper.SPARE.niceness = NICEST
        made = await _result(helper.SPARE.submit(_make_in_helper, *_named(request)))
        return made and self._keep(request, made)

    async def _first_made(self, request: Request) -> Made:
        """A busy machine starves the spare process, so what it has begun is raced rather than waited for."""
        if request in _begun and (made := await _result(_begun.pop(request))):
            return made
        chosen, begun = helper_for(request), helper.SPARE.under_way(_make_in_helper, *_named(request))
        own = (
            asyncio.to_thread(_make_here, request)
            if chosen is None
            else _result(chosen.submit(_make_in_helper, *_named(request)))
        )
        with nullcontext() if begun or chosen is helper.SPARE else helper.SPARE.paused(_make_in_helper):
            for attempt in asyncio.as_completed([own, *([_result(begun)] if begun else [])]):
                if made := await attempt:
                    return made
        return await asyncio.to_thread(_make_here, request)  # it failed out there, so that it raises here

    def _keep(self, request: Request, made: Made) -> bytes:
        if request not in self._kept:
            for each in made.texts:
                long_texts.keep(each)
            self._kept[request] = made.packed
        return made.packed


def _named(request: Request) -> tuple[str, LabSettings, str]:
    return request.experiment, request.settings, request.language


async def _result(future: Future[Made | None]) -> Made | None:
    return await asyncio.shield(asyncio.wrap_future(future))  # others may be waiting for the same call
