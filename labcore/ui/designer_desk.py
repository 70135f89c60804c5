"""Keeps the visitor's design: in the session, in the page's address, and in the browser's storage."""

import streamlit as st

from labcore.designer import Design, template, templates
from labcore.designer.history import History
from labcore.designer.links import BadLink, pack, unpack
from labcore.ui.components import component
from labcore.ui.designer_editor import pending_edit
from labcore.ui.language import language, t
from labcore.ui.markup import inert

EDITOR = "designer"
_HISTORY, _RESTORED, _LINK_PROBLEM, _KEEPER, _UNDO = (
    f"designer-{name}" for name in ("history", "restored", "link-problem", "keeper", "undo")
)
# Until the server has taken in what the browser holds, nothing is written over it.
_KEEPER_SCRIPT = """
export default ({ data, setStateValue }) => {
  const name = "superstep-lab.designer";
  try {
    if (data.saved === null) setStateValue("found", localStorage.getItem(name) ?? "");
    else if (data.saved) localStorage.setItem(name, data.saved);
  } catch {} // storage is off or full: the address still holds the design
};
"""


def open_desk() -> History:
    history: History = st.session_state.setdefault(_HISTORY, History(template("starter")))
    # Streamlit forgets a page's widgets when the visitor leaves. The address is read on arrival only: later it can
    # lag behind a quick second change.
    if _UNDO not in st.session_state:
        _follow_link(history)
    if edited := pending_edit(EDITOR):
        history.adopt(edited)
    with st.container(key="designer-keeping"):
        _keep_in_browser(history)
    if history.chosen:
        _keep_in_address(history.design)
    return history


def template_name(design: Design) -> str | None:
    return next((name for name, each in templates().items() if each == design), None)


def history_buttons(history: History) -> None:
    st.button(t("designer.undo"), key=_UNDO, icon=":material/undo:", on_click=history.undo, disabled=not history.past)
    st.button(
        t("designer.redo"),
        key="designer-redo",
        icon=":material/redo:",
        on_click=history.redo,
        disabled=not history.undone,
    )


def template_menu(history: History) -> None:
    titles = {name: t(f"designer.template.{name}.title") for name in templates()}
    key = f"designer-start-{language()}"
    st.menu_button(
        t("designer.start_from"),
        list(titles),
        format_func=titles.__getitem__,
        key=key,
        on_click=lambda: history.adopt(template(st.session_state[key])),
    )


def desk_note(history: History) -> None:
    """One line that is always there, so that the editor stays still."""
    with st.container(key="designer-note"):
        message, design = st.session_state.get(_LINK_PROBLEM, ("", None))
        if message and design in (None, history.design):
            st.warning(inert(message))
        name = template_name(history.design)
        replaced = name and history.past and not template_name(history.past[-1])
        note = t(f"designer.template.{name}.note") if name else t("designer.kept")
        st.caption(f"{note} **{t('designer.replaced')}**" if replaced else note)
    if message and design is None and st.session_state.get(_RESTORED):
        st.session_state[_LINK_PROBLEM] = (message, history.design)  # it stays until the design changes


def _follow_link(history: History) -> None:
    packed, start = st.query_params.get("design"), st.query_params.get("start", "").strip().lower()
    try:
        if packed:
            history.open(unpack(packed, language()))
        elif start in templates():
            history.open(template(start))
        elif start:
            raise BadLink(t("problem.wrong_value", name="start", value=start[:60], allowed=", ".join(templates())))
    except BadLink as error:
        st.session_state[_LINK_PROBLEM] = (str(error), None)


def _keep_in_address(design: Design) -> None:
    name = template_name(design)
    others = {key: value for key, value in st.query_params.items() if key not in ("design", "start")}
    wanted = others | ({"start": name} if name else {"design": pack(design)})
    if wanted != st.query_params.to_dict():
        st.query_params.from_dict(wanted)


def _keep_in_browser(history: History) -> None:
    found = st.session_state.get(_KEEPER, {}).get("found")
    if isinstance(found, str) and not st.session_state.get(_RESTORED):
        st.session_state[_RESTORED] = True
        history.restore(found)
    saved = (history.saved() if history.chosen else "") if st.session_state.get(_RESTORED) else None
    keeper = component("design_keeper", _KEEPER_SCRIPT)
    keeper(key=_KEEPER, data={"saved": saved}, on_found_change=lambda: None, height=0)
