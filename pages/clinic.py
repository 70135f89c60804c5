import streamlit as st

from labcore.ui.bench import heading
from labcore.ui.clinic_case import case_notes, case_script, case_workbench, current_case
from labcore.ui.clinic_picker import pick_entry

heading("clinic")
case = current_case(pick_entry())
notes, script = st.columns(2, gap="medium")
with notes:
    case_notes(case)
with script.container(key="clinic-script"):
    case_script(case)
case_workbench(case)
