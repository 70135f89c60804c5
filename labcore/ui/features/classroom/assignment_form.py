"""Setting an assignment, or changing it. What is typed is a draft until the button is pressed."""

import time
from datetime import datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

import streamlit as st

from labcore.classroom.homework import assignments
from labcore.classroom.inputs import Refused, read_points
from labcore.gates import catalog
from labcore.store.class_tables import AssignmentRow, ClassRow
from labcore.store.database import database
from labcore.store.drafts import Fields
from labcore.ui.features.classroom.due import gate_title
from labcore.ui.features.classroom.entrance import acting
from labcore.ui.session import t
from labcore.ui.widgets.editor import Draft, Field, Judged, fields, offer


def assignment_form(room: ClassRow, assignment_id: str, held: AssignmentRow | None) -> None:
    draft = Draft(f"homework:{held.id if held else room.id}", {"form": _start(held)})
    title = Field(["form", "title"], t("homework.title"), placeholder=t("homework.title_help"))
    day = Field(["form", "day"], t("homework.day"), 160, "date")
    hour = Field(["form", "hour"], t("homework.hour"), 140, "time")
    zone = Field(["form", "zone"], t("homework.zone"), 260, options=_zones())
    worth = {gate: Field(["form", "points", gate], gate_title(gate), 230) for gate in catalog()}
    fields(draft, [title, day, hour, zone], key=f"homework-when-{assignment_id}-{bool(held)}")
    st.caption(t("homework.points_help"))
    fields(draft, list(worth.values()), key=f"homework-points-{assignment_id}-{bool(held)}")
    key = f"class_{'change' if held else 'set'}_{assignment_id}"
    draft.bar(presses=[key], judged=Judged(["form"], draft.start["form"], t("homework.unsent")))
    if st.button(t("homework.save" if held else "homework.set_now"), key, type="primary"):
        with acting():
            place = draft.text(zone.path)
            deadline = _deadline(draft.text(day.path), draft.text(hour.path), place)
            if held is None and deadline.timestamp() < time.time():
                raise Refused("past_deadline")
            points = {gate: read_points(draft.text(box.path)) for gate, box in worth.items()}
            assignments.save(database(), room.id, assignment_id, draft.text(title.path), points, deadline, place)
            offer(draft.name, {"form": {}})


def written_points(points: float) -> str:
    return f"{points:g}".replace(".", t("language.decimal"))


@cache
def _zones() -> list[str]:
    return sorted(available_timezones() | {"UTC"})


def _start(held: AssignmentRow | None) -> Fields:
    zone = held.zone if held else st.context.timezone if st.context.timezone in _zones() else "UTC"
    next_week = (datetime.now(ZoneInfo(zone)) + timedelta(days=7)).replace(hour=23, minute=59)
    due = datetime.fromtimestamp(held.due, ZoneInfo(zone)) if held else next_week
    points = {gate: written_points(worth) for gate, worth in held.points.items()} if held else {}
    title = held.title if held else ""
    return {"title": title, "day": f"{due:%Y-%m-%d}", "hour": f"{due:%H:%M}", "zone": zone, "points": points}


def _deadline(day: str, hour: str, zone: str) -> datetime:
    try:
        # The minute that is shown still counts.
        return datetime.fromisoformat(f"{day}T{hour}").replace(second=59, tzinfo=ZoneInfo(zone))
    except (ValueError, KeyError) as error:
        raise Refused("deadline") from error
