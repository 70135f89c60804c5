"""The Export tab: the class as CSV, its marks for Canvas, and the student ids that those depend on."""

from html import escape
from typing import Any
from urllib.parse import urlencode

import streamlit as st

from labcore.classroom import canvas
from labcore.classroom.board import Line, board
from labcore.store.class_tables import ClassRow
from labcore.store.database import database
from labcore.ui.features.classroom.board import REFRESH_SECONDS, still_teaching
from labcore.ui.features.classroom.entrance import student_id_form
from labcore.ui.session import language, t
from labcore.ui.widgets.controls import labelled
from labcore.ui.widgets.markup import table
from labcore.ui.widgets.outage import outage_in_place


def export_tab(room: ClassRow) -> None:
    for name, column in zip(("learners", "attempts"), st.columns(2, border=True), strict=True):
        with column:
            st.markdown(t(f"classroom.export.{name}_help"))
            links = (f"{name}.xlsx", t("homework.workbook")), (f"{name}.csv", t(f"classroom.export.{name}"))
            st.html(" ".join(download_link(*link) for link in links))
    with st.container(border=True):
        st.markdown(t("classroom.export.canvas_help"))
        st.fragment(_canvas, run_every=REFRESH_SECONDS)(room.id)


def download_link(name: str, label: str, **query: Any) -> str:
    # In a tab of its own, which closes for a file and stays for a refusal.
    target = escape(f"lab/class/{name}?{urlencode({'lang': language(), **query}, doseq=True)}")
    return f'<a class="class-download" href="{target}" target="_blank">↓ {escape(label)}</a>'


@outage_in_place()
def _canvas(class_id: str) -> None:
    room, lines = still_teaching(class_id), board(database(), class_id)
    files, ids = st.columns(2, gap="large")
    with ids:
        default = canvas.ID_COLUMNS.index(canvas.DEFAULT_ID_COLUMN)
        id_column = st.radio(t("classroom.export.id"), canvas.ID_COLUMNS, default, horizontal=True, key="class_id")
        known, left_out = canvas.sort_out(lines, id_column)
        _left_out(room, left_out)
    with files:
        modes = {mode: t(f"classroom.export.mode.{mode}") for mode in ("passes", "zeros")}
        mode = st.radio(t("classroom.export.mode.label"), **labelled("class_marks", modes))
        if mode == "passes":
            _passes(canvas.attempted(lines), known, id_column)
        else:
            _with_zeros(canvas.attempted(lines), known, id_column)


def _passes(gates: list[str], known: list[Line], id_column: str) -> None:
    passes = {gate: count for gate in gates if (count := sum(line.gates[gate].passed for line in known))}
    if not passes:
        st.caption(t("classroom.export.no_passes"))
    for gate, count in passes.items():
        label = t("classroom.export.canvas_gate", title=canvas.column_title(gate), count=count)
        st.html(download_link("canvas.csv", label, id=id_column, gate=gate))


def _with_zeros(gates: list[str], known: list[Line], id_column: str) -> None:
    if not gates:
        st.caption(t("classroom.board.no_answers"))
        return
    label = t("classroom.export.gates")
    chosen = st.pills(label, gates, selection_mode="multi", format_func=canvas.column_title, key="class_gates")
    if chosen and known:
        if zeros := sum(not line.gates[gate].passed for line in known for gate in chosen):
            st.warning(t("classroom.export.zeros", count=zeros))
        st.html(download_link("canvas.csv", t("classroom.export.canvas"), id=id_column, gate=chosen, zeros=1))


def _left_out(room: ClassRow, left_out: list[canvas.LeftOut]) -> None:
    if not left_out:
        return
    st.warning(t("classroom.export.left_out", count=len(left_out)))
    if room.names_hidden and not st.toggle(t("classroom.export.show_who"), key="class_show_who"):
        return
    columns = "board.learner", "student_id.label", "board.passed", "export.why.label"
    rows = [
        (line.member.name, line.member.student_id or "—", line.passes, t(f"classroom.export.why.{why}"))
        for line, why in left_out
    ]
    table([t(f"classroom.{column}") for column in columns], rows)
    roster = {line.member.id: line.member for line, _ in left_out}
    names = {key: member.name for key, member in roster.items()}
    label, prompt = t("classroom.export.mend"), t("classroom.board.choose")
    chosen = st.selectbox(label, names, None, format_func=names.__getitem__, placeholder=prompt, key="class_mend")
    if member := roster.get(chosen or ""):
        student_id_form(member, "export")
