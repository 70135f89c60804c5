"""Chooses a clinic entry, from the list or by search."""

import streamlit as st

from labcore.clinic import Entry, entries, search
from labcore.ui.session import address, language, t
from labcore.ui.widgets.controls import address_button, knobs
from labcore.workbench.knobs import choice


def pick_entry() -> Entry:
    names = list(entries())
    linked = address().settings.get("entry", names[0])
    current = linked if linked in names else names[0]
    labels = {name: _label(entry) for name, entry in entries().items()}
    picking, query = st.columns(2, gap="medium")
    with picking.container(horizontal=True, vertical_alignment="bottom"):
        label = t("clinic.case", number=names.index(current) + 1, total=len(names))
        knobs("clinic_entry", [choice("entry", label, labels, names[0], kind="select", width="100%", always=True)])
        following = names[(names.index(current) + 1) % len(names)]
        address_button(t("clinic.next"), {"entry": following}, key="clinic_next")
    asked = query.text_input(t("clinic.search"), placeholder=t("clinic.search_hint"), key="clinic_query")
    with st.container(key="notices"):
        if linked != current:
            st.warning(t("clinic.unknown_entry"))
        if asked.strip():
            _matches(asked, current)
    return entries()[current]


def _label(entry: Entry) -> str:
    return f"{t(f'clinic.group.{entry.group}')} · {entry.text('title', language())}"


def _matches(query: str, current: str) -> None:
    matches = search(query, language())
    if not matches:
        st.info(t("clinic.no_match"))
        return
    with st.container(horizontal=True, vertical_alignment="center", key="clinic-matches"):
        st.caption(t("clinic.matches", count=len(matches)), width="content")
        for entry in matches:
            title, icon = entry.text("title", language()), "check" if entry.id == current else ""
            address_button(title, {"entry": entry.id}, key=f"clinic_match_{entry.id}", icon=icon)
