"""`serve --corpus DIR`: each visitor starts with that folder as their corpus, and may leave it."""

import os
from functools import lru_cache
from pathlib import Path

import streamlit as st

from labcore.archive.files import in_folder
from labcore.archive.material import read_material
from labcore.archive.shelving import shelve
from labcore.ui.corpus import OwnCorpus, own_corpus, use_corpus
from labcore.ui.language import language


@lru_cache(maxsize=2)
def _served(folder: str, language: str) -> OwnCorpus:
    material = read_material(in_folder(Path(folder), language), language, None)
    return OwnCorpus(shelve(material, language), material, "")


def adopt_served_corpus() -> None:
    folder = os.environ.get("LAB_CORPUS")
    if folder and not st.session_state.get("served_corpus_offered"):
        if own_corpus() is None:
            use_corpus(_served(folder, language()))
        st.session_state["served_corpus_offered"] = True
