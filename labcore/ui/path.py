"""One step of the guided path: a few sentences, a prediction, the run that settles it, and the reason."""

import streamlit as st

from labcore.course import PathStep, settle, steps
from labcore.course.standing import REFLECT, REFLECTIONS, Standing
from labcore.ui.bench import bench, controls_row
from labcore.ui.contract import contract_table
from labcore.ui.form import Form
from labcore.ui.language import language, t
from labcore.ui.learner import progress
from labcore.ui.markup import inert
from labcore.ui.navigation import page
from labcore.ui.results import results


def go_to(stop: str) -> None:
    st.query_params.from_dict({"at": stop, "lang": language()})


def stop_title(stop: str) -> str:
    return t("course.reflect.title" if stop == REFLECT else f"path.{stop}.title")


def path_header(standing: Standing) -> str:
    """The title, and the ways to move. Returns the current stop."""
    stops, linked = [*steps(), REFLECT], st.query_params.get("at")
    stop = st.session_state["path_stop"] = linked if linked in stops else standing.next_step()
    if linked != stop:
        st.query_params["at"] = stop
    at = stops.index(stop)
    labels = {s: f"{n}. {stop_title(s)}" for n, s in enumerate(stops, 1)}
    with st.container(horizontal=True, vertical_alignment="center"):
        st.title(stop_title(stop), anchor=False, width="content")
        if stop in steps():
            st.caption(f"{t(f'course.lesson.{steps()[stop].lesson}')} · {at + 1}/{len(steps())}")
        else:
            st.caption(t("course.lesson.2"))
        st.selectbox(
            t("course.go_to"),
            stops,
            format_func=labels.__getitem__,
            key="path_stop",
            on_change=lambda: go_to(st.session_state["path_stop"]),
            label_visibility="collapsed",
            width=300,
        )
        st.button(t("course.previous"), key="previous", disabled=at == 0, on_click=go_to, args=(stops[at - 1],))
        st.button(
            t("course.next"),
            key="next",
            type="primary" if stop in standing.predictions else "secondary",
            disabled=stop == REFLECT,
            on_click=go_to,
            args=(stops[(at + 1) % len(stops)],),
        )
    with st.container(key="notices"):
        if linked not in (None, stop):
            st.warning(inert(t("course.unknown_step", value=str(linked)[:60])))
    return stop


def path_step(step: PathStep, standing: Standing) -> None:
    # What the learner did in this tab overrides what is stored: "again" reopens a step, "skip" shows it unanswered.
    mode = st.session_state.get(f"path_mode_{step.id}")
    if mode == "again" or (mode is None and step.id not in standing.predictions):
        card, contents = st.columns([2, 1], gap="large")
        with card:
            _ask(step)
        with contents:
            _contents(step, standing)
        return
    settled, made = settle(step, language()), standing.predictions.get(step.id)
    answer = t(f"path.{step.id}.options.{settled.option}")
    with st.container(border=True, gap="xsmall"):
        st.caption(f"{t(f'path.{step.id}.intro')} **{t(f'path.{step.id}.question')}**")
        if made is None or made.option not in step.options:
            verdict = f"**{t('course.skipped', answer=answer)}.**"
        elif made.option == settled.option:
            verdict = f":green[**✓ {t('course.right', answer=answer)}.**]"
        else:
            chosen = t(f"path.{step.id}.options.{made.option}")
            verdict = f":orange[**✗ {t('course.wrong', chosen=chosen, answer=answer)}.**]"
        st.markdown(f"{verdict} {t(f'path.{step.id}.reason', value=settled.value)}")
    form = Form(step.experiment, base=step.request(language()).settings, only=step.controls)
    with controls_row():
        for name in step.controls:
            form.control(name)
        st.space("stretch")
        for gate in step.gates:
            label = t("course.test_yourself", title=t(f"gate.{gate}.title"))
            st.page_link(page("gates"), label=label, icon=":material/flag:", query_params={"gate": gate})
        st.button(t("course.again"), key="again", type="tertiary", on_click=_set_mode, args=(step, "again"))
    form.notices(key="step-notices")
    run = bench(form.request, contract=not step.contract)
    if step.contract:
        contract_table(run)
    if "report" in run.evidence:
        results(run)


def _set_mode(step: PathStep, mode: str | None) -> None:
    st.session_state[f"path_mode_{step.id}"] = mode


def _ask(step: PathStep) -> None:
    key = f"path_choice_{step.id}"
    labels = {option: t(f"path.{step.id}.options.{option}") for option in step.options}

    def commit() -> None:
        if choice := st.session_state[key]:
            progress().predict(step.id, choice, choice == settle(step, language()).option)
            _set_mode(step, None)

    with st.container(key="prediction"), st.form(f"path_form_{step.id}"):
        st.markdown(t(f"path.{step.id}.intro"))
        question = f"**{t(f'path.{step.id}.question')}**"
        st.radio(question, list(labels), index=None, format_func=labels.__getitem__, key=key)
        with st.container(horizontal=True):
            unanswered = st.form_submit_button(t("course.commit"), type="primary", on_click=commit)
            st.form_submit_button(t("course.skip"), type="tertiary", on_click=_set_mode, args=(step, "skip"))
        if unanswered:
            st.caption(t("course.choose_first"))


def _contents(current: PathStep, standing: Standing) -> None:
    with st.container(key="path-contents", gap=None):
        st.caption(t(f"course.lesson.{current.lesson}"))
        for number, step in enumerate(steps().values(), 1):
            if step.lesson == current.lesson:
                label = f"{number}\\. {stop_title(step.id)}" + (" :green[✓]" if step.id in standing.predictions else "")
                shown = f"**{label}**" if step is current else label
                st.button(shown, key=f"go_{step.id}", type="tertiary", on_click=go_to, args=(step.id,))


def reflections(standing: Standing) -> None:
    def save(name: str) -> None:
        progress().save_reflection(name, st.session_state[f"reflection_{name}"])

    with st.container(width=780):
        st.markdown(t("course.reflect.intro"))
        for name in REFLECTIONS:
            written, key = standing.reflections.get(name, ""), f"reflection_{name}"
            st.text_area(t(f"course.reflect.{name}"), written, max_chars=5000, key=key, on_change=save, args=(name,))
        with st.container(horizontal=True, vertical_alignment="center"):
            # Pressing it takes the focus out of the box, which is what saves.
            if st.button(t("course.reflect.save"), type="primary"):
                st.markdown(f":green[✓ {t('course.reflect.saved')}]", width="content")
            st.page_link(page("progress"), label=f"{t('page.progress.title')} →")
