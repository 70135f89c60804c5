"""What a script did: its error and findings, what it printed, and a workbench for each invocation or thread."""

import re
from html import escape

import streamlit as st

from labcore import script_api
from labcore.findings import explain, together
from labcore.sandbox import ScriptResult
from labcore.sandbox.result import without_escapes
from labcore.trace.run import Finding
from labcore.ui.session import language, t
from labcore.ui.widgets.example_link import example_link
from labcore.ui.widgets.markup import as_text
from labcore.ui.widgets.results import results
from labcore.ui.widgets.workbench import workbench
from labcore.views.narration.invocations import most_telling, timeline_labels, what_was_checked

SHOWN_FINDINGS = 4
BUTTONS_UP_TO = 6  # invocations; more get a list


def introduction() -> None:
    st.markdown(t("playground.intro"))
    st.markdown(t("playground.offline"))
    st.markdown(t("playground.imports"))
    st.code(f"from labcore import {', '.join(script_api.__all__)}", wrap_lines=True)


def diagnosis(result: ScriptResult) -> None:
    """Findings come first: they explain the error, where there is one."""
    findings = together(result.findings, lambda finding: (finding.code, finding.key, finding.details.get("variant")))
    parts = [_finding(finding) for finding in findings[:SHOWN_FINDINGS]]
    if findings[SHOWN_FINDINGS:]:
        parts.append(f'<p class="lab-soft">{escape(t("playground.more_findings"))}</p>')
    if (error := result.error) and not (error.reason == "input" and result.question):  # that has a box of its own
        message = escape(without_escapes(error.words(language(), result.limits)))
        parts.append(_card("error", f"✕ {escape(error.heading(language()))}", f'<p class="lab-text">{message}</p>'))
    elif result.is_clean():
        checked = escape(what_was_checked(result.runs, language()))
        parts.append(_card("clean", escape(t("checked.title")), f"<p>{checked}</p>"))
    if result.notes:
        notes = "".join(f"<li>{escape(note.words(language(), result.limits))}</li>" for note in result.notes)
        parts.append(f'<ul class="pg-notes lab-soft">{notes}</ul>')
    for name, printed in (("printed", result.stdout), ("warned", result.stderr)):
        if printed.strip():
            title, body = escape(t(f"sandbox.{name}")), escape(without_escapes(printed))
            parts.append(f'<section class="pg-{name}"><b>{title}</b><pre tabindex="0">{body}</pre></section>')
    st.html(f'<div class="pg-diagnosis" role="status">{"".join(parts)}</div>')


def _finding(finding: Finding) -> str:
    told = explain(finding, language())
    body = f"<p>{_with_code(told.cause)}</p><p><b>{escape(t('workbench.fix'))}</b> {_with_code(told.fix)}</p>"
    note = f'<p class="lab-soft">{_with_code(told.note)}</p>' if told.note else ""
    return _card("finding", f"⚠ {_with_code(told.title)}", body + example_link(told) + note)


def _card(kind: str, title: str, body: str) -> str:
    return f'<section class="pg-card pg-{kind}"><b>{title}</b>{body}</section>'


def _with_code(words: str) -> str:
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(words))


def invocations(result: ScriptResult, count: int, script: int) -> None:
    """`count` numbers the visitor's results, so that a new one starts at its own most telling invocation."""
    runs = result.timelines
    if not runs:
        return
    at, names = most_telling(runs), timeline_labels(runs, language())
    with st.container(horizontal=True, vertical_alignment="center", key="playground-invocations"):
        st.header(t("playground.invocations"), anchor=False, width="content")
        key = f"playground-invocation-{count}-{language()}"
        if len(runs) > BUTTONS_UP_TO:
            chosen = st.selectbox(
                t("playground.invocations"), names, at, key=key, label_visibility="collapsed", width=220
            )
        else:
            chosen = st.segmented_control(
                t("playground.invocations"),
                names,
                format_func=as_text,
                default=names[at],
                required=True,
                key=key,
                label_visibility="collapsed",
            )
        at = names.index(chosen)
        st.space("stretch")
        st.download_button(
            t("playground.save"), runs[at].model_dump_json, f"run-{at + 1}.json", "application/json", on_click="ignore"
        )
    workbench(runs[at], subject=f"playground-{count}-{at + 1}", family=f"playground-{script}-{at}")
    if "report" in runs[at].evidence:
        results(runs[at])
