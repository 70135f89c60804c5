import streamlit as st

from labcore.ui import links
from labcore.ui.bench import controls_row, heading
from labcore.ui.language import t

with heading("links"):
    links.paste_button()
choices, output = st.columns([3, 2], gap="medium")
with choices:
    form = links.choose_experiment()
    with controls_row():
        for name in form.settings.controls():
            form.control(name)
    form.notices()
    st.header(t("links.viewing"), anchor=False)
    link = links.choose_viewing(form)
st.header(t("links.preview"), anchor=False)
link = links.choose_step(link)
with output.container(border=True, gap="xsmall", key="link-output"):
    if base := links.choose_base():
        links.show_link(link, base)
