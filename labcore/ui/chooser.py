"""The pattern chooser: its questions, bound to the URL, its recommendation, and the tables beside it."""

from html import escape
from typing import Any

import streamlit as st

from labcore.chooser import RULES, Answers, Rule, reasons, recommend
from labcore.settings import spell
from labcore.ui.language import language, t
from labcore.ui.markup import inert, table
from labcore.ui.navigation import page
from labcore.ui.state import html_table

CONTROLS = Answers.controls()


def questions() -> Answers:
    answers, problems = Answers.parse(
        {key: st.query_params[key] for key in CONTROLS if key in st.query_params}, language()
    )
    with st.container(key="notices"):
        for problem in problems:
            st.warning(f"{inert(problem)} {t('controls.ignored')}")
    for name, control in CONTROLS.items():
        value, label = getattr(answers, name), t(f"chooser.question.{name}")
        common: dict[str, Any] = {"key": f"chooser_{name}", "on_change": _write_link}
        st.session_state[common["key"]] = value if control.kind is int else spell(value)
        if control.kind is int:
            st.number_input(label, control.low, control.high, width=280, **common)
        else:
            labels = {option: t(f"chooser.answer.{option}") for option in control.choices or ("true", "false")}
            st.segmented_control(label, list(labels), format_func=labels.__getitem__, required=True, **common)
    return answers


def _write_link() -> None:
    st.query_params.update({name: spell(st.session_state[f"chooser_{name}"]) for name in CONTROLS})


def recommendation(answers: Answers) -> None:
    pattern = recommend(answers).pattern
    with st.container(key="recommendation"):
        st.header(t("chooser.recommended", name=t(f"chooser.pattern.{pattern}.name")), anchor=False)
        st.markdown("\n".join(f"- {reason}" for reason in reasons(answers, language())))
        link = {"pattern": pattern, "lang": language()}
        st.page_link(page("state"), label=t("chooser.run", pattern=pattern), query_params=link)


def decision_table(chosen: Rule) -> None:
    st.header(t("chooser.table.title"), anchor=False)
    st.caption(t("chooser.table.caption"))
    rows = (
        f'<tr class="{"state-chosen" if rule is chosen else ""}"><td>{escape(t(f"chooser.rule.{rule.name}.when"))}</td>'
        f'<td class="state-tight"><code>{rule.pattern}</code>{" ←" if rule is chosen else ""}</td></tr>'
        for rule in RULES
    )
    html_table("chooser-rules", (t("chooser.table.when"), t("chooser.table.pattern")), rows)


def analogy() -> None:
    st.header(t("chooser.analogy.title"), anchor=False)
    columns = ("name", "backend", "gain", "price")
    table(
        [t(f"chooser.analogy.{column}") for column in columns],
        (
            [t(f"chooser.pattern.{p}.{column}") for column in columns]
            for p in ("shared", "isolated", "hybrid", "pipeline")
        ),
    )
    st.caption(t("chooser.analogy.caption"))
