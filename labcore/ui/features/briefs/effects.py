"""What a run made of the briefs: gaps, duplicates, the size of the replies, and the claims that went wrong."""

from html import escape

import streamlit as st

from labcore.archive.documents import Archive
from labcore.briefs.effects import coverage_by_subtopic
from labcore.content import number
from labcore.scoring.activity import supervisor_of
from labcore.trace.run import Run
from labcore.ui.session import language, t
from labcore.ui.widgets.markup import scrolling, table
from labcore.ui.widgets.results import habits, metric_tiles, report
from labcore.views.narration.metrics import GOOD_COVERAGE

DISTILLATE_TOKENS = 2000


def effects(run: Run, archive: Archive) -> None:
    st.header(t("briefs.effect.title"), anchor=False)
    if run.error is not None:
        st.warning(t("narration.failed", error=run.error.type, steps=len(run.steps), calls=len(run.calls)))
    metric_tiles(run)
    names = {subtopic.id: subtopic.name for subtopic in archive.subtopics}
    panels = [
        _panel("coverage", _coverage(run, names)) if "coverage" in run.metrics else "",
        _panel("replies", _replies(run)) if run.evidence["distillates"] else "",
        _panel("reads", _reads(run, archive), look="brief-wide"),
    ]
    st.html(f'<div class="brief-panels">{"".join(panels)}</div>')
    _claims(run)


def bar(label: str, share: float, value: str, look: str = "", mark: float | None = None) -> str:
    """Three cells of a `brief-bars` grid."""
    line = "" if mark is None else f'<u style="left:{mark:.1%}"></u>'
    return (
        f'<span>{escape(label)}</span><span class="brief-bar"><i class="brief-{look}" style="width:{share:.1%}"></i>'
        f'{line}</span><span class="lab-{look}">{escape(value)}</span>'
    )


def _panel(name: str, body: str, look: str = "") -> str:
    title, note = t(f"briefs.effect.{name}"), t(f"briefs.effect.{name}_note", tokens=DISTILLATE_TOKENS)
    head = f'<h3>{escape(title)}</h3><p class="lab-soft">{escape(note)}</p>'
    return f'<section class="brief-{name} {look}">{head}{body}</section>'


def _coverage(run: Run, names: dict[str, str]) -> str:
    bars = []
    for row in coverage_by_subtopic(run):
        share, value = row.found / row.total, t("briefs.effect.facts", found=row.found, total=row.total)
        look = "bad" if row.is_gap else "good" if share >= GOOD_COVERAGE else "plain"
        flag = f"⚠ {t('briefs.effect.gap')} · " if row.is_gap else ""
        bars.append(bar(names.get(row.subtopic, row.subtopic), share, flag + value, look))
    return f'<div class="brief-bars">{"".join(bars)}</div>'


def _replies(run: Run) -> str:
    sizes = run.evidence["distillates"]
    scale = max([*sizes.values(), DISTILLATE_TOKENS * 1.25])
    bars = []
    for agent, size in sizes.items():
        look, flag = ("bad", "⚠ ") if size > DISTILLATE_TOKENS else ("good", "")
        bars.append(
            bar(_worker(agent), size / scale, f"{flag}≈{number(size, language())}", look, DISTILLATE_TOKENS / scale)
        )
    return f'<div class="brief-bars">{"".join(bars)}</div>'


def _reads(run: Run, archive: Archive) -> str:
    reads = run.evidence["reads"]
    if not reads:
        return f"<p>{escape(t('briefs.effect.no_reads'))}</p>"
    shelves = {s.name: [d for d in sorted(reads) if archive.documents[d].subtopic == s.id] for s in archive.subtopics}
    shelves = {name: documents for name, documents in shelves.items() if documents}

    def cell(agent: str, doc_id: str) -> str:
        about = escape(f"{doc_id} · {run.evidence['titles'][doc_id]}")
        twice = agent in reads[doc_id] and len(reads[doc_id]) > 1
        sign = "✕" if twice else "●" if agent in reads[doc_id] else ""
        return f'<td class="{"brief-twice" if twice else ""}" title="{about}">{sign}</td>'

    gutter = '<td class="brief-gutter"></td>'
    head = gutter.join(f'<th colspan="{len(documents)}">{escape(name)}</th>' for name, documents in shelves.items())
    rows = (
        f'<tr><th scope="row">{escape(_worker(agent))}</th>'
        + gutter.join("".join(cell(agent, doc_id) for doc_id in documents) for documents in shelves.values())
        + "</tr>"
        for agent in run.peaks()
        if agent != supervisor_of(run)
    )
    return scrolling(f'<table class="brief-map"><tr><td></td>{head}</tr>{"".join(rows)}</table>')


def _claims(run: Run) -> None:
    evidence = run.evidence
    lists: dict[str, list[tuple[str, ...]]] = {
        "wrong": [(f"{c['text']} [{c['doc_id']}]", c["truth"] or "") for c in evidence.get("wrong_claims", [])],
        "uncited": [(claim,) for claim in evidence.get("uncited_claims", [])],
        "missed": [(fact["text"], fact["doc_id"]) for fact in evidence.get("facts", []) if not fact["found"]],
    }
    measured = {"wrong": "wrong_claims", "uncited": "uncited_claims", "missed": "coverage"}
    lists = {name: rows for name, rows in lists.items() if measured[name] in run.metrics}
    labels = [t(f"briefs.effect.{name}", count=len(rows)) for name, rows in lists.items()]
    *tabs, report_tab, habits_tab = st.tabs([*labels, t("results.report.tab"), t("results.habits.tab")])
    for tab, (name, rows) in zip(tabs, lists.items(), strict=True):
        with tab, st.container(height=280 if len(rows) > 7 else "content", border=False):
            if not rows:
                st.caption(t("briefs.effect.none"))
            elif name == "uncited":
                table([t("briefs.effect.uncited_header")], rows)
            else:
                table([t(f"results.evidence.{name}.{column}") for column in ("first", "second")], rows)
    with report_tab:
        report(run)
    with habits_tab:
        habits(run)


def _worker(agent: str) -> str:
    return t("briefs.editor.worker", letter=agent.removeprefix("worker_").upper())
