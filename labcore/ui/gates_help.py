"""Hints, the solution, and a new variant."""

import streamlit as st

from labcore.content import entry
from labcore.designer import Design
from labcore.gates.parts import AnyPart, Briefs, Choice, Code, StateDesign, Trace
from labcore.ui.gates_desk import Desk
from labcore.ui.gates_parts import message_label, quoted
from labcore.ui.language import language, t
from labcore.ui.markup import inert, table


def help_row(desk: Desk) -> None:
    gate, hints = desk.gate.id, desk.exercise.hints()
    left = max(len(hints) - desk.state.hints, 0)
    with st.container(key="gate-hints", gap="xsmall"):
        for number, hint in enumerate(hints[: desk.state.hints], 1):
            st.info(f"**{t('gates.hint.number', number=number)}** {hint}")
        if desk.state.solution_seen and not desk.passed_here:
            st.warning(t("gates.solution.seen"))
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall"):
        if hints:
            label = t("gates.hint.take", left=left) if left else t("gates.hint.none_left")
            st.button(label, key="gate-hint", disabled=not left, on_click=desk.store.take_hint, args=(gate,))
        if not (desk.passed_here or desk.state.solution_seen):
            with st.popover(t("gates.solution.show"), key=desk.key("solution")):
                st.markdown(t("gates.solution.warning"))
                st.button(t("gates.solution.confirm"), key="gate-see", on_click=desk.store.see_solution, args=(gate,))
        spent = (desk.locked or desk.state.solution_seen) and not desk.passed_here
        st.button(
            t("gates.new_variant"),
            key="gate-variant",
            type="primary" if spent else "secondary",
            on_click=desk.store.new_variant,
            args=(gate,),
        )


def solution(desk: Desk) -> None:
    if desk.passed_here or desk.state.solution_seen:
        with st.expander(t("gates.solution.title"), expanded=not desk.passed_here):
            for part in desk.exercise.parts:
                _solved(desk, part)


def _solved(desk: Desk, part: AnyPart) -> None:
    exercise = desk.exercise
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
            keys = Design.model_validate(part.solution).keys
            rows = [(k.name, k.reducer.replace("none", "–"), ", ".join(k.writers), ", ".join(k.readers)) for k in keys]
            table(entry("gates.solution.keys", language()), rows)
        case Trace():
            window, number = part.window(exercise), part.solved(exercise)["message"]
            verdict = t("gates.trace.crossed" if window.crossed else "gates.trace.clean")
            st.markdown(
                f"{t('gates.trace.ask')} **{verdict}**: {inert(message_label(number, window.messages[number]))}"
            )
