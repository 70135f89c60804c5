"""The dialog from which a learner takes an experiment's script home."""

from dataclasses import dataclass
from functools import partial
from typing import Any

import streamlit as st

from labcore.experiments import experiment
from labcore.experiments.scripts import FOLDER, Form
from labcore.exports.documents import documents_zip
from labcore.exports.notebook import notebook
from labcore.runner.request import Request
from labcore.ui import session
from labcore.ui.session import t


@dataclass
class _Answered:
    press: Any = None


def take_home(press: Any, request: Request) -> None:
    """`press` is the last on the Code panel's Download, which the browser goes on reporting."""
    answered = session.state(_Answered)
    if press is not None and press != answered.press:
        answered.press = press
        st.dialog(t("take_home.title"), width="large")(_choose_and_download)(request)


def _choose_and_download(request: Request) -> None:
    with st.container(horizontal=True, gap="large"):
        portable = not experiment(request.experiment).file and _either("where", "as_it_ran", "portable")
        as_tools = experiment(request.experiment).offers_tool_form and _either("library", "supervisor", "as_tools")
    script = request.script(Form(portable, as_tools))
    told = ["portable_tools" if script.targets else "portable"] if portable else ["as_it_ran"]
    told += ["own"] * (request.archive.own and bool(script.targets) and not portable)
    told += ["advice"] * experiment(request.experiment).offers_tool_form
    st.markdown(" ".join(t(f"take_home.about.{key}", folder=FOLDER) for key in told))
    stem = f"{request.experiment}_{'project' if portable else 'lab'}"
    files: dict[str, tuple[Any, str, str]] = {
        "script": (script.source, f"{stem}.py", "text/x-python"),
        "notebook": (partial(notebook, script.source), f"{stem}.ipynb", "application/x-ipynb+json"),
    }
    if script.targets and (portable or request.archive.own):
        files["documents"] = (partial(documents_zip, request.archive), f"{FOLDER}.zip", "application/zip")
    with st.container(horizontal=True):
        for name, (data, file, mime) in files.items():
            label, key = t(f"take_home.file.{name}"), f"take-home-{name}"
            st.download_button(label, data, file, mime, key=key, on_click="ignore", icon=":material/download:")
    st.code(script.source, line_numbers=True, height=330)


def _either(name: str, first: str, second: str) -> bool:
    labels = [t(f"take_home.{name}.{option}") for option in (first, second)]
    return st.radio(t(f"take_home.{name}.label"), labels, key=f"take-home-{name}", horizontal=True) == labels[1]
