"""The Playground: the visitor's code and its last result, and the controls that change them."""

import json
from dataclasses import dataclass, field
from typing import Any

import streamlit as st

from labcore.content import entry
from labcore.sandbox import (
    ScriptResult,
    containment,
    may_run,
    refusal,
    trace_script,
    uncontained_warning,
    warm_up,
)
from labcore.sandbox.projects import MAX_ZIP_BYTES
from labcore.sandbox.result import without_escapes
from labcore.sandbox.scripts import limits_for
from labcore.sandbox.sources import MAX_INPUT_CHARACTERS, decode_script, parse_input, parse_reply
from labcore.textfiles import UnreadableFile
from labcore.ui import session
from labcore.ui.features.playground import project, real_model
from labcore.ui.features.playground.start_link import example, linked_start
from labcore.ui.server.own_corpus import own_corpus
from labcore.ui.server.visitor import visitor
from labcore.ui.session import language, t
from labcore.ui.widgets.editor import Draft, Judged, editor, offer
from labcore.ui.widgets.markup import as_text

EDITOR_HEIGHT = 400
DRAFT = "playground"
STARTERS = ("lesson_2",)
_FILE, _RUN, _RUN_INPUT = "playground-file", "playground-run", "playground-run-input"


@dataclass
class LastRun:
    result: ScriptResult | None = None
    code: str = ""  # that gave the result
    options: dict[str, Any] = field(default_factory=dict)  # with which it ran
    edits: dict[str, str] = field(default_factory=dict)  # to the project's files, at that time
    answer: str | None = None  # to the result's question, and not yet run
    uploads: int = 0
    example: str = ""  # the input that was last suggested
    count: int = 0
    scripts: int = 0  # how many were loaded: a run is shown against the last one of the same script
    problem: str = ""
    linked: str = ""  # the experiment's script that the address last named
    link_problems: tuple[str, ...] = ()


def open_draft() -> tuple[Draft, LastRun]:
    if may_run():
        warm_up()
    last, start = session.state(LastRun), linked_start()
    code, before = start.experiment_code, last.linked
    last.linked, last.link_problems = code, start.problems
    if code and code != last.code and (code != before or session.drawing().arriving):
        last.scripts += 1
        _trace(code, last)
    blank = {"code": entry("playground.example", language()), "input": last.example, "project": "", "files": {}}
    draft = Draft(DRAFT, blank, start.link)
    if opened := project.in_use(draft):
        last.problem = project.show_in(draft, opened) or last.problem
    return draft, last


def notices(draft: Draft, last: LastRun) -> None:
    if project.is_lost(draft):
        st.warning(t("playground.project.lost"))
    for problem in last.link_problems:
        st.warning(as_text(problem))
    if last.problem:
        st.error(as_text(last.problem))


def load_script(code: str) -> None:
    """Puts code in the editor without running it, in a way that can be undone. It works from another page too."""
    _load({"code": code, "project": ""})


def _load(changes: dict[str, Any]) -> None:
    offer(DRAFT, changes)
    last = session.state(LastRun)
    last.result, last.problem = None, ""
    last.scripts += 1


def file_button(draft: Draft, last: LastRun) -> None:
    def take(key: str) -> None:
        uploads = {file.name: file.getvalue() for file in st.session_state[key]}
        last.uploads += 1  # which empties the list, so that the next files are a project of their own
        try:
            if project.is_project(uploads):
                id = project.open_uploads(uploads).id
                _load({"project": id} | ({} if id == draft.value["project"] else {"files": {}}))
            else:
                for name, data in uploads.items():
                    load_script(decode_script(data, name, language()))
        except UnreadableFile as error:
            last.problem = str(error)

    with st.popover(t("playground.open"), icon=":material/upload_file:", key="playground-open"):
        is_folder = st.toggle(t("playground.project.folder"), key="playground-folder")
        key = f"{_FILE}-{last.uploads}-{is_folder}"
        st.file_uploader(
            t("playground.upload"),
            [*project.TEXT, *project.DATA, *["zip"] * (not is_folder)],
            accept_multiple_files="directory" if is_folder else True,
            key=key,
            on_change=take,
            args=(key,),
            max_upload_size=MAX_ZIP_BYTES // 10**6,
        )


def run_row(draft: Draft, last: LastRun) -> None:
    """The Run button. A visitor's own script runs only after a press."""
    with st.container(horizontal=True, vertical_alignment="center"):
        pressed = st.button(
            t("playground.run"), key=_RUN, type="primary", icon=":material/play_arrow:", disabled=not may_run()
        )
        real_model.model_switch()
        watch = st.toggle(t("playground.watch_reads"), key="playground-watch", help=t("playground.watch_reads_help"))
        st.caption(t("playground.keys"))
        with_input = st.session_state.get(_RUN_INPUT, False)
        if pressed or with_input:
            with st.spinner(t("playground.running")):
                _run(draft, last, with_input=with_input, watch=watch)
        elif last.answer is not None:
            with st.spinner(t("playground.running")):
                _run_with_answer(last)


def _text(draft: Draft, name: str) -> str:
    return held if isinstance(held := draft.value[name], str) else draft.start[name]


def _run(draft: Draft, last: LastRun, *, with_input: bool, watch: bool) -> None:
    last.answer = None
    try:
        opened = project.in_use(draft)
        code, start = project.to_run(opened, draft) if opened else (_text(draft, "code"), None)
        last.problem = "" if code.strip() else t("playground.empty")
        given = parse_input(_text(draft, "input"), language()) if with_input else None
    except ValueError as error:
        last.problem = str(error)
    if last.problem:
        return
    last.edits = project.edits(draft)
    result = _trace(code, last, input=given, watch_reads=watch, start=start)
    if result.unrun_graph and given is None:
        last.example = draft.start["input"] = json.dumps(result.unrun_graph.example, ensure_ascii=False)


def _run_with_answer(last: LastRun) -> None:
    """The script runs again from its first line, with every answer so far."""
    answer, last.answer = last.answer or "", None
    if last.result and (question := last.result.question):
        name, value = ("answers", answer) if question.kind == "input" else ("replies", parse_reply(answer))
        _trace(last.code, last, **last.options | {name: [*last.options.get(name, ()), value]})


def _trace(code: str, last: LastRun, **options: Any) -> ScriptResult:
    archive = own.archive if (own := own_corpus()) else None
    last.result = trace_script(code, language=language(), uploaded=archive, grant=real_model.granted(), **options)
    last.code, last.options, last.count = code, options, last.count + 1
    return last.result


def script_editor(draft: Draft, last: LastRun) -> None:
    opened, error = project.in_use(draft), last.result and last.result.error
    path, ran, line = ["code"], last.code, error.line if error else None
    with st.container():  # always there, so that the editor keeps its place
        if opened:
            project.file_list(opened)
            path, start = ["files", opened.shown], last.options.get("start")
            if not start or start.entry.file != opened.shown:
                ran = last.edits.get(opened.shown, draft.start["files"][opened.shown])
                line = error.file_line if error and error.file == opened.shown else None
    label, marked = t("playground.editor"), (ran, line) if line else None
    editor(draft, path, label, key="playground-code", kind="python", height=EDITOR_HEIGHT, error=marked, run_key=_RUN)
    judged = Judged(path, ran, t("playground.edited")) if last.result else None
    # Undo can open or close a project, and the page must then be drawn again.
    live = bool(visitor().project or draft.value["project"])
    starters = {t(f"playground.starter.{name}"): example(name) or {} for name in STARTERS}
    starts = {t("playground.starter.example"): {}, **starters}
    draft.bar(presses=[_RUN, _RUN_INPUT], starts=starts, judged=judged, live=live)


def input_box(draft: Draft, last: LastRun) -> None:
    if last.result and (graph := last.result.unrun_graph):
        label, key, limit = t("playground.ask_input", name=graph.name[:80]), "playground-input", MAX_INPUT_CHARACTERS
        editor(draft, ["input"], label, key=key, kind="data", height=70, limit=limit, run_key=_RUN_INPUT)
        if _text(draft, "input") != last.example:  # what was typed stays, though it may be for another script
            st.caption(as_text(t("playground.example_input", example=last.example[:500])))
        st.button(t("playground.run_input"), key=_RUN_INPUT, type="primary")


def question_box(last: LastRun) -> None:
    if not last.result or not (question := last.result.question):
        return
    key = f"playground-answer-{last.count}"

    def take() -> None:
        last.answer = st.session_state[key]

    with st.form(f"{key}-form"):
        st.markdown(t(f"playground.question.{question.kind}"))
        if question.prompt.strip():
            st.text(without_escapes(question.prompt))
        hint = t("playground.question.help") if question.kind == "interrupt" else None
        st.text_input(t("playground.question.label"), key=key, max_chars=MAX_INPUT_CHARACTERS, help=hint)
        st.form_submit_button(t("playground.question.send"), type="primary", on_click=take)


def containment_notice(last: LastRun) -> None:
    if not may_run():
        st.error(refusal(language()))
        return
    if granted := real_model.granted():
        st.warning(real_model.warning())
    if containment() == "none":
        st.warning(uncontained_warning(language()))
    elif not granted:
        st.caption(t("playground.contained", **limits_for(last.code).model_dump()))
