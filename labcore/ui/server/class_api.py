"""What the class bar asks of the server, and the exports. The cookie says who asks; nothing in a URL can."""

import asyncio
import os
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from pydantic import BaseModel, Field, ValidationError
from starlette.datastructures import QueryParams
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, PlainTextResponse, Response

from labcore.classroom import classes, feed, instructors, members, polls, removals
from labcore.classroom.devices import device_of
from labcore.classroom.inputs import Refused
from labcore.classroom.places import PRIVATE_PAGES, Place
from labcore.content import DEFAULT_LANGUAGE, languages, section, text
from labcore.store.database import StoreUnavailable, database
from labcore.ui.server.class_exports import MEDIA, export
from labcore.ui.server.cookies import VISITOR_COOKIE
from labcore.ui.server.outage import public_words

PATIENCE = 8  # seconds that a learner's request waits for news
LARGEST_BODY = 64_000
_HEADERS = {"Cache-Control": "no-store", "X-Content-Type-Options": "nosniff"}
_STATUS = {"not_allowed": 403, "bad_request": 400}
_feed = lru_cache(maxsize=1)(feed.Feed)


class Order(BaseModel):
    poll: str = Field("", pattern=r"^[0-9a-f]{0,32}$")
    option: int = -1
    place: Place | None = None
    step: str = ""
    on_path: bool = False
    question: str = ""
    options: list[str] = []


def _ask(room: str, order: Order, _: str) -> object:
    if order.step:
        return polls.ask_step(database(), room, order.step, on_path=order.on_path or "LAB_CORPUS" in os.environ)
    return polls.ask_own(database(), room, order.question, order.options, order.place)


# What an instructor may do, given their class's id, the order and their language.
_COMMANDS: dict[str, Callable[[str, Order, str], object]] = {
    "lead": lambda room, order, _: classes.lead(database(), room, order.place),
    "move": lambda room, order, _: classes.move(database(), room, order.place) if order.place else None,
    "stop": lambda room, order, _: classes.stop_leading(database(), room),
    "ask": _ask,
    "reopen": lambda room, order, _: polls.reopen(database(), room, order.poll),
    "settle": lambda room, order, language: polls.settle(database(), room, order.poll, language),
    "mark": lambda room, order, _: polls.mark_outcome(database(), room, order.poll, order.option),
    "put_away": lambda room, order, _: polls.put_away(database(), room, order.poll),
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
            told = {"words": section("classroom.bar", language), "private": PRIVATE_PAGES}
        elif action == "questions":
            told = await asyncio.to_thread(_questions, device, language)
        else:
            return await asyncio.to_thread(_export, action, device, request.query_params, language)
        return JSONResponse(told, headers=_HEADERS)
    except Refused as refusal:
        return _refuse(action, refusal.words(language), _STATUS.get(refusal.reason, 409))
    except StoreUnavailable as failure:
        outcome = "store.outcome.not_done" if request.method == "POST" else "store.tell"
        return _refuse(action, f"{public_words(failure, language)} {text(outcome, language)}", 503)


def _refuse(action: str, words: str, status: int) -> Response:
    if "." in action:  # a person reads it, in place of the file
        return PlainTextResponse(words, status, _HEADERS)
    return JSONResponse({"refused": words}, status, _HEADERS)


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
        removed = removals.notice(database(), device)
        return {"role": "visitor"} | ({"removed": removed} if removed else {})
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
    if action == "dismiss":
        removals.dismiss(database(), device)
        return _instructor_state(device, language)
    class_id = _class_taught(device)
    if action not in _COMMANDS:
        raise Refused("bad_request")
    _COMMANDS[action](class_id, order, language)
    return _instructor_state(device, language)


def _questions(device: str, language: str) -> dict[str, Any]:
    asked = (poll for poll, _ in polls.history(database(), _class_taught(device)))
    unsettled = [poll for poll in asked if poll.outcome is None and not poll.shown]
    return {
        "steps": [*polls.questions_of_the_path(language).items()],
        "earlier": [{"id": poll.id, "question": polls.plain_question(poll, language)} for poll in unsettled[:5]],
    }


def _export(name: str, device: str, query: QueryParams, language: str) -> Response:
    if (room := classes.find_class(database(), _class_taught(device))) is None:
        raise Refused("bad_request")
    file, name = export(name, room, query, language)
    saved_as = {"Content-Disposition": f'attachment; filename="class-{room.code}-{name}"'}
    return Response(file, media_type=MEDIA[name.rpartition(".")[2]], headers=_HEADERS | saved_as)
