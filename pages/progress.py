import streamlit as st

from labcore.course.standing import Standing
from labcore.ui.bench import heading
from labcore.ui.language import language, t
from labcore.ui.learner import progress
from labcore.ui.markup import table
from labcore.ui.progress import data_buttons, next_up, weak_spots

own = progress()
standing = Standing.of(own)
with heading("progress"):
    next_up(standing)
scores, advice = st.columns([3, 2], gap="large")
with scores:
    header = [t(f"course.summary.{column}") for column in ("area", "predictions", "gates")]
    st.header(t("course.summary.by_concept"), anchor=False)
    table(header, standing.by_concept(language()))
    st.header(t("course.summary.by_dimension"), anchor=False)
    table(header, standing.by_dimension(language()))
with advice:
    st.header(t("course.summary.weak"), anchor=False)
    weak_spots(standing)
    st.header(t("course.summary.data"), anchor=False)
    data_buttons(own, standing)
