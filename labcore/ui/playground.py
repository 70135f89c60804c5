"""The Playground's desk: the visitor's code and its last result, and the controls that change them."""

import json
from dataclasses import dataclass
from typing import Any

import streamlit as st

from labcore.content import entry
from labcore.sandbox import Limits, ScriptResult, containment, may_run, trace_script, warm_up
from labcore.sandbox.sources import MAX_FILE_BYTES, decode_script, parse_input
from labcore.textfiles import UnreadableFile
from labcore.ui import playground_model
from labcore.ui.editor import code_editor
from labcore.ui.language import language, t
from labcore.ui.markup import inert

EDITOR_HEIGHT = 400
_CODE, _INPUT, _FILE, _RUN, _RUN_INPUT = (
    f"playground-{name}" for name in ("code", "input", "file", "run", "run-input")
)


@dataclass
class Desk:
    """Streamlit forgets a widget's value when the visitor leaves its page. This outlasts that."""

    code: str
    input: str = ""
    example: Any = None  # the input that was last suggested
    result: ScriptResult | None = None
    ran: str = ""  # the code that gave the result
    count: int = 0
    problem: str = ""


def open_desk() -> Desk:
    if may_run():
        warm_up()
    desk: Desk = st.session_state.setdefault("playground", Desk(entry("playground.example", language())))
    desk.code = st.session_state.get(_CODE, desk.code)
    desk.input = st.session_state.get(_INPUT, desk.input)
    return desk


def load_script(code: str) -> None:
    """Puts code in the editor without running it. Call it before the editor is drawn, or from another page."""
    desk = open_desk()
    desk.code = st.session_state[_CODE] = code
    desk.result, desk.problem = None, ""


def file_button(desk: Desk) -> None:
    def take() -> None:
        if file := st.session_state[_FILE]:
            try:
                load_script(decode_script(file.getvalue(), file.name, language()))
            except UnreadableFile as error:
                desk.problem = str(error)

    with st.popover(t("playground.open"), icon=":material/upload_file:", key="playground-open"):
        megabytes = MAX_FILE_BYTES // 10**6
        st.file_uploader(
            t("playground.upload"), ["py", "ipynb", "txt"], key=_FILE, on_change=take, max_upload_size=megabytes
        )


def run_row(desk: Desk) -> None:
    """The Run button. A script runs here and nowhere else, and only after a press."""
    with st.container(horizontal=True, vertical_alignment="center"):
        pressed = st.button(
            t("playground.run"), key=_RUN, type="primary", icon=":material/play_arrow:", disabled=not may_run()
        )
        playground_model.model_switch()
        st.caption(t("playground.keys"))
        with_input = st.session_state.get(_RUN_INPUT, False)
        if pressed or with_input:
            with st.spinner(t("playground.running")):
                _run(desk, with_input)


def _run(desk: Desk, with_input: bool) -> None:
    desk.problem = "" if desk.code.strip() else t("playground.empty")
    try:
        given = parse_input(desk.input, language()) if with_input else None
    except ValueError as error:
        desk.problem = str(error)
    if desk.problem:
        return
    desk.result = trace_script(desk.code, language=language(), input=given, grant=playground_model.granted())
    desk.ran, desk.count = desk.code, desk.count + 1
    if (graph := desk.result.idle_graph) and given is None and graph.example != desk.example:
        desk.example = graph.example
        desk.input = st.session_state[_INPUT] = json.dumps(graph.example, ensure_ascii=False)


def editor(desk: Desk) -> None:
    error = desk.result.error if desk.result and desk.ran == desk.code else None
    line = error.line if error else None
    code_editor(t("playground.editor"), desk.code, key=_CODE, height=EDITOR_HEIGHT, error_line=line, run_key=_RUN)


def input_box(desk: Desk) -> None:
    if desk.result and (graph := desk.result.idle_graph):
        st.text_area(inert(t("playground.ask_input", name=graph.name[:80])), desk.input, key=_INPUT, height=90)
        st.button(t("playground.run_input"), key=_RUN_INPUT, type="primary")


def containment_notice() -> None:
    if not may_run():
        st.error(t("sandbox.error.refused"))
        return
    if granted := playground_model.granted():
        st.warning(playground_model.warning())
    if containment() == "none":
        st.warning(t("sandbox.uncontained"))
    elif not granted:
        st.caption(t("playground.contained", **Limits().model_dump()))
