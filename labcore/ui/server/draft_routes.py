"""The drafts' route. It loads the database only when it is first asked."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import cache

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from labcore.runner import libraries


@cache
def _load() -> Callable[[Request], Awaitable[Response]]:
    with libraries.importing():
        from labcore.ui.server.draft_api import answer

    return answer


async def _answer(request: Request) -> Response:
    return await (await asyncio.to_thread(_load))(request)


DRAFT_ROUTES = [Route("/draft", _answer, methods=["POST"])]
