"""The pages, grouped, and the frame around each."""

from copy import copy
from functools import cache

import streamlit as st

from labcore.paths import APP_ROOT
from labcore.ui.classroom_bar import class_bar
from labcore.ui.components import component
from labcore.ui.language import language_switch, settle_language, t
from labcore.ui.markup import inert
from labcore.ui.presenting import presenting_bar
from labcore.ui.routes import ASSETS, library_urls, style_sheet, warm

# A page's name is its file, its URL path and its content key.
GROUPS = {
    "": ("home", "path", "gates"),
    "state": ("reducers", "state", "designer", "chooser", "faults"),
    "orchestration": ("supervisor", "briefs", "architectures"),
    "debug": ("playground", "clinic", "open"),
    "more": ("progress", "classroom", "links", "models", "corpus"),
}
LOGO = ASSETS / "logo.svg"
_STYLE_LINKED = "style_linked"


def page(name: str) -> st.Page:
    return copy(_page(name, t(f"page.{name}.title")))  # Streamlit marks the one that it runs


@cache
def _page(name: str, title: str) -> st.Page:
    return st.Page(APP_ROOT / "pages" / f"{name}.py", title=title, url_path=name, default=name == "home")


def show_current_page() -> None:
    problem = settle_language()
    menu = {group and t(f"group.{group}"): [page(name) for name in names] for group, names in GROUPS.items()}
    current = st.navigation(menu, position="top")
    st.set_page_config(page_title=f"{current.title} · Superstep Lab", page_icon=str(LOGO), layout="wide")
    st.logo(str(LOGO))
    # Inline for the first paint. After that preload.js has linked it, which spares every rerun 50 KB of parsing.
    style = "" if st.session_state.get(_STYLE_LINKED) else style_sheet()
    st.html(f'<style>{style} :root {{ --lab-upload: "{t("controls.upload")}"; }}</style>')
    with st.container(key="frame"):
        language_switch()
        component("preload", ASSETS / "preload.js")(key="preload", data=[library_urls()], height=0)
        class_bar()
        presenting_bar(current.url_path)
        if problem:
            st.warning(inert(problem))
    if st.runtime.exists():
        warm.wait(30)
    current.run()
    st.session_state[_STYLE_LINKED] = True
