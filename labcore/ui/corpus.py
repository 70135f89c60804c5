"""The visitor's own corpus. It lives in their session and nowhere else."""

import os
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import streamlit as st

from labcore.archive.documents import Archive, builtin_archive
from labcore.archive.files import in_folder
from labcore.archive.material import Material, read_material
from labcore.archive.shelving import shelve
from labcore.settings import LabSettings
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
    """Under `serve --corpus DIR`, each visitor starts with that folder, and may leave it."""
    if _KEY not in st.session_state:
        folder = os.environ.get("LAB_CORPUS")
        st.session_state[_KEY] = _served(folder, language()) if folder else None
    return st.session_state[_KEY]


@lru_cache(maxsize=2)
def _served(folder: str, language: str) -> OwnCorpus:
    material = read_material(in_folder(Path(folder), language), language, None)
    return OwnCorpus(shelve(material, language), material, "")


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


def corpus_notice(settings: LabSettings) -> None:
    """One line that says whose documents are read, for an experiment that reads any."""
    archive, values = current_corpus(), dict(settings)
    wanted = values.get("subtopics") or values.get("workers")
    if archive is None or not wanted:
        return
    names = [subtopic.name for subtopic in archive.subtopics]
    shown = ", ".join(names[:NAMES_SHOWN]) + ("…" if names[NAMES_SHOWN:] else "")
    parts = [t("corpus.own.notice", documents=len(archive.documents), count=len(names), names=shown)]
    parts += [t("corpus.own.fewer")] if wanted > len(names) else []
    parts += [t("corpus.own.no_chain")] if values.get("task") == "chained" else []
    parts += [] if archive.answer_key else [t("corpus.own.no_key")]
    with st.container(horizontal=True, vertical_alignment="center", key="corpus-notice"):
        st.caption(f":material/folder_open: {inert(' '.join(parts))}")
        st.page_link("pages/corpus.py", label=t("corpus.own.browse"))
        back_button()
