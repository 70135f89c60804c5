"""Two runs side by side."""

from html import escape

import streamlit as st

from labcore.trace.run import Run
from labcore.ui.session import language, t
from labcore.ui.widgets.controls import address_button
from labcore.ui.widgets.markup import scrolling, table
from labcore.views.comparison import Comparison, Figure, compare
from labcore.views.narration.comparison import divergence_sentence
from labcore.views.per_run_cache import PerRunCache

_comparisons = PerRunCache(compare, most=64)


def comparison_of(pinned: Run, run: Run) -> Comparison:
    return _comparisons.get(pinned, run, language=language())


def comparison_panel(pinned: Run, run: Run, *, is_fork: bool, key: str) -> None:
    found = comparison_of(pinned, run)
    sides = [t(f"compare.{side}") for side in (("original", "branch") if is_fork else ("pinned", "current"))]
    story, figures = st.columns(2, gap="medium")
    with story:
        st.html(_divergence(found, sides))
        if found.divergence is not None:
            frame = found.divergence.frame
            address_button(t("compare.go", step=frame), {}, key=f"{key}-go", icon="my_location", step=frame)
        if found.settings:
            table([t("compare.setting"), *sides], found.settings)
        notes = [
            *_edits(run),
            *([t("compare.same_settings")] if run.settings and not found.settings and not is_fork else []),
            *(f"⚠ {t('compare.appeared', title=title)}" for title in found.appeared),
            *(f"✓ {t('compare.gone', title=title)}" for title in found.gone),
            *([] if found.overlays else [t("compare.no_overlay")]),
        ]
        if notes:
            st.html("".join(f'<p class="cmp-note">{_with_code(note)}</p>' for note in notes))
    head = "".join(f"<th>{escape(cell)}</th>" for cell in (t("compare.measure"), *sides, t("compare.change")))
    rows = "".join(map(_figure_row, found.figures))
    figures.html(scrolling(f'<table class="lab-table cmp-figures"><tr>{head}</tr>{rows}</table>'))


def _divergence(found: Comparison, sides: list[str]) -> str:
    pairs = zip(sides, found.divergence.sides, strict=True) if found.divergence else ()
    values = "".join(
        f"<dt>{escape(side)}</dt><dd>{escape(value or t('compare.nothing'))}</dd>" for side, value in pairs
    )
    told = _with_code(divergence_sentence(found.divergence, language()))
    return f'<div class="cmp-divergence"><p>{told}</p>{values and f"<dl>{values}</dl>"}</div>'


def _edits(run: Run) -> list[str]:
    fork = run.evidence.get("fork")
    if fork is None:
        return []
    names = [f"`{name}`" for name in fork["edited"][:20]]
    return [t("compare.edited" if names else "compare.unedited", number=fork["superstep"], names=names)]


def _figure_row(figure: Figure) -> str:
    tone = {"better": "lab-good", "worse": "lab-bad"}.get(figure.verdict, "")
    change = f"{figure.change} · {t(f'compare.{figure.verdict}')}" if figure.verdict else figure.change
    cells = "".join(f"<td>{escape(cell)}</td>" for cell in (figure.label, figure.pinned, figure.current))
    same = ' class="lab-soft"' if figure.pinned == figure.current else ""
    return f'<tr{same}>{cells}<td class="{tone}">{escape(change or ("=" if same else ""))}</td></tr>'


def _with_code(words: str) -> str:
    parts = map(escape, words.split("`"))
    return "".join(f"<code>{part}</code>" if at % 2 else part for at, part in enumerate(parts))
