"""The downloads. A file is made when its button is pressed."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from labcore.experiments import experiments
from labcore.exports.curves_csv import curves_csv
from labcore.exports.dot import dot
from labcore.exports.markdown import markdown_report
from labcore.exports.mermaid import mermaid
from labcore.exports.run_file import run_json
from labcore.trace.run import Run
from labcore.ui.session import language, t


def downloads(run: Run, pinned: Run | None, key: str) -> None:
    stem = (run.experiment if run.experiment in experiments() else "graph") + (
        "-fork" if "fork" in run.evidence else ""
    )
    files: dict[str, tuple[Callable[[], str | bytes], str, str]] = {
        "run": (partial(run_json, run), "run.json", "application/json"),
        "markdown": (partial(markdown_report, run, language(), pinned), "report.md", "text/markdown"),
        "csv": (partial(curves_csv, run, pinned), "curves.csv", "text/csv"),
        "mermaid": (partial(mermaid, run), "diagram.mmd", "text/plain"),
        "dot": (partial(dot, run), "diagram.dot", "text/vnd.graphviz"),
    }
    for column, (name, (make, ending, mime)) in zip(st.columns(len(files)), files.items(), strict=True):
        column.download_button(
            t(f"downloads.{name}.label"),
            make,
            f"{stem}-{ending}",
            mime,
            key=f"{key}-download-{name}",
            on_click="ignore",
            icon=":material/download:",
            width="stretch",
        )
        column.caption(t(f"downloads.{name}.about"))
