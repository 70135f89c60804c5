"""Each key fact on a line of the run's moments, and what the summariser took."""

from html import escape

import streamlit as st

from labcore.archive.documents import Archive
from labcore.scoring.trails import KINDS, Trail, trails_of
from labcore.trace.run import Run
from labcore.ui.session import t
from labcore.ui.widgets.markup import scrolling
from labcore.views.cost import usage_of
from labcore.views.frames import frames_of

SIGNS = dict(zip(KINDS, "●✎Σ→✕✓", strict=True))
MOST_FACTS = 300


def summariser_line(run: Run) -> None:
    own, whole = usage_of(call for call in run.calls if call.summarises), usage_of(run.calls)
    st.caption(t("context.summariser", calls=own.calls, of=whole.calls, tokens=own.tokens) if own.calls else "")


def facts_by_time(run: Run, archive: Archive) -> None:
    st.header(t("context.facts.title"), anchor=False)
    if not (trails := trails_of(run, archive)):
        st.caption(t("context.facts.none"))
        return
    frames = frames_of(run)
    counts = {kind: sum(any(event.kind == kind for event in trail.events) for trail in trails) for kind in KINDS}
    legend = " ".join(
        f'<span data-kind="{kind}"><b class="fact-{kind}">{SIGNS[kind]}</b> {escape(t(f"context.facts.{kind}"))}: '
        f"{counts[kind]}</span>"
        for kind in KINDS
    )
    st.html(f'<p class="facts-legend">{escape(t("context.facts.about", count=len(trails)))} {legend}</p>')
    by_reading = sorted(trails, key=lambda trail: trail.events[0].step if trail.events else len(frames))
    rows = "".join(_row(trail, frames) for trail in by_reading[:MOST_FACTS])
    axis = "".join(f"<span>{round(max(frames) * quarter / 4)}</span>" for quarter in range(5))
    head = f'<b>{escape(t("context.facts.axis"))}</b><div class="lab-axis">{axis}</div>'
    st.html(scrolling(f'<div class="facts">{head}{rows}</div>', "facts-frame"))


def _row(trail: Trail, frames: list[int]) -> str:
    moments = [(kind, frames[min(step, len(frames) - 1)]) for kind, step in trail.events]
    told = [t("context.facts.at", what=t(f"context.facts.{kind}"), moment=moment) for kind, moment in moments]
    places = [moment / max(frames) for _, moment in moments]
    end = places[-1] if moments and moments[-1][0] in ("lost", "reported") else 1
    line = f'<hr style="left:{places[0]:.1%};right:{1 - end:.1%}">' if moments else ""
    marks = "".join(
        f'<b class="fact-{kind}" style="left:{place:.1%}" title="{escape(words)}">{SIGNS[kind]}</b>'
        for (kind, _), place, words in zip(moments, places, told, strict=True)
    )
    fact, label = escape(trail.fact.text), escape(". ".join(told) or t("context.facts.unread"))
    lane = line + marks or f"<i>{label}</i>"
    return f'<span title="{fact}">{fact}</span><div role="img" aria-label="{label}">{lane}</div>'
