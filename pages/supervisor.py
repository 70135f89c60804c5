import streamlit as st

from labcore.briefs.reading import ELEMENTS
from labcore.ui.bench import bench, controls_row, heading, run_buttons
from labcore.ui.form import Form
from labcore.ui.language import t
from labcore.ui.lesson_preset import lesson_banner, lesson_button
from labcore.ui.results import results

MORE = ("handoff", "worker_return", "acknowledge", "workers_write", "window", "model_delay")

form = Form("supervisor")
with heading("supervisor"):
    lesson_button(form)
    run_buttons(form.request)
with controls_row():
    form.control("workers")
    form.control("output_mode")
    form.switches("brief", [f"brief_{element}" for element in ELEMENTS])
    form.control("parallel_tool_calls")
    if form.shows(*MORE):
        with st.popover(t("controls.more"), key="more"):
            for name in MORE:
                form.control(name)
    form.mention(MORE)
form.notices()
lesson_banner(form)
results(bench(form.request))
