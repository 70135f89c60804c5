"""The pages, grouped, and the frame around each."""

import streamlit as st

from labcore.paths import APP_ROOT
from labcore.ui.classroom_bar import class_bar
from labcore.ui.components import component
from labcore.ui.language import language_switch, settle_language, t
from labcore.ui.markup import inert
from labcore.ui.presenting import presenting_bar
from labcore.ui.routes import ASSETS, library_urls, warm

# A page's name is its file, its URL path and its content key.
GROUPS = {
    "": ("home", "path", "gates"),
    "state": ("reducers", "state", "designer", "chooser", "faults"),
    "orchestration": ("supervisor", "briefs", "architectures"),
    "debug": ("playground", "clinic", "open"),
    "more": ("progress", "classroom", "links", "models", "corpus"),
}
LOGO = ASSETS / "logo.svg"
_STYLE = "".join(path.read_text(encoding="utf-8") for path in sorted(ASSETS.glob("*.css")))


def page(name: str) -> st.Page:
    return st.Page(
        APP_ROOT / "pages" / f"{name}.py", title=t(f"page.{name}.title"), url_path=name, default=name == "home"
    )


def show_current_page() -> None:
    problem = settle_language()
    menu = {group and t(f"group.{group}"): [page(name) for name in names] for group, names in GROUPS.items()}
    current = st.navigation(menu, position="top")
    st.set_page_config(page_title=f"{current.title} · Superstep Lab", page_icon=str(LOGO), layout="wide")
    st.logo(str(LOGO))
    st.html(f'<style>{_STYLE} :root {{ --lab-upload: "{t("controls.upload")}"; }}</style>')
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
