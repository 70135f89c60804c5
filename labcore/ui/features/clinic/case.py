"""One clinic entry, revealed in order: symptom, prediction, broken run, finding, fixed run, diff."""

import re
from dataclasses import dataclass, field
from html import escape
from typing import TypeVar

import streamlit as st

from labcore.clinic import Entry, Outcome, Version, outcome_of, run_entry
from labcore.findings import explain
from labcore.sandbox import ScriptResult, warm_up
from labcore.ui.session import language, t
from labcore.ui.widgets.markup import as_text
from labcore.ui.widgets.workbench import workbench
from labcore.views.frames import frames_of

Choice = TypeVar("Choice")
_LONGEST_ERROR = 260


@dataclass
class Case:
    entry: Entry
    prediction: Outcome | None = None
    results: dict[Version, ScriptResult] = field(default_factory=dict)
    problem: str = ""  # why the lab could not run the last script


def current_case(entry: Entry) -> Case:
    """A visitor keeps the runs of the open entry alone."""
    warm_up()
    if "clinic_case" not in st.session_state or st.session_state["clinic_case"].entry != entry:
        st.session_state["clinic_case"] = Case(entry)
    return st.session_state["clinic_case"]


def case_notes(case: Case) -> None:
    st.header(as_text(case.entry.text("title", language())), anchor=False)
    st.html(_rich(case.entry.text("symptom", language())))
    _prediction(case)
    if "broken" in case.results:
        _diagnosis(case, case.results["broken"])
    if "fixed" in case.results:
        fixed = case.results["fixed"]
        _card("fixed", t("clinic.fixed_result"), _output(fixed), _findings(fixed) or f"<p>✓ {t('clinic.clean')}</p>")
    else:
        _run_button(case, "fixed" if case.results else "broken")
    if case.problem:
        st.error(as_text(case.problem))


def _prediction(case: Case) -> None:
    options = case.entry.predictions()
    labels = [_describe(option) for option in options]
    chosen = st.radio(
        t("clinic.predict"),
        range(len(options)),
        index=options.index(case.prediction) if case.prediction else None,
        format_func=labels.__getitem__,
        disabled=bool(case.results),
        key=f"clinic_prediction_{case.entry.id}_{language()}",
    )
    if not case.results:
        case.prediction = None if chosen is None else options[chosen]


def _describe(outcome: Outcome) -> str:
    if outcome.raises:
        return t("clinic.raises", error=f"`{outcome.raises}`")
    return t("clinic.prints", output=t("clinic.then").join(f"`{line}`" for line in (outcome.prints or "").splitlines()))


def _run_button(case: Case, version: Version) -> None:
    if st.button(t(f"clinic.run_{version}"), key=f"clinic_run_{version}", type="primary", icon=":material/play_arrow:"):
        with st.spinner(t("clinic.running")):
            result = run_entry(case.entry, version, language())
        case.problem = result.error.message if result.error and outcome_of(result) is None else ""
        if not case.problem:
            case.results[version] = result
        st.rerun()


def _diagnosis(case: Case, result: ScriptResult) -> None:
    right = case.prediction == outcome_of(result)
    verdict = "" if case.prediction is None else f"✓ {t('clinic.right')}" if right else f"✗ {t('clinic.wrong')}"
    grade = f' <span class="{"lab-good" if right else "lab-bad"}">{escape(verdict)}</span>'
    why = _labelled(t("clinic.why"), case.entry.text("cause", language()))
    _card("broken", t("clinic.result") + grade, _output(result), why)
    st.html(_findings(result) or f'<p class="lab-soft">{escape(t("clinic.no_finding"))}</p>')


def _output(result: ScriptResult) -> str:
    shown = result.stdout.strip()
    if result.error:
        message = result.error.message.partition("\n")[0]
        shown += f"\n{result.error.type}: {message[:_LONGEST_ERROR]}{'…' if message[_LONGEST_ERROR:] else ''}"
    return f'<div class="clinic-output">{escape(shown.strip())}</div>'


def _findings(result: ScriptResult) -> str:
    """Without their fixes, which the next step reveals."""
    cards: dict[str, str] = {}
    for finding in result.findings:
        told = explain(finding, language())
        card = f"<b>⚠ {_rich(told.title)}</b><p>{_rich(told.cause)}</p>"
        cards.setdefault(told.title, f'<div class="clinic-card clinic-finding" data-code="{finding.code}">{card}</div>')
    return "".join(cards.values())


def _card(kind: str, title: str, *parts: str) -> None:
    st.html(f'<div class="clinic-card clinic-{kind}"><b>{title}</b>{"".join(parts)}</div>')


def _labelled(label: str, text: str) -> str:
    return f"<p><b>{escape(label)}.</b> {_rich(text)}</p>"


def _rich(text: str) -> str:
    return re.sub(r"`([^`]+)`", r'<code class="clinic-code">\1</code>', escape(text))


def case_script(case: Case) -> None:
    entry = case.entry
    if "fixed" not in case.results:
        st.code(entry.source("broken"), line_numbers=True, wrap_lines=True)
        return
    changes, broken, fixed = st.tabs([t("clinic.diff"), t("clinic.version.broken"), t("clinic.version.fixed")])
    with changes:
        st.html(_labelled(t("clinic.fix"), entry.text("fix", language())))
        st.code(entry.diff(), "diff", wrap_lines=True)
    with broken:
        st.code(entry.source("broken"), line_numbers=True, wrap_lines=True)
    with fixed:
        st.code(entry.source("fixed"), line_numbers=True, wrap_lines=True)


def case_workbench(case: Case) -> None:
    if not case.results:
        return
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.header(t("clinic.inspect"), anchor=False, width="content")
        versions = {version: t(f"clinic.version.{version}") for version in case.results}
        version = _choose("version", versions, list(versions)[-1], f"{case.entry.id}_{len(versions)}")
        runs = case.results[version].runs
        numbers = {index: t("clinic.invocation", number=index + 1) for index in range(len(runs))}
        index = _choose("invocation", numbers, len(runs) - 1, f"{case.entry.id}_{version}")
    if not runs:
        st.caption(t("clinic.no_run"))
        return
    first = next((frames_of(runs[index])[f.step] for f in runs[index].findings if f.step is not None), None)
    workbench(runs[index], subject=f"{case.entry.id} {version} {index}", family=f"{case.entry.id} {index}", step=first)


def _choose(name: str, labels: dict[Choice, str], default: Choice, about: str) -> Choice:
    if len(labels) < 2:
        return default
    return st.segmented_control(
        t(f"clinic.choose.{name}"),
        list(labels),
        default=default,
        required=True,
        format_func=labels.__getitem__,
        key=f"clinic_{name}_{about}_{language()}",
        label_visibility="collapsed",
    )
