"""The visitor's design: a draft, which the page's address holds too."""

from functools import cache
from typing import Any

import streamlit as st

from labcore.designer import Design, template, templates
from labcore.designer.links import BadLink, unpack
from labcore.ui.session import address, language, t
from labcore.ui.widgets.editor import Draft, Link
from labcore.ui.widgets.markup import as_text

PATH = ["design"]


def open_draft() -> tuple[Draft, str]:
    """With what was wrong with the link, if anything."""
    try:
        linked, problem = _linked(), ""
    except BadLink as error:
        linked, problem = None, str(error)
    value = {"design": linked.model_dump(mode="json")} if linked else None
    link = Link("ui/features/designer/design_link.js", ("design", "start"), value, {"templates": list(templates())})
    return Draft("designer", _template_value("starter"), link), problem


def _linked() -> Design | None:
    packed, start = address().settings.get("design"), address().settings.get("start", "").strip().lower()
    if packed:
        return unpack(packed, language())
    if start and start not in templates():
        raise BadLink(t("problem.wrong_value", name="start", value=start[:60], allowed=", ".join(templates())))
    return template(start) if start else None


@cache
def _template_value(name: str) -> dict[str, Any]:
    return {"design": template(name).model_dump(mode="json")}


def toolbar(draft: Draft) -> None:
    starts = {t(f"designer.template.{name}.title"): _template_value(name) for name in templates()}
    draft.bar(starts=starts, in_menu=True, look="toolbar")


def keeping_note(design: Design, problem: str) -> None:
    """One line that is always there, so that the editor stays still."""
    with st.container(key="designer-note"):
        if problem:
            st.warning(as_text(problem))
        name = next((name for name, each in templates().items() if each == design), None)
        st.caption(t(f"designer.template.{name}.note") if name else t("designer.kept"))
