import streamlit as st

from labcore.ui.bench import bench, controls_row, heading, run_buttons
from labcore.ui.briefs_editor import brief_cards, team_controls
from labcore.ui.briefs_effects import effects
from labcore.ui.briefs_sweep import element_sweep
from labcore.ui.briefs_team import Team
from labcore.ui.form import Form
from labcore.ui.language import t

form = Form("briefs")
team = Team(form)
heading("briefs")
with controls_row():
    team_controls(team)
form.notices()
with st.container(key="brief-cards"):
    brief_cards(team)
outcome, sweep = st.container(key="brief-effects"), st.container(key="brief-sweep")
with st.container(horizontal=True, vertical_alignment="center"):
    st.header(t("briefs.bench"), anchor=False)
    run_buttons(form.request)
run = bench(form.request)
with outcome:
    effects(run, team.archive)
with sweep:
    element_sweep()
