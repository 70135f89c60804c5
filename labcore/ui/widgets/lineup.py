"""Several designs on one assignment, in a table whose prices can be edited."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from html import escape
from typing import NamedTuple

import streamlit as st

from labcore.archive.documents import Archive, per_archive
from labcore.content import number
from labcore.runner.cache import cached_run
from labcore.runner.request import SIMULATED, Request
from labcore.settings import Control, LabSettings
from labcore.trace.run import Run
from labcore.ui.session import address, language, t
from labcore.ui.widgets.controls import knobs
from labcore.ui.widgets.markup import scrolling
from labcore.views import timeline
from labcore.views.cost import Price
from labcore.views.outcomes import Outcome, applicable, best
from labcore.workbench.knobs import knob

HIGHEST_PRICE = 1000.0
SHARES = ("coverage", "cached_share")


class Design(NamedTuple):
    title: str
    about: str
    color: str  # of the palette
    dash: str = "solid"


class _Row(NamedTuple):
    outcome: Outcome
    design: Design
    badge: str = ""


def outcome_of(request: Request, name: str) -> Outcome:
    return _outcomes(request.archive)(request.experiment, request.settings, request.language, name)


@per_archive
def _outcomes(archive: Archive) -> Callable[[str, LabSettings, str, str], Outcome]:
    @lru_cache(maxsize=1024)
    def outcome(experiment: str, settings: LabSettings, language: str, name: str) -> Outcome:
        return Outcome.of(cached_run(Request(experiment, settings, language, archive)), name)

    return outcome


def run_lineup(requests: Mapping[str, Request], designs: Mapping[str, Design]) -> dict[str, Outcome]:
    slot, lineup = st.empty(), dict[str, Outcome]()
    for name, request in requests.items():
        # Between runs, so that a change of setting need not wait for them all.
        slot.progress(len(lineup) / len(requests), t("architectures.lineup.running", name=designs[name].title))
        lineup[name] = outcome_of(request, name)
    slot.empty()
    return lineup


def written(measure: str, value: float | None) -> str:
    if value is None:
        return "—"
    if measure.endswith("cost"):
        return t("architectures.lineup.money", amount=number(value, language(), 3 if value < 1 else 2))
    if measure in SHARES:
        return f"{value:.0%}"
    if measure == "seconds":
        return f"{number(value, language(), 1 if value < 20 else 0)} s"
    return ("" if measure == "calls" else "≈") + number(value, language())


def priced_table(
    heading: str,
    lineup: Mapping[str, Outcome],
    designs: Mapping[str, Design],
    measures: Sequence[str],
    shown: tuple[Run, str] | None,
) -> Price:
    """`shown` is the workbench's run and the name of its design, which need not be in the lineup."""
    place = st.container()
    with st.container(horizontal=True, vertical_alignment="bottom"):
        price = _price()
    rates = {"read": timeline.READ_PER_SECOND, "written": timeline.WRITTEN_PER_SECOND}
    st.caption(t("architectures.lineup.note", latency=timeline.LATENCY_SECONDS, **rates))
    rows, measures = list(_rows(lineup, designs, shown)), applicable(measures, lineup.values())
    labels = [heading, *(t(f"architectures.measure.{measure}") for measure in measures)]
    head = "".join(f'<th scope="col">{escape(label)}</th>' for label in labels)
    body = "".join(_row(row, lineup, measures, price) for row in rows)
    place.html(scrolling(f'<table class="lab-table lineup"><tr>{head}</tr>{body}</table>'))
    return price


def _price() -> Price:
    """Kept in the address, under names that are not settings: a price changes no run."""
    values, described, about = [], [], t("architectures.lineup.price_help")
    for side, example in zip(("in", "out", "cached", "write"), Price(), strict=True):
        control = Control(f"price.{side}", float, example, low=0, high=HIGHEST_PRICE)
        try:
            value = float(address().extras.get(control.name, str(example)).replace(",", "."))
        except ValueError:
            value = -1
        if not 0 <= value <= HIGHEST_PRICE:
            st.warning(t("architectures.lineup.bad_price", name=control.name, high=HIGHEST_PRICE))
            value = example
        values.append(value)
        label = t(f"architectures.lineup.price_{side}")
        described.append(knob(control, label, example, language(), help=about, step=0.05 if example < 1 else 0.25))
    knobs("prices", described)
    return Price(*values)


def _rows(
    lineup: Mapping[str, Outcome], designs: Mapping[str, Design], shown: tuple[Run, str] | None
) -> Iterator[_Row]:
    """A fork, a stopped run or a real model's gets a row of its own, under the plain run that it differs from."""
    run, own = shown or (None, "")
    badge, kind = t("architectures.lineup.shown"), ""
    if run and (run.model != SIMULATED or run.status == "stopped" or "fork" in run.evidence):
        kind = t("compare.branch") if "fork" in run.evidence else str(run.model)
        kind = f"{t('architectures.lineup.stopped') if run.status == 'stopped' else kind} · "
    for name in dict.fromkeys([*lineup, *filter(None, [own])]):
        if name in lineup:
            yield _Row(lineup[name], designs[name], badge if name == own and not kind else "")
        if run and name == own and (kind or name not in lineup):
            yield _Row(Outcome.of(run, name), designs[name]._replace(about=""), kind + badge)


def _row(row: _Row, lineup: Mapping[str, Outcome], measures: Sequence[str], price: Price) -> str:
    outcome, design, badge = row
    title = f"<b>{escape(design.title)}</b>" + (badge and f' <span class="lineup-shown">{escape(badge)}</span>')
    about = design.about and f"<small>{escape(design.about)}</small>"
    if not outcome.finished:
        problem = t(f"architectures.lineup.{'overflowed' if outcome.overflowed else 'failed'}", error=outcome.error)
        about = f'<small class="lab-bad">✕ {escape(problem)}</small>'
    cells = "".join(_cell(outcome, measure, lineup, price) for measure in measures)
    look = "" if outcome.finished else "lineup-out"
    attributes = f'data-design="{outcome.name}" class="{look}" style="--bar:var(--lab-{design.color})"'
    return f'<tr {attributes}><th scope="row">{title}{about}</th>{cells}</tr>'


def _cell(outcome: Outcome, measure: str, lineup: Mapping[str, Outcome], price: Price) -> str:
    value = outcome.measure(measure, price)
    largest = max(other.measure(measure, price) or 0 for other in [outcome, *lineup.values()])
    share = (value or 0) / (1 if measure in SHARES else largest or 1)
    star = f' <span class="lab-good" role="img" aria-label="{escape(t("architectures.lineup.best"))}">★</span>'
    is_best = outcome is lineup.get(outcome.name) and outcome.name in best(lineup.values(), measure, price)
    bar = f'<div class="lineup-bar"><i style="width:{share:.1%}"></i></div>'
    return f'<td data-measure="{measure}">{escape(written(measure, value))}{star if is_best else ""}{bar}</td>'
