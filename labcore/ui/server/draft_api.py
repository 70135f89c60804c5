"""Saves an editor's draft, or says what is stored. The cookie says whose it is."""

import asyncio

from pydantic import BaseModel, Field, ValidationError
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response

from labcore.classroom.devices import device_of
from labcore.store.drafts import NAME, Edit
from labcore.store.outages import StoreUnavailable
from labcore.ui.server.access import is_classroom, is_direct, is_open_to_others
from labcore.ui.server.cookies import VISITOR_COOKIE
from labcore.ui.server.learner import LOCAL, is_same_person, progress_at

LARGEST_BODY = 2_000_000  # bytes: the longest script that runs, and its history
_HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}


class Order(BaseModel):
    name: str = Field(pattern=NAME)
    owner: str = Field(max_length=20)  # the mark of the tab in which it was typed
    token: str = Field("", max_length=64)  # in place of the cookie, where that is blocked
    edit: Edit | None = None


async def answer(request: Request) -> Response:
    # Another site's form cannot set a header, and its script would need a preflight, which is never granted.
    if "x-lab-draft" not in request.headers or request.headers.get("sec-fetch-site", "same-origin") != "same-origin":
        return _refuse(403)
    body, size = b"", 0
    try:
        async for piece in request.stream():  # to its end, or the browser would not hear the refusal
            if (size := size + len(piece)) <= LARGEST_BODY:
                body += piece
        if size > LARGEST_BODY:
            return _refuse(413)
        order = Order.model_validate_json(body)
        browser = _browser(request, order)
        return await asyncio.to_thread(_carry_out, order, browser) if browser else _refuse(403)
    except (ValidationError, ClientDisconnect):
        return _refuse(400)
    except StoreUnavailable:
        return _refuse(503)


def _browser(request: Request, order: Order) -> str | None:
    page, peer = request.headers.get("Origin", ""), request.client.host if request.client else ""
    if is_direct(page, request.headers, peer) and not is_classroom() and not is_open_to_others():
        return LOCAL
    token = order.token or request.cookies.get(VISITOR_COOKIE)
    return device_of(token) if token else None


def _carry_out(order: Order, browser: str) -> Response:
    own, _ = progress_at(browser)
    if not is_same_person(order.owner, own.learner, browser):
        return _refuse(409)
    stored = own.save_draft(order.name, order.edit) if order.edit else own.draft(order.name)
    return JSONResponse({"stored": stored.model_dump(), "onDisk": not own.unsaved}, headers=_HEADERS)


def _refuse(status: int) -> Response:
    """The editor has the words for each."""
    return Response(status_code=status, headers=_HEADERS)
