"""Hints, the solution, and a new variant."""

from collections.abc import Callable

import streamlit as st

from labcore.designer import Design
from labcore.gates.parts import AnyPart, Briefs, Choice, Code, Levers, StateDesign, Trace
from labcore.store.progress import Progress
from labcore.store.work import Variant
from labcore.ui.features.gates.parts import keys_table, message_label, quoted
from labcore.ui.features.gates.sitting import Sitting
from labcore.ui.server.learner import progress
from labcore.ui.session import t
from labcore.ui.widgets.markup import as_text
from labcore.ui.widgets.once import button_once

Action = Callable[[Progress, str, Variant], None]


def help_row(sitting: Sitting) -> None:
    hints = sitting.exercise.hints()
    with st.container(key="gate-hints", gap="xsmall"):
        for number, hint in enumerate(hints[: sitting.state.hints], 1):
            st.info(f"**{t('gates.hint.number', number=number)}** {hint}")
        if sitting.state.solution_seen and not sitting.passed_here:
            st.warning(t("gates.solution.seen"))
        if sitting.left_behind:
            st.warning(t("gates.left_behind"))
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        if sitting.left_behind:
            st.button(t("gates.catch_up"), key="gate-catch-up", on_click=_change_variant, args=(sitting,))
        else:
            _help_buttons(sitting, max(len(hints) - sitting.state.hints, 0) if hints else None)


def _help_buttons(sitting: Sitting, hints_left: int | None) -> None:
    here = sitting.draft.name
    if hints_left is not None:
        label = t("gates.hint.take", left=hints_left) if hints_left else t("gates.hint.none_left")
        state = f"{here} {hints_left}"
        button_once(
            label,
            key="gate-hint",
            state=state,
            disabled=not hints_left,
            on_click=_act,
            args=(Progress.take_hint, sitting),
        )
    if sitting.homework:
        st.caption(t("homework.no_solution"))
        return
    if not (sitting.passed_here or sitting.state.solution_seen):
        with st.popover(t("gates.solution.show"), key=f"gate-solution-{here}"):
            st.markdown(t("gates.solution.warning"))
            label = t("gates.solution.confirm")
            button_once(label, key="gate-see", state=here, on_click=_act, args=(Progress.see_solution, sitting))
    spent = (sitting.locked or sitting.state.solution_seen) and not sitting.passed_here
    ways = [("new_variant", Progress.new_variant, "primary" if spent else "secondary")]
    if sitting.state.earlier:
        ways.append(("earlier_variant", Progress.earlier_variant, "tertiary"))
    for name, change, look in ways:
        pressing = {"on_click": _change_variant, "args": (sitting, change)}
        button_once(t(f"gates.{name}"), key=f"gate-{name}", state=here, type=look, **pressing)


def _act(action: Action, sitting: Sitting) -> None:
    action(progress(), sitting.gate.id, sitting.state)  # `progress` checks that it is still the same person


def _change_variant(sitting: Sitting, change: Action | None = None) -> None:
    if change:
        _act(change, sitting)
    sitting.visit.variant = None  # so the page takes the stored one


def solution(sitting: Sitting) -> None:
    if (sitting.passed_here or sitting.state.solution_seen) and not sitting.homework:
        with st.expander(t("gates.solution.title"), expanded=not sitting.passed_here):
            for part in sitting.exercise.parts:
                _solved(sitting, part)


def _solved(sitting: Sitting, part: AnyPart) -> None:
    exercise = sitting.exercise
    match part:
        case Choice() if part.counts:
            right = (", " if part.many else " / ").join(part.labels(exercise)[option] for option in part.right)
            st.markdown(f"{part.question(exercise)} **{right}**")
        case Code():
            st.code(part.solution)
        case Briefs():
            for letter, brief in part.solution.items():
                st.caption(t("gates.brief.label", letter=letter.upper()))
                quoted(brief)
        case StateDesign():
            keys_table(Design.model_validate(part.solution))
        case Levers():
            st.code("\n".join(f"{name}: {value}" for name, value in (part.start | part.solution).items()), "yaml")
        case Trace():
            window, number = part.window(exercise), part.solved(exercise)["message"]
            verdict = t("gates.trace.crossed" if window.crossed else "gates.trace.clean")
            st.markdown(
                f"{t('gates.trace.ask')} **{verdict}**: {as_text(message_label(number, window.messages[number]))}"
            )
