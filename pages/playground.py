import streamlit as st

from labcore.ui.features.playground import script
from labcore.ui.features.playground.result import diagnosis, introduction, invocations
from labcore.ui.widgets.bench import heading

draft, last = script.open_draft()
with heading("playground"):
    script.file_button(draft, last)
left, right = st.columns([11, 9])
editor_place = left.container(gap="xxsmall")
with left:
    script.run_row(draft, last)  # before the editor is drawn, which marks the line of an error
with editor_place:
    script.script_editor(draft, last)
with right:
    with st.container(height=script.EDITOR_HEIGHT, border=False, key="playground-result"):
        with st.container(key="playground-notices"):  # always there, so that the input's box keeps its place
            script.notices(draft, last)
        script.input_box(draft, last)
        script.question_box(last)
        if last.result:
            diagnosis(last.result)
        else:
            introduction()
    script.containment_notice(last)
if last.result:
    invocations(last.result, last.count, last.scripts)
