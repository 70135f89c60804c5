"""The parts of the State and Faults pages: the lesson's cards, and the tables under the workbench."""

import json
from collections.abc import Iterable
from html import escape

import streamlit as st

from labcore.trace.run import Run
from labcore.trace.values import Ref
from labcore.ui.session import t
from labcore.ui.widgets.markup import safe_html, scrolling
from labcore.views.origins import Boundary, accumulated_lists, boundaries

LONGEST_VALUE = 220


def cards(area: str, subject: str, parts: Iterable[str]) -> None:
    cells = (f"<div><b>{escape(t(f'{area}.card.{p}'))}</b>{safe_html(t(f'{area}.{subject}.{p}'))}</div>" for p in parts)
    st.html(f'<div class="state-cards">{"".join(cells)}</div>')


def html_table(name: str, header: Iterable[str], rows: Iterable[str]) -> None:
    """`rows` are HTML, and the caller has escaped what is in them."""
    head = "".join(f"<th>{escape(cell)}</th>" for cell in header)
    table = f'<table class="lab-table"><tr>{head}</tr>{"".join(rows)}</table>'
    st.html(scrolling(table, f"state-table {name}"))


def provenance_table(run: Run) -> None:
    rows = []
    for listed in accumulated_lists(run):
        key = _code(" › ".join([*listed.scope, listed.key]))
        for position, origin in enumerate(listed.origins):
            first = f'<td class="state-tight" rowspan="{len(listed.origins)}">{key}</td>' if position == 0 else ""
            node = _code(origin.node) if origin.node else escape(t(f"workbench.from_{origin.outside}"))
            step = "—" if origin.step is None else origin.step
            author = f'<td class="state-tight">{node}</td><td class="state-tight">{step}</td>'
            rows.append(f"<tr>{first}{author}<td>{_value(run, origin.item)}</td></tr>")
    if rows:
        st.header(t("state.provenance.title"), anchor=False, help=t("state.provenance.help"))
        html_table("state-provenance", (t(f"state.provenance.{c}") for c in ("list", "node", "step", "item")), rows)


def boundary_table(run: Run) -> None:
    if rows := [_boundary_row(run, boundary) for boundary in boundaries(run)]:
        st.header(t("state.boundary.title"), anchor=False, help=t("state.boundary.help"))
        columns = ("subgraph", "mapped_in", "kept_out", "mapped_out", "kept_in")
        html_table("state-boundary", (t(f"state.boundary.{column}") for column in columns), rows)


def _boundary_row(run: Run, boundary: Boundary) -> str:
    def pairs(values: dict[str, Ref], sources: dict[str, str]) -> str:
        labels = {key: f"{sources[key]} → {key}" if key in sources else key for key in values}
        return "".join(f"<p>{_code(labels[key])}<small>{_value(run, ref)}</small></p>" for key, ref in values.items())

    cells = (
        ("state-tight", _code(" › ".join(boundary.scope))),
        ("", pairs(boundary.mapped_in, {})),
        ("state-tight", "<br>".join(map(_code, boundary.kept_out))),
        ("", pairs(boundary.mapped_out, boundary.came_from)),
        ("state-tight", "<br>".join(map(_code, boundary.kept_in))),
    )
    return "<tr>" + "".join(f'<td class="{style}">{cell or "—"}</td>' for style, cell in cells) + "</tr>"


def _code(name: str) -> str:
    return f"<code>{escape(name)}</code>"


def _value(run: Run, ref: Ref) -> str:
    value = run.values.message(ref).text if run.values.kind(ref) == "message" else run.values.plain(ref)
    written = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return escape(written if len(written) <= LONGEST_VALUE else f"{written[:LONGEST_VALUE]}…")
