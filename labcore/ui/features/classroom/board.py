"""The live board: learners by gates, the checks that most of them fail, and each one's last answer."""

from html import escape

import streamlit as st

from labcore.classroom import classes, instructors
from labcore.classroom.answers import in_words
from labcore.classroom.board import Line, Standing, board, stumbles
from labcore.content import has
from labcore.gates import catalog
from labcore.gates.screening import doubts_of
from labcore.store.class_tables import ClassRow
from labcore.store.database import database
from labcore.store.tables import AttemptRow
from labcore.ui.features.classroom.due import gate_title
from labcore.ui.features.classroom.entrance import acting
from labcore.ui.server.learner import device_id
from labcore.ui.session import language, t
from labcore.ui.widgets.markup import table
from labcore.ui.widgets.outage import outage_in_place

REFRESH_SECONDS = 2


def board_tab(room: ClassRow) -> None:
    st.fragment(_board, run_every=REFRESH_SECONDS)(room.id)


def still_teaching(class_id: str) -> ClassRow:
    """A fragment reruns without its page, so it checks for itself who is looking."""
    teacher, room = instructors.instructor(database(), device_id()), classes.find_class(database(), class_id)
    if teacher is None or room is None or teacher.class_id != class_id:
        st.rerun()
    return room


@outage_in_place()
def _board(class_id: str) -> None:
    room, lines = still_teaching(class_id), board(database(), class_id)
    with st.container(horizontal=True, vertical_alignment="center"):
        label = t("classroom.board.show_names" if room.names_hidden else "classroom.board.hide_names")
        if st.button(label, icon=":material/visibility:" if room.names_hidden else ":material/visibility_off:"):
            with acting():
                classes.set_names_hidden(database(), class_id, not room.names_hidden)
        st.caption(t("classroom.board.legend", count=len(lines)))
    if not lines:
        st.info(t("classroom.board.empty"))
        return
    if room.names_hidden:  # ids are random, so the order gives no one away either
        lines.sort(key=lambda line: line.member.id)
    names = {
        line.member.id: t("classroom.board.anonymous", number=number) if room.names_hidden else line.member.name
        for number, line in enumerate(lines, 1)
    }
    _grid(lines, names, previews=not room.names_hidden)
    left, right = st.columns(2, gap="large")
    with left:
        _stumbles(lines)
    with right:
        _last_answer(lines, names)


def _answer(attempt: AttemptRow) -> str:
    return in_words(attempt.gate, attempt.seed, attempt.answer, language())


def _check(gate: str, check: str) -> str:
    return t(f"gate.{gate}.check.{check}.label") if has(f"gate.{gate}.check.{check}.label") else check


def _why_not(gate: str, standing: Standing) -> str:
    if standing.doubted:
        return t("classroom.board.doubted")
    failing = " · ".join(_check(gate, check) for check in standing.failing)
    return t("classroom.board.unearned") if standing.unearned else failing


def _cell(gate: str, standing: Standing) -> str:
    if standing.passed or standing.tries:
        kind, mark = ("lab-good", "✓") if standing.passed else ("lab-bad", "⚑" if standing.doubted else "✗")
        failing = "" if standing.passed else _why_not(gate, standing)
        return f'<td class="{kind}" data-gate="{gate}" title="{escape(failing)}">{mark} {standing.tries}</td>'
    return f'<td class="lab-soft">{"(✓)" if standing.passed_elsewhere else "·"}</td>'


def _grid(lines: list[Line], names: dict[str, str], *, previews: bool) -> None:
    def row(line: Line) -> str:
        last = gate_title(line.last.gate) if line.last else ""
        if line.last and previews:
            last += ": " + " ".join(_answer(line.last)[:200].split())
        cells = "".join(_cell(gate, line.gates[gate]) for gate in catalog())
        return f'<tr><th>{escape(names[line.member.id])}</th>{cells}<td class="class-last">{escape(last)}</td></tr>'

    head = [t("classroom.board.learner"), *map(gate_title, catalog()), t("classroom.board.last")]
    passes = [f"{sum(line.gates[gate].passed for line in lines)}/{len(lines)}" for gate in catalog()]
    top = "".join(
        f"<tr>{''.join(f'<th>{escape(cell)}</th>' for cell in cells)}</tr>"
        for cells in (head, [t("classroom.board.passed"), *passes, ""])
    )
    parts = f"<thead>{top}</thead><tbody>{''.join(map(row, lines))}</tbody>"
    st.html(f'<div class="class-board"><table class="lab-table">{parts}</table></div>')


def _stumbles(lines: list[Line]) -> None:
    st.subheader(t("classroom.board.stumbles"), anchor=False)
    rows = [(gate_title(s.gate), _check(s.gate, s.check), s.learners, s.stuck) for s in stumbles(lines)[:8]]
    if rows:
        table([t(f"classroom.board.column.{name}") for name in ("gate", "check", "learners", "stuck")], rows)
    else:
        st.caption(t("classroom.board.no_stumbles"))


def _last_answer(lines: list[Line], names: dict[str, str]) -> None:
    st.subheader(t("classroom.board.last"), anchor=False)
    answers = {line.member.id: line.last for line in lines if line.last}
    if not answers:
        st.caption(t("classroom.board.no_answers"))
        return
    label = t("classroom.board.learner")
    chosen = st.selectbox(label, answers, format_func=names.__getitem__, key="class_last", label_visibility="collapsed")
    last = answers[chosen]
    doubted = last.passed and bool(doubts_of(last.gate, last.answer))
    tried = Standing(doubted=doubted, unearned=not last.failed_checks, failing=last.failed_checks)
    verdict = "✓" if last.passed and not doubted else f"✗ {_why_not(last.gate, tried)}"
    st.text(f"{gate_title(last.gate)} {verdict}")
    st.code(_answer(last)[:20_000], language=None, wrap_lines=True)
