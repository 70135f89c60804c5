import streamlit as st

from labcore.ui.features.gates import frame, hints, result
from labcore.ui.features.gates.parts import answer_form, draft_bar
from labcore.ui.features.gates.sitting import open_sitting

if (gate := frame.linked_gate()) is None:
    frame.gate_list()
else:
    sitting = open_sitting(gate)
    header = st.container()
    if sitting.side_by_side:
        side, work = st.columns([7, 12], gap="medium")
        task, outcome = side.container(), side.container(key="gate-beside")
    else:
        task, work, outcome = st.container(width=900), st.container(), st.container(width=900)
    with work:
        form, buttons = st.container(key="gate-form"), st.container(horizontal=True, vertical_alignment="center")
        with form:
            answer_form(sitting)
        with buttons:
            frame.grade_row(sitting)
    # Drawn last, since they show the grade that a press has just brought.
    with form:
        draft_bar(sitting)
    with header:
        frame.gate_header(sitting)
    with task:
        st.markdown(sitting.exercise.say("task"))
    with outcome:
        result.checklist(sitting)
        hints.help_row(sitting)
    with st.container():
        hints.solution(sitting)
    result.evidence(sitting)
