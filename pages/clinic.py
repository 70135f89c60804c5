import streamlit as st

from labcore.ui.features.clinic.case import case_notes, case_script, case_workbench, current_case
from labcore.ui.features.clinic.picker import pick_entry
from labcore.ui.widgets.bench import heading

heading("clinic")
case = current_case(pick_entry())
notes, script = st.columns(2, gap="medium")
with notes:
    case_notes(case)
with script.container(key="clinic-script"):
    case_script(case)
case_workbench(case)
