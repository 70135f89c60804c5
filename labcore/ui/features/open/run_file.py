"""The parts of the page that opens a saved Run."""

from typing import NamedTuple

import streamlit as st

from labcore.experiments import experiment, experiments
from labcore.exports.run_file import MAX_MEGABYTES, open_runs
from labcore.runner.defaults import as_linked
from labcore.textfiles import UnreadableFile
from labcore.trace.run import Run
from labcore.trace.threads import timelines
from labcore.ui.server.own_corpus import archive_in_use
from labcore.ui.session import language, t
from labcore.ui.shell import menu
from labcore.ui.widgets.markup import as_text


class Opened(NamedTuple):
    name: str
    upload: str  # Streamlit's id for the upload
    runs: list[Run]


def choose_file() -> Opened | None:
    """The last file that could be opened: a refused one does not take its place."""
    file = st.file_uploader(t("open.choose"), key="run-file", label_visibility="collapsed", width=400)
    opened: Opened | None = st.session_state.get("opened")
    attempt = None if file is None else (file.file_id, language())
    if attempt != st.session_state.get("open_attempt"):
        problem = None
        if file is not None and (opened is None or opened.upload != file.file_id):
            name = file.name[:100]
            try:
                opened = Opened(name, file.file_id, timelines(open_runs(file.getvalue(), name, language())))
            except UnreadableFile as error:
                problem = str(error)
        st.session_state.update(opened=opened, open_attempt=attempt, open_problem=problem)
    if opened is None:
        st.caption(t("open.safe", limit=MAX_MEGABYTES))
    elif file is None or opened.upload != file.file_id:
        st.caption(as_text(t("open.still_showing", name=opened.name)), width="content")
    return opened


def file_notice() -> None:
    with st.container(key="notices"):
        if problem := st.session_state.get("open_problem"):
            st.error(as_text(problem))


def choose_invocation(opened: Opened) -> int:
    count = len(opened.runs)
    if count == 1:
        return 0
    labels = [t("open.invocation", number=at + 1, count=count) for at in range(count)]
    key = f"invocation-{opened.upload}"
    return st.selectbox(
        t("open.which"), range(count), count - 1, labels.__getitem__, key=key, label_visibility="collapsed", width=220
    )


def rerun_link(run: Run) -> None:
    """To the experiment's own page, where the run can be changed and forked."""
    if run.experiment is not None and run.experiment in experiments():
        settings, problems = experiment(run.experiment).Settings.parse(run.settings, language())
        if not problems:
            page, label = menu.page(run.experiment), t("open.rerun")
            st.page_link(
                page,
                label=label,
                icon=":material/science:",
                query_params=as_linked(run.experiment, settings, archive_in_use()),
            )


def where_runs_come_from() -> None:
    st.header(t("open.sources.title"), anchor=False)
    st.markdown(f"{t('open.sources.page')} {t('open.sources.two')}\n\n{t('open.sources.terminal')}")
    st.code("superstep-lab run supervisor --json > run.json\nsuperstep-lab trace my_graph.py --json > run.json", "bash")
    st.markdown(t("open.sources.python"))
    st.code(
        "from pathlib import Path\nimport labcore\n\n"
        'run = labcore.record(graph, {"topic": "tides"})\n'
        'Path("run.json").write_text(run.model_dump_json(), encoding="utf-8")'
    )
