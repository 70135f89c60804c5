import streamlit as st

from labcore.ui import gates, gates_help, gates_result
from labcore.ui.gates_desk import open_desk
from labcore.ui.gates_parts import answer_form

if (gate := gates.linked_gate()) is None:
    gates.gate_list()
    st.stop()

desk = open_desk(gate)
header = st.container()
if desk.side_by_side:
    side, work = st.columns([7, 12], gap="medium")
    task, result = side.container(), side.container()
else:
    task, work, result = st.container(width=900), st.container(), st.container(width=900)
with work:
    form, buttons = st.container(key="gate-form"), st.container(horizontal=True, vertical_alignment="center")
    with form:
        answer = answer_form(desk)
    with buttons:
        gates.grade_row(desk, answer)
# Drawn last, since they show the grade that a press has just brought.
with header:
    gates.gate_header(desk)
with task:
    st.markdown(desk.exercise.say("task"))
with result:
    gates_result.checklist(desk, answer)
    gates_help.help_row(desk)
with st.container():
    gates_help.solution(desk)
gates_result.evidence(desk)
