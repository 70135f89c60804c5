"""Chooses a clinic entry, from the list or by search. The URL is the truth, and the list mirrors it."""

import streamlit as st

from labcore.clinic import Entry, entries, search
from labcore.ui.language import language, t
from labcore.ui.markup import inert


def pick_entry() -> Entry:
    names = list(entries())
    linked = st.query_params.get("entry", names[0])
    current = linked if linked in names else names[0]
    labels = {name: _label(entry) for name, entry in entries().items()}
    # One widget a language, or the closed list would keep showing the label in the language before.
    key = f"clinic_entry_{language()}"
    st.session_state[key] = current
    choice, query = st.columns(2, gap="medium")
    with choice.container(horizontal=True, vertical_alignment="bottom"):
        label = t("clinic.case", number=names.index(current) + 1, total=len(names))
        st.selectbox(
            label, names, format_func=labels.__getitem__, key=key, on_change=lambda: _open(st.session_state[key])
        )
        following = names[(names.index(current) + 1) % len(names)]
        st.button(t("clinic.next"), key="clinic_next", on_click=_open, args=(following,))
    asked = query.text_input(t("clinic.search"), placeholder=t("clinic.search_hint"), key="clinic_query")
    with st.container(key="notices"):
        if linked != current:
            st.warning(t("clinic.unknown_entry"))
        if asked.strip():
            _matches(asked, current)
    return entries()[current]


def _label(entry: Entry) -> str:
    return f"{t(f'clinic.group.{entry.group}')} · {entry.text('title', language())}"


def _open(name: str) -> None:
    st.query_params["entry"] = name


def _matches(query: str, current: str) -> None:
    matches = search(query, language())
    if not matches:
        st.info(t("clinic.no_match"))
        return
    with st.container(horizontal=True, vertical_alignment="center", key="clinic-matches"):
        st.caption(t("clinic.matches", count=len(matches)), width="content")
        for entry in matches:
            title = inert(entry.text("title", language()))
            icon = ":material/check:" if entry.id == current else None
            st.button(title, key=f"clinic_match_{entry.id}", icon=icon, on_click=_open, args=(entry.id,))
