"""The workbench component: any Run, in three panels. Its browser side is in assets/."""

import json

import streamlit as st

from labcore.content import section
from labcore.exports.mermaid import mermaid
from labcore.narration.comparison import run_sentence
from labcore.runner.request import Request
from labcore.trace.run import Run
from labcore.ui.compare_tools import Tools
from labcore.ui.components import component
from labcore.ui.language import language, t
from labcore.ui.routes import ASSETS, library_urls
from labcore.views.kept import Kept
from labcore.views.workbench import view_json

_views = Kept(lambda run, language: view_json(run, language).encode(errors="replace"), most=40_000_000, size=len)


def workbench(
    run: Run,
    *,
    subject: str,
    key: str = "workbench",
    other: Run | None = None,
    step: int | None = None,
    conceal: bool = False,
    report_step: bool = False,
    tools: bool = True,
    contract: bool = True,
    request: Request | None = None,
) -> int | None:
    """Shows the run.

    `subject` names what was run: while it stays the same, the reader keeps their place. `other` is drawn dotted behind
    the curves. `step` moves the scrubber whenever it changes. `conceal` leaves only the diagram. With `report_step`,
    each move of the scrubber reruns the page, and the position is returned.

    Under the panels come Compare, the state contract and the downloads, unless `tools` is false or the run is
    concealed. With the `request` that made the run there is Fork too, and a comparison is a link. A page that shows
    the contract itself turns `contract` off.
    """
    toolbox = Tools(run, key, request, other, contract=contract) if tools and not conceal else None
    if toolbox is not None:
        other, (subject, step) = toolbox.overlay(), toolbox.place(subject, step)
    legend = {"pinned": t("fork.legend")} if request is not None and "fork" in run.evidence else {}
    data = {
        "subject": subject,
        "sentence": run_sentence(run, language()),
        "badge": _badge(run),
        "step": step,
        "conceal": conceal,
        "reportStep": report_step or (toolbox is not None and toolbox.follows_scrubber),
        "strings": {**section("language", language()), **section("workbench", language()), **legend},
        "libraries": library_urls(),
    }
    # A line of JSON for each, since Streamlit would encode the views again, twice, at every rerun.
    views = [_views.get(shown, language=language()) for shown in (run, other) if shown is not None]
    lines = b"\n".join([json.dumps(data).encode(), *views])
    # Plotly keeps its styles in the document's head, where a shadow root would not see them.
    mount = component("workbench", ASSETS / "mount.js", isolate_styles=False)
    state = mount(data=lines, key=key, on_step_change=lambda: None, on_diagram_failed_change=lambda: None)
    if state.get("diagram_failed"):
        st.mermaid_chart(mermaid(run))
    if toolbox is not None:
        toolbox.show(state.get("step"))
    return state.get("step")


def _badge(run: Run) -> str:
    if not run.calls or run.model is None:
        return ""
    return t("controls.simulated") if run.model == "simulated" else run.model
