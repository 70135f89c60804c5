"""The class's routes. They exist only in classroom mode, and load the database only then."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from labcore.ui.server.access import is_classroom


async def _answer(request: Request) -> Response:
    if not is_classroom():
        return Response(status_code=404)
    from labcore.ui.server.class_api import answer

    return await answer(request)


CLASS_ROUTES = [Route("/class/{action}", _answer, methods=["GET", "POST"])]
