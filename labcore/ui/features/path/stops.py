"""Moving along the path: its header, and the list of a lesson's steps with how each went."""

from html import escape

import streamlit as st

from labcore.course import PathStep, steps
from labcore.course.standing import Standing
from labcore.course.steps import REFLECT
from labcore.ui import session
from labcore.ui.features.path.prose import CARRIED
from labcore.ui.session import address, language, t
from labcore.ui.widgets.controls import address_button, button_html, knobs
from labcore.ui.widgets.glossary import glossary_html
from labcore.ui.widgets.markup import as_text
from labcore.workbench.knobs import choice

_SIGNS = {"right": "✓", "wrong": "✗", "shown": "○"}


def stop_title(stop: str) -> str:
    return t("course.reflect.title" if stop == REFLECT else f"path.{stop}.title")


def path_header(standing: Standing) -> str:
    """The title, and the ways to move. Returns the current stop."""
    stops, linked = [*steps(), REFLECT], address().at
    stop = linked if linked in stops else standing.next_step()
    if linked is None:
        session.ask_for_address({"at": stop})
    at = stops.index(stop)
    labels = {s: f"{n}. {stop_title(s)} {_SIGNS.get(standing.mark(s), '')}".strip() for n, s in enumerate(stops, 1)}
    with st.container(horizontal=True, vertical_alignment="center", key="path-header"):
        st.title(stop_title(stop), anchor=False, width="content")
        if stop in steps():
            st.caption(t("course.place", lesson=steps()[stop].lesson, number=at + 1, total=len(steps())))
        else:
            st.space("stretch")
        listed = choice("at", t("course.go_to"), labels, stop, kind="select", width="15rem", bare=True)
        knobs("path_stop", [listed | {"always": True, "keeps": CARRIED}], width="content")
        st.html(glossary_html(language()), width="content")
        before, after = ({"at": stops[(at + by) % len(stops)]} for by in (-1, 1))
        address_button(t("course.previous"), before, key="previous", disabled=at == 0, only=CARRIED)
        look = "primary" if stop in standing.done else "secondary"
        address_button(t("course.next"), after, key="next", look=look, disabled=stop == REFLECT, only=CARRIED)
    with st.container(key="notices"):
        if linked not in (None, stop):
            st.warning(as_text(t("course.unknown_step", value=str(linked)[:60])))
    return stop


def _mark_html(mark: str) -> str:
    label = escape(t(f"course.mark.{mark}"))
    return f'<span class="path-{mark}" role="img" aria-label="{label}" title="{label}">{_SIGNS[mark]}</span>'


def contents(current: PathStep, standing: Standing) -> None:
    entries = []
    for number, step in enumerate(steps().values(), 1):
        if step.lesson == current.lesson:
            label, mark = escape(f"{number}. {stop_title(step.id)}"), standing.mark(step.id)
            label = f"<b>{label}</b>" if step is current else label
            label += _mark_html(mark) if mark in _SIGNS else ""
            entries.append(button_html(label, {"at": step.id}, key=f"go_{step.id}", look="tertiary", only=CARRIED))
    legend = " · ".join(f"{sign} {t(f'course.mark.{mark}')}" for mark, sign in _SIGNS.items())
    with st.container(key="path-contents", gap="xsmall"):
        st.caption(f"**{t(f'course.lesson.{current.lesson}')}** · {legend}")
        st.html(f'<div class="path-list">{"".join(entries)}</div>')
