import streamlit as st

from labcore.experiments.faults import FAULTS
from labcore.ui.bench import bench, controls_row, heading, run_buttons
from labcore.ui.contract import contract_table
from labcore.ui.faults import both_runs
from labcore.ui.form import Form
from labcore.ui.language import t
from labcore.ui.state import boundary_table, cards, provenance_table, source_of

form = Form("faults")
fault = dict(form.settings)["fault"]
with heading("faults"):
    run_buttons(form.request)
with controls_row():
    form.control("fault", on_change=lambda: form.apply(type(form.settings)(fault=form.chosen("fault"))))
    form.control("fixed")
form.notices()
cards("faults", f"fault.{fault}", ("symptom", "cause", "fix"))
run = bench(form.request, contract=False)

st.header(t("faults.run.title"), anchor=False)
both_runs(form.request)
source_of(FAULTS[fault], t("faults.source"))
contract_table(run)
boundary_table(run)
provenance_table(run)
