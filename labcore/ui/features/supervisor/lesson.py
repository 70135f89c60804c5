"""“As in the lesson”: from the lesson's own configuration to the defaults, one fix at a time, and a variation on it."""

import streamlit as st

from labcore.experiments.supervisor import LESSON, VARIATION, Settings
from labcore.ui.session import address, drawing, t
from labcore.ui.widgets.controls import address_button, section
from labcore.ui.widgets.form import Form

# A stage is told by these alone, so that the learner can try the other settings on the way.
_TELLING = {"handoff", "worker_return"}


def lesson_button(form: Form) -> None:
    if form.only is None:
        changes = form.changes_to(LESSON[0]) | {"lesson": "true"}
        address_button(t("supervisor.lesson.start"), changes, key="lesson", icon="school")


def lesson_banner(form: Form) -> None:
    with section("lesson-banner", horizontal=True, vertical_alignment="center"):
        if address().lesson:
            drawing().eager = True  # it is empty between the stages, and so never in view
            _stage(form)


def _stage(form: Form) -> None:
    def offer(words: str, key: str, target: Settings) -> None:
        changes = {name: value for name, value in form.changes_to(target).items() if name in _TELLING}
        address_button(t(f"supervisor.lesson.{words}"), changes, key=key)

    stages = [stage.model_dump(include=_TELLING) for stage in LESSON]
    now = form.settings.model_dump(include=_TELLING)
    if now == VARIATION.model_dump(include=_TELLING):
        st.markdown(t("supervisor.lesson.variation"), width="stretch")
        offer("back", "lesson_back", LESSON[0])
    elif now in stages:
        stage = stages.index(now)
        st.markdown(f"**{stage + 1}/{len(LESSON)}** · {t(f'supervisor.lesson.stage{stage}')}", width="stretch")
        if stage == 0:
            offer("vary", "lesson_vary", VARIATION)
        if stage + 1 < len(LESSON):
            offer(f"fix{stage}", "next_fix", LESSON[stage + 1])
        else:
            address_button(t("supervisor.lesson.done"), {"lesson": None}, key="lesson_done")
