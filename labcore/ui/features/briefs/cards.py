"""The team's controls, and a card for each brief. Typing draws only these again; the run follows the address."""

import streamlit as st

from labcore.content import section as words
from labcore.experiments.briefs import BLANK, LETTERS, MAX_BRIEF, MAX_WORKERS, STARTS, written_out
from labcore.ui.features.briefs.readings import reading_of, warnings_for
from labcore.ui.features.briefs.team import Team, briefs_in, value_of
from labcore.ui.session import language, t
from labcore.ui.widgets.bench import controls_row


@st.fragment
def team_editor(team: Team) -> None:
    draft, archive = team.open_draft(), team.archive
    briefs, running = briefs_in(draft), value_of(team.settings)["briefs"]
    if not team.is_linked and briefs != running:
        st.rerun()  # no address will change, if they are too long for one
    with controls_row():
        team.form.knobs(width="content")
        starts = {t(f"briefs.start.{name}"): value_of(settings) for name, settings in STARTS.items()}
        draft.bar(live=True, starts=starts, look="toolbar")
    named = {name.removeprefix("@") for start in STARTS.values() for name in start.briefs().values()}
    named |= {*words("briefs.example", language()), *(subtopic.id for subtopic in archive.subtopics)}
    texts = {letter: written_out(brief, archive, language()) for letter, brief in zip(LETTERS, briefs, strict=False)}
    data = {
        "readyMade": [(f"@{name}", written_out(f"@{name}", archive, language())) for name in sorted(named)],
        "readings": [(brief, reading_of(brief, archive)) for brief in dict.fromkeys(texts.values())],
        "warnings": warnings_for(texts, archive, team.settings.subtopics),
        "running": running,
        "blank": BLANK,
        "limits": {"workers": MAX_WORKERS, "brief": MAX_BRIEF},
    }
    draft.part("ui/features/briefs/cards.js", "brief-cards", data, strings=("briefs.editor",))
