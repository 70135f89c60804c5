"""The Homework tab: setting an assignment, its marks, and their files."""

import time
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

import streamlit as st

from labcore.classroom import classes, members
from labcore.classroom.answers import in_words
from labcore.classroom.homework import assignments, gradebooks, rosters
from labcore.classroom.homework.assignments import possible
from labcore.classroom.homework.marks import Mark, marks, override
from labcore.classroom.inputs import read_points
from labcore.gates import catalog
from labcore.gates.screening import doubts_of
from labcore.store.class_tables import AssignmentRow, ClassRow
from labcore.store.database import database
from labcore.ui import session
from labcore.ui.features.classroom.due import deadline_words, gate_title
from labcore.ui.features.classroom.entrance import acting
from labcore.ui.features.classroom.marks import download_link
from labcore.ui.session import language, t
from labcore.ui.widgets.markup import as_text, table


@dataclass
class _NewAssignment:
    """A form sets one assignment, however often it is sent."""

    id: str = field(default_factory=classes.new_id)
    last: str = ""


@cache
def _zones() -> list[str]:
    return sorted(available_timezones() | {"UTC"})


def homework_tab(room: ClassRow) -> None:
    existing = {each.id: each for each in assignments.of_class(database(), room.id)}
    new = session.state(_NewAssignment)
    if new.id in existing:
        new.last, new.id = new.id, classes.new_id()
    with st.container(key=f"homework-new-{new.id}"), st.expander(t("homework.set"), expanded=not existing):
        _form(room, new.id, None)
    if not existing:
        return
    with st.container(horizontal=True, vertical_alignment="bottom"):
        titles = {key: each.title for key, each in existing.items()}
        first = list(titles).index(new.last) if new.last in titles else len(titles) - 1
        label, key = t("homework.assignment"), f"class_assignment_{new.id}"
        assignment = existing[st.selectbox(label, titles, first, format_func=titles.__getitem__, key=key, width=360)]
        st.button(t("homework.refresh"), icon=":material/refresh:")
        st.caption(as_text(deadline_words(assignment)))
    found = marks(database(), assignment, members.roster(database(), room.id))
    _table(assignment, found)
    left, right = st.columns(2, gap="large")
    with left:
        _one_mark(assignment, found)
    with right:
        _files(assignment, found)
    with st.expander(t("homework.change")):
        _form(room, assignment.id, assignment)
        with st.popover(t("homework.withdraw")):
            st.markdown(t("homework.withdraw_help"))
            if st.button(t("homework.withdraw_now"), key=f"class_withdraw_{assignment.id}"):
                with acting():
                    assignments.withdraw(database(), room.id, assignment.id)


def _form(room: ClassRow, assignment_id: str, held: AssignmentRow | None) -> None:
    zone = held.zone if held else st.context.timezone if st.context.timezone in _zones() else "UTC"
    next_week = (datetime.now(ZoneInfo(zone)) + timedelta(days=7)).replace(hour=23, minute=59, second=0, microsecond=0)
    due = datetime.fromtimestamp(held.due, ZoneInfo(zone)) if held else next_week
    # No form, which would lose what is typed in it when another tab or language is chosen.
    version = hash((held.title, held.due, held.zone, *held.points.items())) if held else 0

    def kept(name: str) -> dict[str, Any]:
        return {"key": f"class_{name}_{assignment_id}_{version}", "persist_state": "session"}

    with st.container(horizontal=True, vertical_alignment="bottom"):
        about = t("homework.title_help")
        title = st.text_input(t("homework.title"), held.title if held else "", help=about, **kept("title"))
        day = st.date_input(t("homework.day"), due.date(), format="YYYY-MM-DD", width=150, **kept("day"))
        hour = st.time_input(t("homework.hour"), due.time(), step=60, width=130, **kept("hour"))
        zone = st.selectbox(t("homework.zone"), _zones(), _zones().index(zone), width=260, **kept("zone"))
    st.caption(t("homework.points_help"))
    with st.container(horizontal=True, vertical_alignment="bottom"):
        given = {gate: _written(worth) for gate, worth in held.points.items()} if held else {}
        typed = {
            gate: st.text_input(gate_title(gate), given.get(gate, ""), width=230, **kept(f"points_{gate}"))
            for gate in catalog()
        }
    if st.button(t("homework.save" if held else "homework.set_now"), f"class_save_{assignment_id}", type="primary"):
        deadline = datetime.combine(day, hour).replace(second=59)  # the minute that is shown still counts
        if held is None and deadline.replace(tzinfo=ZoneInfo(zone)).timestamp() < time.time():
            st.error(t("homework.past"))
            return
        with acting():
            points = {gate: read_points(each) for gate, each in typed.items()}
            assignments.save(database(), room.id, assignment_id, title, points, deadline, zone)


def _written(points: float) -> str:
    return f"{points:g}".replace(".", t("language.decimal"))


def _table(assignment: AssignmentRow, found: list[Mark]) -> None:
    if waiting := sum(mark.awaits_review for mark in found):
        st.warning(t("homework.to_review", count=waiting))
    header = [t("classroom.board.learner"), *map(gate_title, assignment.points), t("homework.mark"), t("homework.note")]
    rows = (
        [
            mark.member.name,
            *(t(f"homework.result.{result}") for result in mark.results.values()),
            t("homework.score", points=mark.points, possible=possible(assignment)),
            mark.override.note if mark.override else "",
        ]
        for mark in found
    )
    with st.container(key="homework-marks"):
        table(header, rows)


def _one_mark(assignment: AssignmentRow, found: list[Mark]) -> None:
    st.subheader(t("homework.review"), anchor=False)
    by_member = {mark.member.id: mark for mark in found}
    names = {key: mark.member.name for key, mark in by_member.items()}
    label, prompt = t("classroom.board.learner"), t("classroom.board.choose")
    chosen = st.selectbox(label, names, None, format_func=names.__getitem__, placeholder=prompt, key="class_marked")
    if (mark := by_member.get(chosen or "")) is None:
        return
    for gate, attempt in mark.answers.items():
        result = mark.results[gate]
        with st.expander(
            as_text(f"{gate_title(gate)} · {t(f'homework.result.{result}')}"), expanded=result == "review"
        ):
            for doubt in doubts_of(gate, attempt.answer)[:10]:
                st.text(t("homework.doubt", line=str(doubt.line), what=doubt.what))
            st.code(in_words(gate, attempt.seed, attempt.answer, language()), None, line_numbers=True, wrap_lines=True)
    with st.form(f"override-{assignment.id}-{mark.member.id}", border=False):
        points = st.text_input(t("homework.mark"), _written(mark.points), width=160, required=True)
        note = st.text_input(t("homework.note_label"), mark.override.note if mark.override else "")
        with st.container(horizontal=True):
            given = st.form_submit_button(t("homework.override"))
            restored = mark.override is not None and st.form_submit_button(t("homework.restore"))
        if given or restored:
            with acting():
                override(database(), assignment, mark.member.id, read_points(points) if given else None, note)


def _files(assignment: AssignmentRow, found: list[Mark]) -> None:
    st.subheader(t("homework.files"), anchor=False)
    roster = rosters.stored(database(), assignment.class_id)
    columns = {
        column: f"{system.title()}: {column}" for system, each in gradebooks.ID_COLUMNS.items() for column in each
    }
    first = next((at for at, column in enumerate(columns) if any(column in student.ids for student in roster)), 0)
    column = st.selectbox(t("homework.gradebook"), columns, first, format_func=columns.__getitem__)
    zeros = st.checkbox(t("homework.zeros"), key="class_homework_zeros")
    known, left_out = gradebooks.identify(found, roster, column)
    if not roster:
        st.caption(t("homework.no_roster"))
    if rows := gradebooks.to_export(known, zeros=zeros):
        label = t("homework.csv", system=columns[column].partition(":")[0], count=len(rows))
        st.html(download_link("homework.csv", label, assignment=assignment.id, id=column, zeros=int(zeros)))
    st.html(download_link("homework.xlsx", t("homework.workbook"), assignment=assignment.id))
    if left_out:
        st.warning(f"{t('classroom.export.left_out', count=len(left_out))} {t('homework.mend_ids')}")
        header = [t("classroom.board.learner"), t("classroom.export.why.label")]
        table(header, [(mark.member.name, t(f"classroom.export.why.{why}")) for mark, why in left_out])
