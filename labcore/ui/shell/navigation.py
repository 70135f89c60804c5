"""The frame around each page."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import streamlit as st

from labcore.content import languages, text
from labcore.content import section as words
from labcore.experiments import experiments
from labcore.runner import libraries
from labcore.sandbox.audience import asked_by
from labcore.ui import session
from labcore.ui.server import access
from labcore.ui.server.own_corpus import has_brought_one
from labcore.ui.session import address, language, t
from labcore.ui.shell.class_bar import class_bar
from labcore.ui.shell.menu import groups, page
from labcore.ui.shell.real_run_bar import real_run_bar
from labcore.ui.widgets.components import browser_part
from labcore.ui.widgets.controls import ignored
from labcore.ui.widgets.outage import outage_notice
from labcore.workbench.files import mermaid_url, style_sheet

LOGO = str(Path(__file__).with_name("logo.svg"))
LIGHT_PAGES = ("", "supervisor", "reducers")  # their scripts import no LangGraph, so they can open a new server


@dataclass
class _Frame:
    styled: bool = False


def show_current_page() -> None:
    session.settle_language()
    menu = {group and t(f"group.{group}"): [page(name) for name in names] for group, names in groups().items()}
    current = st.navigation(menu, position="top")
    session.begin(current.url_path)
    st.set_page_config(page_title=f"{current.title} · Superstep Lab", page_icon=LOGO, layout="wide")
    st.logo(LOGO)
    # Inline for the first paint. After that shell.js has linked it, which spares every rerun 50 KB of parsing.
    style = "" if session.state(_Frame).styled else style_sheet()
    st.html(f'<style>{style} :root {{ --lab-upload: "{t("controls.upload")}"; }}</style>')
    with (frame := st.container(key="frame")):
        browser_part("ui/shell/shell.js", "shell", _shell(language()))
        class_bar()
        ignored([each.words(language()) for each in address().unreadable])
    if address().hide and not session.state(_Frame).styled:  # results could be drawn before the styles that hide them
        _page_end(unstyled=True)
        return
    if current.url_path not in LIGHT_PAGES or access.is_classroom():
        libraries.load()
    above_page = st.container(key="real-run")
    with outage_notice(frame), asked_by(stranger=access.is_shared()):
        current.run()
    real_run_bar(above_page)
    _page_end()
    if not session.drawing().deferred:
        libraries.load()


@cache
def _shell(language: str) -> dict[str, Any]:
    return {
        "language": language,
        "languages": languages(),
        "languageLabel": text("language.label", language),
        "mermaid": mermaid_url(),
        "projectable": [*experiments(), "", "path", "designer", "playground", "clinic", "open"],
        "presenting": words("presenting", language),
    }


def _page_end(*, unstyled: bool = False) -> None:
    told = {"change": session.asked_for_address(), "inClass": access.is_classroom(), "ownCorpus": has_brought_one()}
    browser_part("ui/shell/catch_up.js", "page-end", vars(session.drawing()) | told | {"unstyled": unstyled})
    session.state(_Frame).styled = True
