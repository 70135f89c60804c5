import streamlit as st

from labcore.ui.architectures import comparison, published
from labcore.ui.architectures_sweep import size_sweep
from labcore.ui.bench import bench, controls_row, heading, run_buttons
from labcore.ui.form import Form
from labcore.ui.results import results

form = Form("architectures")
with heading("architectures"):
    run_buttons(form.request)
with controls_row():
    for name in ("architecture", "task", "subtopics"):
        form.control(name)
    form.control("window", width=160)
form.notices()
run = bench(form.request)
race = comparison(form)
with st.container(key="race-sweep"):
    size_sweep(form.settings)
published(race)
results(run)
