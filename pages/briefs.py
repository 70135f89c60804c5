import streamlit as st

from labcore.ui import session
from labcore.ui.features.briefs.cards import team_editor
from labcore.ui.features.briefs.effects import effects
from labcore.ui.features.briefs.sweep import element_sweep
from labcore.ui.features.briefs.team import Team
from labcore.ui.session import t
from labcore.ui.widgets.bench import bench, heading
from labcore.ui.widgets.controls import section
from labcore.ui.widgets.live import live_button

team = Team()
form = team.form
session.drawing().eager = True  # the cards say whether the run is of their text
heading("briefs")
form.notices()
team_editor(team)
outcome, sweep = section("brief-effects"), st.container(key="brief-sweep")
with st.container(horizontal=True, vertical_alignment="center"):
    st.header(t("briefs.bench"), anchor=False)
    live_button(form.request)
run = bench(form, may_defer=False)
with outcome:
    if run:
        effects(run, team.archive)
with sweep:
    element_sweep()
