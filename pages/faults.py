import streamlit as st

from labcore.ui.features.faults.both_runs import both_runs
from labcore.ui.session import drawing, t
from labcore.ui.widgets.bench import bench, heading, under_bench
from labcore.ui.widgets.contract import contract_table
from labcore.ui.widgets.controls import section
from labcore.ui.widgets.form import Form
from labcore.ui.widgets.live import live_button
from labcore.ui.widgets.state_tables import boundary_table, cards, provenance_table

form = Form("faults")
fault = dict(form.settings)["fault"]
with heading("faults"):
    live_button(form.request)
form.knobs()
form.notices()
with section("fault-cards"):
    cards("faults", f"fault.{fault}", ("symptom", "cause", "fix"))
run = bench(form, contract=False)
with under_bench():
    if not drawing().deferred:
        st.header(t("faults.run.title"), anchor=False)
        both_runs(form.request)
    if run:
        contract_table(run)
        boundary_table(run)
        provenance_table(run)
