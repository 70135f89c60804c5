"""The visitor's own corpus. It lives in their session and nowhere else."""

from dataclasses import dataclass

import streamlit as st

from labcore.archive.documents import Archive, builtin_archive
from labcore.archive.material import Material
from labcore.ui.language import language, t
from labcore.ui.markup import inert

_KEY = "own_corpus"
NAMES_SHOWN = 3


@dataclass(frozen=True)
class OwnCorpus:
    archive: Archive
    material: Material  # kept so that other subtopics need no second upload
    typed: str


def own_corpus() -> OwnCorpus | None:
    return st.session_state.get(_KEY)


def current_corpus() -> Archive | None:
    """None when the built-in archive is in use."""
    own = own_corpus()
    return own.archive if own else None


def archive_in_use() -> Archive:
    return current_corpus() or builtin_archive(language())


def use_corpus(own: OwnCorpus | None) -> None:
    st.session_state[_KEY] = own
    for name in ("doc", "q", "subtopic"):  # they pointed into the other corpus
        st.query_params.pop(name, None)


def back_button() -> None:
    st.button(t("corpus.own.back"), icon=":material/undo:", type="tertiary", on_click=use_corpus, args=(None,))


def corpus_notice(wanted: int = 0, *, chained: bool = False) -> None:
    """One line for an experiment's page. `wanted` is how many subtopics its settings ask for."""
    # Always there, so that the workbench keeps its place in the page.
    row = st.container(horizontal=True, vertical_alignment="center", key="corpus-notice")
    archive = current_corpus()
    if archive is None:
        return
    names = [subtopic.name for subtopic in archive.subtopics]
    shown = ", ".join(names[:NAMES_SHOWN]) + ("…" if names[NAMES_SHOWN:] else "")
    parts = [t("corpus.own.notice", documents=len(archive.documents), count=len(names), names=shown)]
    parts += [t("corpus.own.fewer")] if wanted > len(names) else []
    parts += [t("corpus.own.no_chain")] if chained else []
    parts += [] if archive.answer_key else [t("corpus.own.no_key")]
    with row:
        st.caption(f":material/folder_open: {inert(' '.join(parts))}")
        st.page_link("pages/corpus.py", label=t("corpus.own.browse"))
        back_button()
