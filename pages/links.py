import streamlit as st

from labcore.ui.features.links import builder
from labcore.ui.session import t
from labcore.ui.widgets.bench import heading
from labcore.ui.widgets.controls import section

with heading("links"):
    builder.paste_button()
choices, output = st.columns([3, 2], gap="medium")
with choices:
    if form := builder.choose_experiment():
        form.knobs(form.described(flat=True), keepStep=True)
        form.notices()
        st.header(t("links.viewing"), anchor=False)
    link = builder.choose_viewing(form) if form else builder.choose_gate()
if form:
    st.header(t("links.preview"), anchor=False)
    link = builder.choose_step(form, link)
with output, section("link-output", border=True, gap="xsmall"):
    if base := builder.choose_base():
        builder.show_link(link, base)
