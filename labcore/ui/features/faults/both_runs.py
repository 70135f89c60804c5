"""A fault's broken run and its fixed run, told side by side."""

from dataclasses import replace
from html import escape

import streamlit as st

from labcore.experiments.sentences import sentence
from labcore.runner.cache import cached_run
from labcore.runner.request import Request
from labcore.ui.session import language, t
from labcore.ui.widgets.markup import safe_html


def both_runs(request: Request) -> None:
    cells = []
    for name, fixed, style in (("broken", False, "lab-bad"), ("fixed", True, "lab-good")):
        run = cached_run(replace(request, settings=request.settings.model_copy(update={"fixed": fixed})))
        label = escape(t(f"faults.run.{name}"))
        cells.append(
            f'<div class="fault-{name}"><b class="{style}">{label}</b>{safe_html(sentence(run, language()))}</div>'
        )
    st.html(f'<div class="state-cards">{"".join(cells)}</div>')
