"""The Roster tab: the gradebook's students, and who on it each learner is."""

from dataclasses import dataclass
from difflib import SequenceMatcher

import streamlit as st

from labcore.classroom import members
from labcore.classroom.homework import rosters
from labcore.classroom.homework.roster_files import LARGEST_FILE, Student, read_students
from labcore.classroom.student_ids import set_student_id
from labcore.store.class_tables import ClassRow, MemberRow
from labcore.store.database import database
from labcore.ui import session
from labcore.ui.features.classroom.entrance import acting, student_id_form
from labcore.ui.session import t
from labcore.ui.widgets.markup import table


@dataclass
class _Uploads:
    taken: int = 0  # a file that was taken in leaves the box


def roster_tab(room: ClassRow) -> None:
    uploads = session.state(_Uploads)
    key, megabytes = f"class_roster_{room.id}_{uploads.taken}", LARGEST_FILE // 10**6
    if upload := st.file_uploader(t("homework.roster.upload"), key=key, max_upload_size=megabytes, width=700):
        with acting():
            rosters.store(database(), room.id, read_students(upload.getvalue()))
            uploads.taken += 1
    students, joined = rosters.stored(database(), room.id), members.roster(database(), room.id)
    matched = rosters.matched(joined, students)
    absent = [student for student in students if student not in matched.values()]
    st.caption(t("homework.roster.counts", students=len(students), matched=len(matched), joined=len(joined)))
    left, right = st.columns([3, 2], gap="large")
    with left:
        header = [t("classroom.board.learner"), t("classroom.student_id.label"), t("homework.roster.listed")]
        rows = [(each.name, each.student_id or "—", _shown(matched.get(each.id))) for each in joined]
        table(header, [*rows, *((t("homework.roster.absent"), "", _shown(student)) for student in absent)])
    with right:
        _correct(joined, absent)
        if students and st.button(t("homework.roster.forget"), type="tertiary"):
            with acting():
                rosters.store(database(), room.id, [])


def _shown(student: Student | None) -> str:
    return f"{student.name} ({', '.join(student.ids.values())})" if student else "—"


def _correct(joined: list[MemberRow], absent: list[Student]) -> None:
    by_id = {member.id: member for member in joined}
    names = {key: member.name for key, member in by_id.items()}
    label, prompt = t("classroom.export.mend"), t("classroom.board.choose")
    chosen = st.selectbox(label, names, None, format_func=names.__getitem__, placeholder=prompt, key="class_listed")
    if (member := by_id.get(chosen or "")) is None:
        return

    def likeness(student: Student) -> float:
        first, second = (sorted(name.casefold().replace(",", " ").split()) for name in (student.name, member.name))
        return SequenceMatcher(None, " ".join(first), " ".join(second)).ratio()

    if likeliest := {_shown(student): student for student in sorted(absent, key=likeness, reverse=True)}:
        student = likeliest[st.selectbox(t("homework.roster.is"), likeliest, key=f"class_is_{member.id}")]
        if st.button(t("homework.roster.match"), key=f"class_match_{member.id}"):
            with acting():  # the longest is the least likely to be someone else's too
                set_student_id(database(), member.class_id, member.id, max(student.ids.values(), key=len))
    student_id_form(member, "roster")
