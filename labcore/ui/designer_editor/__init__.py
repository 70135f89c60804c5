"""The design editor: agents, keys, the data flow and what is wrong. Its tables are drawn in the browser, on a draft."""

from contextlib import suppress
from html import escape
from typing import get_args

import streamlit as st
from pydantic import ValidationError

from labcore.designer import Design, advice, problems
from labcore.designer.flow import data_flow
from labcore.designer.model import MAX_AGENTS, MAX_KEYS, MAX_NAME, MAX_ROUNDS, MAX_TOPIC, Reducer
from labcore.ui import session
from labcore.ui.session import language, t
from labcore.ui.widgets.editor import Draft, Path, offer

_LIMITS = {"agents": MAX_AGENTS, "keys": MAX_KEYS, "name": MAX_NAME, "rounds": MAX_ROUNDS, "topic": MAX_TOPIC}


class _Returned(dict[str, tuple[Design, Design]]):
    """By each editor's key: the design that it began with, and the one that it last returned."""


def design_editor(design: Design, key: str, *, fixed_agents: bool = False) -> Design:
    """Shows the design, and returns it with the visitor's change. Keep the result, and pass it in on the next run.

    Passing any other design replaces what is shown. With `fixed_agents`, agents cannot be added, renamed or removed.
    `key` names its draft, and is made of up to 50 letters, digits, `-` and `_`.
    """
    returned, name = session.state(_Returned), f"design:{key}"
    first, last = returned.get(key, (design, design))
    if design != last:
        offer(name, {"design": design.model_dump(mode="json")})
    draft = Draft(name, {"design": first.model_dump(mode="json")})
    if not draft.has_offer:
        design = design_in(draft, ["design"])
    design_form(draft, ["design"], design, key, fixed_agents=fixed_agents)
    draft.bar(live=True)
    returned[key] = first, design
    return design


def design_in(draft: Draft, path: Path) -> Design:
    """The starting one, if an imported file has put something else there."""
    held, start = draft.value, draft.start
    for key in path:
        held, start = held.get(key, {}) if isinstance(held, dict) else {}, start[key]
    with suppress(ValidationError):
        return Design.model_validate(held)
    return Design.model_validate(start)


def design_form(draft: Draft, path: Path, design: Design, key: str, *, fixed_agents: bool = False) -> None:
    """`design` is what the page knows of the one at `path`."""

    def table(part: str, *, fixed: bool = False) -> None:
        st.header(t(f"designer.{part}.title"), anchor=False)
        data = {"path": path, "part": part, "fixed": fixed, "limits": _LIMITS, "reducers": get_args(Reducer)}
        draft.part("ui/designer_editor/table.js", f"design-{part}-{key}", data, strings=("knobs", "designer"))

    with st.container(key=f"design-editor-{key}"):
        left, right = st.columns([5, 7], gap="medium")
        with left:
            table("agents", fixed=fixed_agents)
            _faults(design)
        with right:
            st.header(t("designer.flow.title"), anchor=False)
            st.graphviz_chart(data_flow(design), width="content")
            st.caption(t("designer.flow.legend"))
        table("keys")


def _faults(design: Design) -> None:
    found = problems(design, language()) or advice(design, language())
    items = "".join(f"<p>⚠ {escape(message)}</p>" for message in found)
    if not items:
        order = " → ".join(" ∥ ".join(step) for step in design.supersteps())
        items = f'<p class="design-sound">✓ {escape(t("designer.sound", order=order))}</p>'
    st.html(f'<div class="design-faults" role="status">{items}</div>')
