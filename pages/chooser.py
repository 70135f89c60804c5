import streamlit as st

from labcore.chooser import recommend
from labcore.ui.features.chooser.questions import analogy, decision_table, questions, recommendation
from labcore.ui.widgets.bench import heading

heading("chooser")
asking, guide = st.columns([2, 3], gap="large")
with asking:
    answers = questions()
    recommendation(answers)
with guide, st.container(key="chooser-guide", gap="xsmall"):
    decision_table(recommend(answers))
    analogy()
