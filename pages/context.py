import streamlit as st

from labcore.ui.features.context.facts import facts_by_time, summariser_line
from labcore.ui.features.context.ladder import assumptions, ladder_table, lever_sweep, rung_buttons
from labcore.ui.session import drawing
from labcore.ui.widgets.bench import bench, heading, under_bench
from labcore.ui.widgets.form import Form
from labcore.ui.widgets.live import live_button
from labcore.ui.widgets.results import results

form = Form("context")
with heading("context"):
    rung_buttons(form)
    live_button(form.request)
form.knobs()
form.notices()
run = bench(form)
with under_bench():
    with st.container():
        if run:
            summariser_line(run)
            facts_by_time(run, form.request.archive)
    if not drawing().deferred:
        price = ladder_table(form, run)
        with st.container(key="lineup-sweep"):
            lever_sweep(form, price)
        assumptions()
    if run:
        results(run)
