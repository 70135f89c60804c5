"""The class's routes. They exist only in classroom mode, and load the database only then."""

from importlib import import_module

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from labcore.ui.access import is_classroom


async def _answer(request: Request) -> Response:
    if not is_classroom():
        return Response(status_code=404)
    return await import_module("labcore.ui.classroom_api").answer(request)


CLASS_ROUTES = [Route("/lab/class/{action}", _answer, methods=["GET", "POST"])]
