"""A grade: each check, what went wrong, and the run that shows it."""

import re
from html import escape

import streamlit as st

from labcore.gates import catalog
from labcore.gates.grading import Answer, Check
from labcore.ui.gates import gate_link
from labcore.ui.gates_desk import Desk, Graded
from labcore.ui.language import t
from labcore.ui.markup import inert
from labcore.ui.results import results
from labcore.ui.workbench import workbench
from labcore.views.frames import frames_of

_OPENED = "gate-opened"
# The focus goes along, so that the arrow keys then move the scrubber. The number makes each jump a new element.
_JUMP = """<script data-jump="%d">
document.querySelector(".st-key-gate-evidence")?.scrollIntoView({block: "start"});
document.querySelector(".st-key-gate-evidence input[type=range]")?.focus({preventScroll: true});
</script>"""


def checklist(desk: Desk, answer: Answer) -> None:
    graded = desk.graded
    with st.container(border=True, gap="xsmall", key="gate-checks"):
        if desk.problem:
            st.warning(inert(desk.problem))
        if graded is None:
            st.html(f'<p class="gate-outcome">{escape(t("gates.result.pending_title"))}</p>')
            st.html("".join(_row("○", "", desk.exercise.say(f"check.{name}.label")) for name in desk.gate.checks))
            return
        st.html(_outcome(desk, graded))
        for check in graded.grade.checks:
            st.html(_check(check))
            if check.evidence:
                label, key = t("gates.result.open_step"), f"gate-open-{check.id}"
                st.button(
                    label, key=key, type="tertiary", icon=":material/south:", on_click=_open, args=(graded, check)
                )
        if graded.answer != answer:
            st.caption(t("gates.result.edited"))
        if graded.grade.passed and desk.passed_here:
            _onward(desk)


def _outcome(desk: Desk, graded: Graded) -> str:
    checks = graded.grade.checks
    if not graded.grade.passed:
        tone, words = "bad", t("gates.result.fail_title", met=sum(c.passed for c in checks), total=len(checks))
    elif desk.passed_here:
        tone, words = "good", t("gates.result.pass_title")
    else:
        tone, words = "soft", t("gates.result.unearned_title")
    return f'<p class="gate-outcome lab-{tone}" role="status">{escape(words)}</p>'


def _check(check: Check) -> str:
    if not check.reached:
        return _row("○", "soft", f"{check.label} ({t('gates.result.unreached')})")
    return _row("✓", "good", check.label) if check.passed else _row("✗", "bad", check.label, check.messages)


def _row(mark: str, tone: str, label: str, messages: list[str] | None = None) -> str:
    said = re.sub("`([^`<]+)`", r"<code>\1</code>", "".join(f"<p>{escape(words)}</p>" for words in messages or ()))
    return f'<div class="gate-check"><b class="lab-{tone}">{mark}</b><div>{escape(label)}{said}</div></div>'


def _onward(desk: Desk) -> None:
    passed = {attempt.gate for attempt in desk.store.attempts() if attempt.passed}
    left = [gate for gate in catalog().values() if gate.id not in passed]
    if gate := min(left, key=lambda gate: gate.order < desk.gate.order, default=None):
        gate_link(gate, t("gates.next", title=t(f"gate.{gate.id}.title")), ":material/arrow_forward:")


def _open(graded: Graded, check: Check) -> None:
    graded.shown = check.id
    graded.count += 1
    st.session_state[_OPENED] = True


def evidence(desk: Desk) -> None:
    if (graded := desk.graded) is None:
        return
    shown = [check for check in graded.grade.checks if check.evidence]
    check = min(shown, key=lambda check: check.id != graded.shown, default=None)
    fault = check.evidence if check else None
    if (run := fault.run if fault else graded.grade.run) is None:
        return
    with st.container(key="gate-evidence"):
        st.header(t("gates.result.run_at", check=check.label) if check else t("gates.result.run"), anchor=False)
        position = frames_of(run)[fault.step] if fault and fault.step is not None else None
        workbench(run, subject=f"gate-{desk.gate.id}-{graded.count}", step=position)
        if desk.gate.kind == "code":
            st.caption(t("gates.result.signed"))
        if "report" in run.evidence:
            results(run)
    if st.session_state.pop(_OPENED, False):
        st.html(_JUMP % graded.count, unsafe_allow_javascript=True)
