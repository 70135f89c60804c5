"""Two runs side by side."""

from collections.abc import Callable
from html import escape
from uuid import uuid4

import streamlit as st

from labcore.narration.comparison import parting_sentence
from labcore.trace.run import Run
from labcore.ui.language import language, t
from labcore.ui.markup import scrolling, table
from labcore.views.comparison import Comparison, Figure, compare
from labcore.views.kept import Kept

_comparisons = Kept(compare, most=64)
_SCROLL_TO_PANELS = 'document.querySelector(".wb").scrollIntoView({block: "center"})'


def comparison_of(pinned: Run, run: Run) -> Comparison:
    return _comparisons.get(pinned, run, language=language())


def comparison_panel(pinned: Run, run: Run, *, is_fork: bool, key: str, go_to: Callable[[int], None]) -> None:
    found = comparison_of(pinned, run)
    sides = [t(f"compare.{side}") for side in (("original", "branch") if is_fork else ("pinned", "current"))]
    story, figures = st.columns(2, gap="medium")
    with story:
        st.html(_parting(found, sides))
        if found.parting is not None:
            frame = found.parting.frame
            label = t("compare.go", step=frame)
            with st.container(horizontal=True):
                if st.button(label, key=f"{key}-go", icon=":material/my_location:", on_click=go_to, args=(frame,)):
                    # The comment makes each press a new element, whose script runs again.
                    st.html(f"<script>{_SCROLL_TO_PANELS} // {uuid4()}</script>", unsafe_allow_javascript=True)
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


def _parting(found: Comparison, sides: list[str]) -> str:
    pairs = zip(sides, found.parting.sides, strict=True) if found.parting else ()
    values = "".join(
        f"<dt>{escape(side)}</dt><dd>{escape(value or t('compare.nothing'))}</dd>" for side, value in pairs
    )
    told = _with_code(parting_sentence(found.parting, language()))
    return f'<div class="cmp-parting"><p>{told}</p>{values and f"<dl>{values}</dl>"}</div>'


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
