import streamlit as st

from labcore.ui.features.architectures.sections import comparison, published, size_sweep
from labcore.ui.session import drawing
from labcore.ui.widgets.bench import bench, heading, under_bench
from labcore.ui.widgets.form import Form
from labcore.ui.widgets.live import live_button
from labcore.ui.widgets.results import results

form = Form("architectures")
with heading("architectures"):
    live_button(form.request)
form.knobs()
form.notices()
run = bench(form)
with under_bench():
    if not drawing().deferred:
        lineup = comparison(form, run)
        with st.container(key="lineup-sweep"):
            size_sweep(form)
        published(lineup)
    if run:
        results(run)
