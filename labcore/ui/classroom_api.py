"""What the class bar asks of the server, and the exports. The cookie says who asks; nothing in a URL can."""

import asyncio
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from pydantic import BaseModel, Field, ValidationError
from sqlalchemy.exc import SQLAlchemyError
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response

from labcore.classroom import classes, feed, instructors, members, polls, sheets
from labcore.classroom.devices import device_of
from labcore.classroom.inputs import Refused
from labcore.classroom.places import PERSONAL, PRIVATE_PAGES, Place
from labcore.content import DEFAULT_LANGUAGE, languages, section
from labcore.store.database import StoreUnavailable, database
from labcore.ui.cookies import VISITOR_COOKIE

PATIENCE = 8  # seconds that a learner's request waits for news; Ctrl+C waits for it too
LARGEST_BODY = 64_000
_HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
_STATUS = {"not_allowed": 403, "bad_request": 400, "unavailable": 503}
_feed = lru_cache(maxsize=1)(feed.Feed)


class Order(BaseModel):
    poll: str = Field("", pattern=r"^[0-9a-f]{0,32}$")
    option: int = -1
    place: Place | None = None


# What an instructor may do, given their class's id, the order and their language.
_COMMANDS: dict[str, Callable[[str, Order, str], object]] = {
    "lead": lambda room, order, _: classes.lead(database(), room, order.place),
    "move": lambda room, order, _: classes.move(database(), room, order.place) if order.place else None,
    "stop": lambda room, order, _: classes.stop_leading(database(), room),
    "settle": lambda room, order, language: polls.settle(database(), room, order.poll, language),
    "mark": lambda room, order, _: polls.mark_outcome(database(), room, order.poll, order.option),
    "put_away": lambda room, order, _: polls.put_away(database(), room),
}


async def answer(request: Request) -> Response:
    action, device = request.path_params["action"], device_of(request.cookies.get(VISITOR_COOKIE, ""))
    language = request.query_params.get("lang", "")
    language = language if language in languages() else DEFAULT_LANGUAGE
    try:
        if request.method == "POST":
            told = await asyncio.to_thread(_carry_out, action, await _order(request), device, language)
        elif action == "state":
            told = await _state(device, language, request.query_params.get("seen", ""))
        elif action == "words":
            told = {"words": section("classroom.bar", language), "private": PRIVATE_PAGES, "personal": PERSONAL}
        else:
            return await asyncio.to_thread(_export, action, device, language, request.query_params.get("id", ""))
        return JSONResponse(told, headers=_HEADERS)
    except Refused as refusal:
        return _refuse(refusal, language)
    except (SQLAlchemyError, StoreUnavailable):
        return _refuse(Refused("unavailable"), language)


def _refuse(refusal: Refused, language: str) -> Response:
    return JSONResponse({"refused": refusal.words(language)}, _STATUS.get(refusal.reason, 409), _HEADERS)


async def _order(request: Request) -> Order:
    # Another site's form cannot set a header, and its script would need a preflight, which is never granted.
    if "x-lab-class" not in request.headers or request.headers.get("sec-fetch-site", "same-origin") != "same-origin":
        raise Refused("not_allowed")
    body = b""
    try:
        async for piece in request.stream():
            if len(body := body + piece) > LARGEST_BODY:
                raise Refused("bad_request")
        return Order.model_validate_json(body)
    except (ValidationError, ClientDisconnect) as error:
        raise Refused("bad_request") from error


async def _state(device: str, language: str, seen: str) -> dict[str, Any]:
    seat = await asyncio.to_thread(members.seat, database(), device)
    if seat is None:
        return await asyncio.to_thread(_instructor_state, device, language)
    class_id, _, revision = seen.partition(".")
    known = int(revision) if class_id == seat.class_id and revision.isdecimal() and len(revision) < 12 else -1
    return await _feed(database()).for_learner(seat, language, known, PATIENCE) or {"role": "visitor"}


def _instructor_state(device: str, language: str) -> dict[str, Any]:
    teacher = instructors.instructor(database(), device)
    if teacher is None:
        return {"role": "visitor"}
    return feed.for_instructor(database(), teacher.class_id or "", language) or {"role": "idle"}


def _class_taught(device: str) -> str:
    teacher = instructors.instructor(database(), device)
    if teacher is None or teacher.class_id is None:
        raise Refused("not_allowed")
    return teacher.class_id


def _carry_out(action: str, order: Order, device: str, language: str) -> dict[str, Any]:
    if action == "vote" and (seat := members.seat(database(), device)):
        polls.vote(database(), seat, order.poll, order.option)
        return {}
    class_id = _class_taught(device)
    if action not in _COMMANDS:
        raise Refused("bad_request")
    _COMMANDS[action](class_id, order, language)
    return _instructor_state(device, language)


def _export(name: str, device: str, language: str, id_column: str) -> Response:
    room = classes.find_class(database(), _class_taught(device))
    if room is None or name not in ("learners.csv", "attempts.csv", "canvas.csv"):
        raise Refused("bad_request")
    if name == "canvas.csv":
        column = id_column if id_column in sheets.CANVAS_IDS else sheets.CANVAS_IDS[-1]
        sheet = sheets.for_canvas(database(), room, language, column)
    else:
        sheet = (sheets.by_learner if name == "learners.csv" else sheets.by_attempt)(database(), room)
    saved_as = {"Content-Disposition": f'attachment; filename="class-{room.code}-{name}"'}
    return Response(sheet, media_type="text/csv", headers=_HEADERS | saved_as)
