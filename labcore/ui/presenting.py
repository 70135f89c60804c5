"""Projector mode, and results that stay hidden until they are revealed.

All of its state is in the link, so a reload or a class that follows gets it too. The page's frame draws it before any
result, and presenting.css does the rest, so a result is never on screen before it is hidden.
"""

import zlib
from html import escape

import streamlit as st

from labcore.content import entry
from labcore.links import HIDE, LINKABLE, PRESENT, SHOWN, read_switch
from labcore.ui.components import component
from labcore.ui.language import language, t
from labcore.ui.markup import inert
from labcore.ui.routes import ASSETS

WORKBENCH_PAGES = (*LINKABLE, "", "path", "briefs", "designer", "playground", "clinic", "open")  # Home is ""
_CHANGE_NO_RUN = ("lang", "step", "controls", "lesson", "present", "vs", "price")
_KEPT, _STYLED = "projector", "styles_loaded"


def presenting_bar(page: str) -> None:
    # Always there, so that whatever follows it in the frame keeps its place.
    with st.container(key="present-frame"):
        if page not in WORKBENCH_PAGES:
            return
        projecting, hiding, problems = _settle()
        if st.query_params.get(SHOWN, _subject()) != _subject():
            del st.query_params[SHOWN]
        concealed = hiding and SHOWN not in st.query_params
        # The key becomes a class, which is how presenting.js learns the state.
        state = f"present-bar{'-projecting' * projecting}{'-concealed' * concealed}"
        with st.container(key=state, horizontal=True, vertical_alignment="center", width="content", gap="xsmall"):
            if projecting or hiding:
                _reveal_button(concealed=concealed)
            if projecting:
                _projector_buttons(hiding=hiding)
            else:
                label, about = t("presenting.enter"), t("presenting.enter_help")
                st.button(label, key="present_enter", icon=":material/co_present:", on_click=_enter, help=about)
        # The first time, results could be drawn before the script and the styles that hide them, so the page waits.
        waiting = concealed and not st.session_state.get(_STYLED)
        with st.container(key="present-keys"):
            if projecting or hiding:
                data = {"projecting": projecting, "hidden": t("presenting.hidden"), "waiting": waiting}
                mount = component("presenting", ASSETS / "presenting.js", isolate_styles=False)
                mount(key="present_keys", data=data, on_styled_change=_note_styled)
        for problem in problems:
            st.warning(f"{inert(problem)} {t('controls.ignored')}")
    if waiting:
        st.stop()
    if projecting or hiding:
        _note_styled()


def _note_styled() -> None:
    st.session_state[_STYLED] = True


def _settle() -> tuple[bool, bool, list[str]]:
    """Moving to another page or step of the path starts a new link, into which projector mode is carried."""
    if PRESENT not in st.query_params and st.session_state.get(_KEPT):
        st.query_params.update(st.session_state[_KEPT])
    projecting, problems = read_switch(PRESENT, st.query_params.get(PRESENT), language())
    hiding, more = read_switch(HIDE, st.query_params.get(HIDE), language())
    st.session_state[_KEPT] = {name: "true" for name, on in ((PRESENT, True), (HIDE, hiding)) if on and projecting}
    return projecting, hiding, problems + more


def _subject() -> str:
    """Stands for the settings. A reveal names it, and so lapses when they change."""
    settings = sorted(pair for pair in st.query_params.items() if pair[0].partition(".")[0] not in _CHANGE_NO_RUN)
    return f"{zlib.crc32(ascii(settings).encode()):08x}"


def _reveal_button(*, concealed: bool) -> None:
    st.button(
        t("presenting.reveal" if concealed else "presenting.hide"),
        key="present_reveal",
        icon=":material/visibility:" if concealed else ":material/visibility_off:",
        type="primary" if concealed else "secondary",
        on_click=_reveal if concealed else _hide,
    )


def _projector_buttons(*, hiding: bool) -> None:
    with st.popover(t("presenting.keys.title"), key="present_help"):
        rows = (
            f"<tr><td>{' '.join(f'<kbd>{escape(key)}</kbd>' for key in keys)}</td><td>{escape(does)}</td></tr>"
            for *keys, does in entry("presenting.keys.rows", language())
        )
        st.html(f'<table class="lab-table present-help">{"".join(rows)}</table>')
        st.session_state["present_hiding"] = hiding
        st.toggle(t("presenting.keep_hiding"), key="present_hiding", on_change=_stop_hiding if hiding else _hide)
    st.button(t("presenting.leave"), key="present_leave", icon=":material/close:", on_click=_leave)


def _enter() -> None:
    st.query_params[PRESENT] = "true"


def _leave() -> None:
    st.session_state.pop(_KEPT, None)
    _drop(PRESENT, HIDE, SHOWN)


def _reveal() -> None:
    st.query_params[SHOWN] = _subject()


def _hide() -> None:
    st.query_params[HIDE] = "true"
    _drop(SHOWN)


def _stop_hiding() -> None:
    _drop(HIDE, SHOWN)


def _drop(*names: str) -> None:
    st.query_params.from_dict({name: value for name, value in st.query_params.items() if name not in names})
