import streamlit as st

from labcore.ui.bench import heading
from labcore.ui.models_page import keys_note, model_section, tracing_section

heading("models")
left, right = st.columns([3, 2])
with left.container(border=True, height="stretch"):
    model_section()
with right.container(border=True, height="stretch"):
    tracing_section()
keys_note()
