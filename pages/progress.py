import streamlit as st

from labcore.course.standing import Standing
from labcore.ui.features.progress.standing import data_buttons, next_up, weak_spots
from labcore.ui.server.learner import progress
from labcore.ui.session import language, t
from labcore.ui.widgets.bench import heading
from labcore.ui.widgets.markup import table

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
