"""“As in the lesson”: from the lesson's own configuration to the defaults, one fix at a time."""

import streamlit as st

from labcore.experiments.supervisor import LESSON
from labcore.ui.form import Form
from labcore.ui.language import t


def lesson_button(form: Form) -> None:
    def begin() -> None:
        st.query_params["lesson"] = "true"
        form.apply(LESSON[0])

    st.button(t("supervisor.lesson.start"), key="lesson", icon=":material/school:", on_click=begin)


def lesson_banner(form: Form) -> None:
    slot = st.container(key="lesson-banner", horizontal=True, vertical_alignment="center")
    if "lesson" not in st.query_params:
        return
    # Told by the two settings that the fixes change, so that the learner can try the others on the way.
    fixes = [{"handoff": stage.handoff, "worker_return": stage.worker_return} for stage in LESSON]
    now = form.settings.model_dump(include=set(fixes[0]))
    if now not in fixes:
        return
    stage = fixes.index(now)
    slot.markdown(f"**{stage + 1}/{len(LESSON)}** · {t(f'supervisor.lesson.stage{stage}')}", width="stretch")
    if stage + 1 < len(LESSON):
        fixed = form.settings.model_copy(update=fixes[stage + 1])
        slot.button(t(f"supervisor.lesson.fix{stage}"), key="next_fix", on_click=form.apply, args=(fixed,))
    else:
        slot.button(t("supervisor.lesson.done"), key="lesson_done", on_click=_leave_lesson)


def _leave_lesson() -> None:
    st.query_params.pop("lesson", None)
