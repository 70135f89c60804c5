import streamlit as st

from labcore.content import has
from labcore.coursefiles import own_folder
from labcore.runner import libraries
from labcore.ui.features.home.lesson_map import lesson_map
from labcore.ui.features.home.welcome import first_toggle, where_next
from labcore.ui.session import drawing, t
from labcore.ui.widgets.bench import bench
from labcore.ui.widgets.form import Form

form = Form("supervisor")
top = st.container(horizontal=True, vertical_alignment="center", key="welcome")
top.title(t("course.title" if has("course.title") else "home.headline"), anchor=False)
if has("course.about"):
    st.markdown(t("course.about"))
form.notices()
first_toggle(form)
bench(form)
if own_folder() is None:  # it maps the built-in lessons
    lesson_map()
st.caption(t("home.honesty"))
with top:
    if libraries.are_loaded() or not drawing().deferred:
        where_next()
