"""A grade: each check, what went wrong, and the run that shows it."""

import re
from html import escape

import streamlit as st

from labcore.gates import catalog
from labcore.gates.grading import Check
from labcore.ui.features.gates.frame import gate_link
from labcore.ui.features.gates.sitting import Graded, Sitting
from labcore.ui.session import t
from labcore.ui.widgets.example_link import example_link
from labcore.ui.widgets.markup import as_text
from labcore.ui.widgets.results import results
from labcore.ui.widgets.workbench import workbench
from labcore.views.frames import frames_of

# The focus goes along, so that the arrow keys then move the scrubber. The number makes each jump a new element.
_JUMP = """<script data-jump="%d">
document.querySelector(".st-key-gate-evidence")?.scrollIntoView({block: "start"});
document.querySelector(".st-key-gate-evidence input[type=range]")?.focus({preventScroll: true});
</script>"""


def checklist(sitting: Sitting) -> None:
    graded = sitting.graded
    with st.container(border=True, gap="xsmall", key="gate-checks"):
        if sitting.problem:
            st.warning(as_text(sitting.problem))
        if sitting.unsaved:
            st.warning(t("store.unsaved_grade"))
        if graded is None:
            st.html(f'<p class="gate-outcome">{escape(t("gates.result.pending_title"))}</p>')
            st.html("".join(_row("○", "", sitting.exercise.say(f"check.{name}.label")) for name in sitting.gate.checks))
            return
        st.html(_outcome(sitting, graded))
        for check in graded.grade.checks:
            st.html(_check(check))
            if check.evidence:
                label, key = t("gates.result.open_step"), f"gate-open-{check.id}"
                st.button(
                    label, key=key, type="tertiary", icon=":material/south:", on_click=_open, args=(graded, check)
                )
        if graded.grade.passed and sitting.passed_here:
            _onward(sitting)


def _outcome(sitting: Sitting, graded: Graded) -> str:
    checks = graded.grade.checks
    if not graded.grade.passed:
        tone, words = "bad", t("gates.result.fail_title", met=sum(c.passed for c in checks), total=len(checks))
    elif sitting.passed_here:
        tone, words = "good", t("gates.result.pass_title")
    else:
        tone, words = "soft", t("gates.result.unearned_title")
    return f'<p class="gate-outcome lab-{tone}" role="status">{escape(words)}</p>'


def _check(check: Check) -> str:
    if not check.reached:
        return _row("○", "soft", f"{check.label} ({t('gates.result.unreached')})")
    links = "".join(example_link(told) for told in check.examples)
    return _row(*(("✓", "good") if check.passed else ("✗", "bad")), check.label, check.messages, links)


def _row(mark: str, tone: str, label: str, messages: list[str] | None = None, links: str = "") -> str:
    said = re.sub("`([^`<]+)`", r"<code>\1</code>", "".join(f"<p>{escape(words)}</p>" for words in messages or ()))
    return f'<div class="gate-check"><b class="lab-{tone}">{mark}</b><div>{escape(label)}{said}{links}</div></div>'


def _onward(sitting: Sitting) -> None:
    passed = {attempt.gate for attempt in sitting.store.attempts() if attempt.passed}
    left = [gate for gate in catalog().values() if gate.id not in passed]
    place = list(catalog()).index
    if gate := min(left, key=lambda gate: place(gate.id) < place(sitting.gate.id), default=None):
        gate_link(gate, t("gates.next", title=t(f"gate.{gate.id}.title")), ":material/arrow_forward:")


def _open(graded: Graded, check: Check) -> None:
    graded.shown = check.id
    graded.count += 1
    graded.just_opened = True


def evidence(sitting: Sitting) -> None:
    if (graded := sitting.graded) is None:
        return
    shown = [check for check in graded.grade.checks if check.evidence]
    check = min(shown, key=lambda check: check.id != graded.shown, default=None)
    fault = check.evidence if check else None
    if (run := fault.run if fault else graded.grade.run) is None:
        return
    with st.container(key="gate-evidence"):
        st.header(t("gates.result.run_at", check=check.label) if check else t("gates.result.run"), anchor=False)
        position = frames_of(run)[fault.step] if fault and fault.step is not None else None
        workbench(run, subject=f"gate-{sitting.gate.id}-{graded.count}", step=position, step_in_link=False)
        if sitting.gate.kind == "code":
            st.caption(t("gates.result.signed"))
        if graded.grade.passed:
            st.html('<span class="gate-solved"></span>')  # for gates.css
        if "report" in run.evidence:
            results(run)
    if graded.just_opened:
        graded.just_opened = False
        st.html(_JUMP % graded.count, unsafe_allow_javascript=True)
