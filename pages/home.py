import streamlit as st

from labcore.ui.bench import bench
from labcore.ui.form import Form
from labcore.ui.home import first_toggle, page_cards, where_next
from labcore.ui.language import t

form = Form("supervisor")
top = st.container(horizontal=True, vertical_alignment="center", key="welcome")
top.title(t("home.headline"), anchor=False)
form.notices()
first_toggle(form)
bench(form.request)
page_cards()
st.caption(t("home.honesty"))
with top:
    where_next()
