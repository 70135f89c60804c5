"""The pattern chooser: its questions, bound to the URL, its recommendation, and the tables beside it."""

from html import escape

import streamlit as st

from labcore.chooser import RULES, Answers, Rule, reasons, recommend
from labcore.settings import spell
from labcore.ui.session import address, language, t
from labcore.ui.shell.menu import page
from labcore.ui.widgets.controls import ignored, knobs, section
from labcore.ui.widgets.markup import table
from labcore.ui.widgets.state_tables import html_table
from labcore.workbench.knobs import choice, knob

CONTROLS = Answers.controls()


def questions() -> Answers:
    answers, problems = Answers.parse({k: v for k, v in address().settings.items() if k in CONTROLS}, language())
    with st.container(key="notices"):
        ignored(problems)
    described = []
    for name, control in CONTROLS.items():
        label = t(f"chooser.question.{name}")
        if control.kind is int:
            described.append(knob(control, label, control.default, language()))
        else:
            labels = {option: t(f"chooser.answer.{option}") for option in control.choices or ("true", "false")}
            described.append(choice(name, label, labels, spell(control.default)))
    knobs("chooser-questions", described)
    return answers


def recommendation(answers: Answers) -> None:
    pattern = recommend(answers).pattern
    with section("recommendation"):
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
