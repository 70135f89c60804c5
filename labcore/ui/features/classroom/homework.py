"""The Homework tab: the assignments, their marks, and the marks' files."""

from dataclasses import dataclass, field

import streamlit as st

from labcore.classroom import classes, members
from labcore.classroom.answers import in_words
from labcore.classroom.homework import assignments, gradebooks, rosters
from labcore.classroom.homework.assignments import possible
from labcore.classroom.homework.marks import Mark, marks, override
from labcore.classroom.inputs import read_points
from labcore.gates.screening import doubts_of
from labcore.store.class_tables import AssignmentRow, ClassRow
from labcore.store.database import database
from labcore.ui import session
from labcore.ui.features.classroom.assignment_form import assignment_form, written_points
from labcore.ui.features.classroom.due import deadline_words, gate_title
from labcore.ui.features.classroom.entrance import acting
from labcore.ui.features.classroom.marks import download_link
from labcore.ui.session import language, t
from labcore.ui.widgets.controls import labelled
from labcore.ui.widgets.markup import as_text, table


@dataclass
class _NewAssignment:
    """A form sets one assignment, however often it is sent."""

    id: str = field(default_factory=classes.new_id)
    last: str = ""


def homework_tab(room: ClassRow) -> None:
    existing = {each.id: each for each in assignments.of_class(database(), room.id)}
    new = session.state(_NewAssignment)
    if new.id in existing:
        new.last, new.id = new.id, classes.new_id()
    with st.container(key=f"homework-new-{new.id}"), st.expander(t("homework.set"), expanded=not existing):
        assignment_form(room, new.id, None)
    if not existing:
        return
    with st.container(horizontal=True, vertical_alignment="bottom"):
        titles = {key: each.title for key, each in existing.items()}
        first = list(titles).index(new.last) if new.last in titles else len(titles) - 1
        menu = labelled(f"class_assignment_{new.id}", titles)
        assignment = existing[st.selectbox(t("homework.assignment"), index=first, width=360, **menu)]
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
        assignment_form(room, assignment.id, assignment)
        with st.popover(t("homework.withdraw")):
            st.markdown(t("homework.withdraw_help"))
            if st.button(t("homework.withdraw_now"), key=f"class_withdraw_{assignment.id}"):
                with acting():
                    assignments.withdraw(database(), room.id, assignment.id)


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
        points = st.text_input(t("homework.mark"), written_points(mark.points), width=160, required=True)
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
