"""What a learner has to hand in, and what they have earned."""

import time
from contextlib import suppress
from html import escape
from zoneinfo import ZoneInfoNotFoundError

import streamlit as st

from labcore.classroom import members
from labcore.classroom.homework import assignments
from labcore.classroom.homework.assignments import possible
from labcore.classroom.homework.marks import Mark, marks
from labcore.content import has
from labcore.store.class_tables import AssignmentRow
from labcore.store.database import StoreUnavailable, database
from labcore.ui.server.access import is_classroom
from labcore.ui.server.learner import device_id
from labcore.ui.session import language, t


def gate_title(gate: str) -> str:
    """The course may have lost the gate since."""
    return t(f"gate.{gate}.title") if has(f"gate.{gate}.title") else gate


def deadline_words(assignment: AssignmentRow) -> str:
    """On the viewer's own clock too, if that differs."""
    told = t(
        "homework.due" if assignment.due >= time.time() else "homework.was_due", when=assignments.deadline(assignment)
    )
    with suppress(ZoneInfoNotFoundError, ValueError, OSError):
        if (own := assignments.deadline(assignment, st.context.timezone))[:16] not in told:
            return f"{told} · {t('homework.your_time', when=own)}"
    return told


def homework_due() -> None:
    if not is_classroom():
        return
    with suppress(StoreUnavailable):  # the page says so already
        if member := members.member(database(), device_id()):
            found = (marks(database(), each, [member])[0] for each in assignments.of_class(database(), member.class_id))
            if cards := "".join(map(_card, sorted(found, key=lambda mark: mark.assignment.due < time.time()))):
                st.html(f'<div class="lab-sections homework-due">{cards}</div>')


def _card(mark: Mark) -> str:
    assignment = mark.assignment
    gates = "".join(
        f'<li><a href="./gates?gate={gate}&amp;lang={language()}" data-page="gates">{escape(gate_title(gate))}</a> · '
        f"{escape(t('homework.worth', points=points))} · {escape(t(f'homework.result.{mark.results[gate]}'))}</li>"
        for gate, points in assignment.points.items()
    )
    note = f"<p>{escape(t('homework.overridden', note=mark.override.note))}</p>" if mark.override else ""
    score = escape(t("homework.score", points=mark.points, possible=possible(assignment)))
    return (
        f'<div class="lab-section"><h3>{escape(assignment.title)} · {score}</h3>'
        f'<p class="lab-soft">{escape(deadline_words(assignment))}</p><ul>{gates}</ul>{note}</div>'
    )
