"""What a run on the corpus produced: its metrics, its report, who ran when, and the evidence."""

from html import escape

import streamlit as st

from labcore.briefs.reading import ELEMENTS
from labcore.content import number, text
from labcore.models.simulated.habits import CONSTANTS
from labcore.trace.run import Run
from labcore.ui.session import language, t
from labcore.ui.widgets.markup import Tile, safe_html, table, tiles
from labcore.views import timeline
from labcore.views.curves import lead_agent
from labcore.views.narration.metrics import caveats, metric_lines
from labcore.views.per_run_cache import PerRunCache


def results(run: Run) -> None:
    st.header(t("results.title"), anchor=False)
    metric_tiles(run)
    panels = {"report": report, "timeline": who_ran_when, "evidence": evidence, "habits": habits}
    tabs = st.tabs([t(f"results.{name}.tab") for name in panels], key=f"results-{language()}", on_change="rerun")
    for tab, show in zip(tabs, panels.values(), strict=True):
        if tab.open:
            with tab:
                show(run)


def metric_tiles(run: Run) -> None:
    tiles(Tile(*line) for line in metric_lines(run, language()))
    with st.container(key="metric-caveats"):  # always there, so that what follows keeps its place
        if told := caveats(run, language()):
            st.html(f'<p class="lab-clash">⚠ {escape(told)}</p>')


def report(run: Run) -> None:
    if run.evidence["report"]:
        st.html(_reports.get(run, language=language()))
    else:
        st.caption(t("results.report.none"))


def report_html(run: Run, language: str) -> str:
    notes: dict[int, list[str]] = {}
    for clash in run.evidence["clashes"]:
        for trait, members in clash["groups"].items():
            named = text(f"results.clash.trait.{trait}", language) if clash["kind"] in ("form", "voice") else trait
            for index in members:
                notes.setdefault(index, []).append(text(f"results.clash.{clash['kind']}", language, trait=named))
    cards = (
        f'<div class="lab-section"><h3>{escape(section["title"])}</h3>'
        f'<p class="lab-soft">{escape(text("results.report.by", language, author=section["author"]))}</p>'
        + "".join(f'<p class="lab-clash">⚠ {escape(note)}</p>' for note in notes.get(index, []))
        + f"{safe_html(section['text'])}</div>"
        for index, section in enumerate(run.evidence["report"])
    )
    return f'<div class="lab-sections">{"".join(cards)}</div>'


_reports = PerRunCache(report_html, most=5_000_000, size=len)


def who_ran_when(run: Run) -> None:
    bars = timeline.measured(run) if run.timed else timeline.modelled(run)
    total = timeline.total_seconds(bars) or 1
    rates = {
        "latency": timeline.LATENCY_SECONDS,
        "read": timeline.READ_PER_SECOND,
        "written": timeline.WRITTEN_PER_SECOND,
    }
    st.caption(
        t("results.timeline.measured" if run.timed else "results.timeline.modelled", seconds=round(total, 1), **rates)
    )
    lanes = []
    lead = lead_agent(run)
    workers = [agent for agent in run.peaks() if agent != lead]
    for agent in run.peaks():
        color = "var(--lab-lead)" if agent == lead else f"var(--lab-series-{workers.index(agent) % 10})"
        marks = (
            f'<i style="left:{bar.start / total:.2%};width:{(bar.end - bar.start) / total:.2%};background:{color}"></i>'
            for bar in bars
            if bar.agent == agent
        )
        lanes.append(f'<span>{escape(agent)}</span><div class="lab-lane">{"".join(marks)}</div>')
    axis = "".join(f"<span>{number(total * quarter / 4, language(), 1)} s</span>" for quarter in range(5))
    st.html(f'<div class="lab-timeline">{"".join(lanes)}<span></span><div class="lab-axis">{axis}</div></div>')


def evidence(run: Run) -> None:
    found, titles = run.evidence, run.evidence["titles"]
    tables = {
        "leaked": [(doc_id, titles[doc_id]) for doc_id in found.get("leaked_documents", [])],
        "duplicates": [
            (f"{doc_id} · {titles[doc_id]}", ", ".join(who)) for doc_id, who in found["reads"].items() if who[1:]
        ],
        "wrong": [
            (f"{claim['text']} [{claim['doc_id']}]", claim["truth"] or "") for claim in found.get("wrong_claims", [])
        ],
        "missed": [(fact["text"], fact["doc_id"]) for fact in found.get("facts", []) if not fact["found"]],
        "distillates": [(agent, f"≈{number(size, language())}") for agent, size in found["distillates"].items()],
    }
    for name, rows in tables.items():
        if rows:
            table([t(f"results.evidence.{name}.{column}") for column in ("first", "second")], rows)


def habits(run: Run) -> None:
    st.caption(t("results.habits.intro"))
    columns = ("missing", "habit", "measured")
    rows = ([t(f"results.habits.{element}.{column}") for column in columns] for element in ELEMENTS)
    table([t(f"results.habits.header.{column}") for column in columns], rows)
    st.caption(t("results.habits.constants"))
    st.markdown("\n".join(f"- {t(f'results.habits.constant.{name}', value=its)}" for name, its in CONSTANTS.items()))
