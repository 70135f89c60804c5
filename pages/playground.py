import streamlit as st

from labcore.ui import playground
from labcore.ui.bench import heading
from labcore.ui.language import t
from labcore.ui.markup import inert
from labcore.ui.playground_result import diagnosis, introduction, invocations

desk = playground.open_desk()
with heading("playground"):
    playground.file_button(desk)
left, right = st.columns([11, 9])
editor_place = left.container()
with left:
    playground.run_row(desk)  # before the editor is drawn, which marks the line of an error
with editor_place:
    playground.editor(desk)
with right:
    with st.container(height=playground.EDITOR_HEIGHT, border=False, key="playground-result"):
        if desk.problem:
            st.error(inert(desk.problem))
        if desk.result and desk.ran != desk.code:
            st.caption(t("playground.edited"))
        playground.input_box(desk)
        if desk.result:
            diagnosis(desk.result)
        else:
            introduction()
    playground.containment_notice()
if desk.result:
    invocations(desk.result, desk.count)
