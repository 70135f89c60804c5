import streamlit as st

from labcore.experiments.reducers import PRESETS
from labcore.ui.bench import bench, controls_row, heading, run_buttons
from labcore.ui.form import Form
from labcore.ui.language import t
from labcore.ui.markup import table

form = Form("reducers")
with heading("reducers"):
    run_buttons(form.request)
with controls_row():
    form.control("reducer", on_change=lambda: form.apply(PRESETS[form.chosen("reducer")]))
    for name in ("writers", "rounds", "cap"):
        form.control(name, width=122)
    form.control("parallel")
form.notices()
bench(form.request)

st.header(t("reducers.guide.title"), anchor=False)
columns = ("does", "suits")
table(
    ["reducer", *(t(f"reducers.guide.header.{column}") for column in columns)],
    ([name, *(t(f"reducers.guide.{name}.{column}") for column in columns)] for name in PRESETS),
)
