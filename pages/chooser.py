import streamlit as st

from labcore.chooser import recommend
from labcore.ui.bench import heading
from labcore.ui.chooser import analogy, decision_table, questions, recommendation

heading("chooser")
asking, guide = st.columns([2, 3], gap="large")
with asking:
    answers = questions()
    recommendation(answers)
with guide, st.container(key="chooser-guide", gap="xsmall"):
    decision_table(recommend(answers))
    analogy()
