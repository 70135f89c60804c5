import streamlit as st

from labcore.ui.bench import bench
from labcore.ui.form import Form
from labcore.ui.home import first_toggle, page_cards
from labcore.ui.language import t

form = Form("supervisor")
st.title(t("home.headline"), anchor=False)
form.notices()
first_toggle(form)
bench(form.request)
page_cards()
st.caption(t("home.honesty"))
