import streamlit as st

from labcore.experiments.reducers import PRESETS
from labcore.ui.session import t
from labcore.ui.widgets.bench import bench, heading
from labcore.ui.widgets.form import Form
from labcore.ui.widgets.live import live_button
from labcore.ui.widgets.markup import table

form = Form("reducers")
with heading("reducers"):
    form.preset_menu(PRESETS)
    live_button(form.request)
form.knobs()
form.notices()
bench(form)

st.header(t("reducers.guide.title"), anchor=False)
columns = ("does", "suits")
table(
    ["reducer", *(t(f"reducers.guide.header.{column}") for column in columns)],
    ([name, *(t(f"reducers.guide.{name}.{column}") for column in columns)] for name in PRESETS),
)
