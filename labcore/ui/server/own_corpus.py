"""The visitor's own corpus. It lives in the server's memory and nowhere else."""

import os
import secrets
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

import streamlit as st
from starlette.requests import Request as HttpRequest

from labcore.archive.documents import Archive, builtin_archive
from labcore.runner.request import Request
from labcore.settings import LabSettings
from labcore.ui import session
from labcore.ui.server.cookies import VISITOR_COOKIE
from labcore.ui.server.visitor import visitor, visitor_with
from labcore.ui.session import language

if TYPE_CHECKING:
    from labcore.archive.own.material import Material

CORPUS_COOKIE = "lab_corpus"  # catch_up.js sets it while a browser has one, which is how a lost one is noticed


@dataclass(frozen=True)
class OwnCorpus:
    archive: Archive
    material: "Material"  # kept so that other subtopics need no second upload
    typed: str
    typed_key: str = ""  # a key that was given apart from the documents, and so outlasts them
    id: str = field(default_factory=lambda: secrets.token_hex(8))


def own_corpus() -> OwnCorpus | None:
    """Under `serve --corpus DIR`, each visitor starts with that folder, and may leave it."""
    who, folder = visitor(), os.environ.get("LAB_CORPUS")
    if folder and who.corpus is None and not who.left_served_corpus:
        who.corpus = _served(folder, language())
    return who.corpus


@lru_cache(maxsize=2)
def _served(folder: str, language: str) -> OwnCorpus:
    from labcore.archive.own.files import in_folder
    from labcore.archive.own.material import read_material
    from labcore.archive.own.subtopics import sort_into_subtopics

    material = read_material(in_folder(Path(folder), language), language, None)
    return OwnCorpus(sort_into_subtopics(material, language), material, "")


def archive_in_use() -> Archive:
    return own.archive if (own := own_corpus()) else builtin_archive(language())


def request_for(experiment: str, settings: LabSettings) -> Request:
    """In the visitor's language, on the documents that they have chosen."""
    return Request(experiment, settings, language(), archive_in_use())


def use_corpus(own: OwnCorpus | None) -> None:
    who = visitor()
    who.corpus, who.corpus_settled, who.left_served_corpus = own, True, True
    session.ask_for_address(dict.fromkeys(("doc", "q", "subtopic")))  # they pointed into the other corpus


def is_lost() -> bool:
    return not visitor().corpus_settled and st.context.cookies.get(CORPUS_COOKIE) == "1"


def accept_loss() -> None:
    visitor().corpus_settled = True


def has_brought_one() -> bool:
    return is_lost() or (visitor().left_served_corpus and visitor().corpus is not None)


def archive_of(asked: HttpRequest, corpus_id: str) -> Archive | None:
    """For a route. The cookie says whose documents these may be, so an id alone opens nothing."""
    who = visitor_with(asked.cookies.get(VISITOR_COOKIE, ""))
    return who.corpus.archive if who and who.corpus and who.corpus.id == corpus_id else None
