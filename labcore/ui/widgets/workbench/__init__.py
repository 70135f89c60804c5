"""Any Run, in the workbench's panels."""

import streamlit as st

from labcore.content import section as words
from labcore.exports.mermaid import mermaid
from labcore.trace.run import Run
from labcore.ui.session import language, t
from labcore.ui.widgets.components import browser_part
from labcore.ui.widgets.controls import section
from labcore.ui.widgets.form import Form
from labcore.ui.widgets.take_home import take_home
from labcore.ui.widgets.workbench.tools import Tools
from labcore.workbench.files import mermaid_url
from labcore.workbench.view import views


def workbench(
    run: Run | None,
    *,
    subject: str,
    key: str = "workbench",
    other: Run | None = None,
    step: int | None = None,
    step_in_link: bool = True,
    tools: bool = True,
    contract: bool = True,
    form: Form | None = None,
    plain: bool = True,
    family: str = "",
) -> None:
    """Shows the run.

    `subject` names what was run: while it stays the same, the reader keeps their place. `other` is drawn dotted behind
    the curves. `step` moves the scrubber whenever it changes. Within one `family`, a new subject is shown against the
    one before it.

    With a `form`, the browser follows the address to other settings by itself. `plain` says that this run is the one
    that it would fetch, and then the run may be None.

    Under the panels come Compare, the state contract and the downloads, unless `tools` is false. With a form there is
    Fork too, and a comparison is a link. A page that shows the contract itself turns `contract` off.
    """
    toolbox = Tools(run, key, form, other, contract=contract, plain=plain) if tools else None
    if toolbox is not None:
        other, step = toolbox.overlay, toolbox.opening_step(step)
    forked = form is not None and run is not None and "fork" in run.evidence
    legend = {"pinned": t("fork.legend")} if forked else {}
    data = {
        "subject": subject,
        "language": language(),
        "plain": plain,
        "family": family or (form.family if form else subject),
        "actions": ["edit", "download"] if form else [],
        "source": form and form.source(),
        "otherSubject": subject if other is run else None,
        "step": step,
        "stepInLink": step_in_link,
        "reportStep": toolbox is not None and toolbox.follows_scrubber,
        "strings": {**words("language", language()), **words("workbench", language()), **legend},
        "mermaid": mermaid_url(),
    }
    lines = [b"" if shown is None else views.get(shown, language=language()) for shown in (run, other)]
    reports = {f"on_{name}_change": lambda: None for name in ("step", "download", "diagram_failed")}
    state = browser_part("workbench/assets/bench.js", key, data, *lines, **reports)
    if form is not None:
        take_home(state.get("download"), form.request)
    if run is not None and state.get("diagram_failed"):
        with section(f"{key}-diagram"):
            st.mermaid_chart(mermaid(run))
    if toolbox is not None:
        toolbox.show(state.get("step"))
