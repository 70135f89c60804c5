"""The Architectures page under its workbench: all five in one table, and the published figures."""

from collections.abc import Iterable
from functools import lru_cache
from html import escape

import streamlit as st

from labcore.content import entry, number
from labcore.experiments.architectures import BUILDERS, Settings
from labcore.narration.architectures import Race, beside_published, name_of, verdict
from labcore.runner.cache import cached_run
from labcore.runner.request import Request
from labcore.settings import LabSettings, spell
from labcore.ui.form import Form
from labcore.ui.language import language, t
from labcore.ui.markup import scrolling, table
from labcore.views import timeline
from labcore.views.race import MEASURES, Entrant, Price, best

COLORS = dict(zip(BUILDERS, ("series-0", "lead", "series-2", "series-3", "series-1"), strict=True))
HIGHEST_PRICE = 1000.0
PRESETS = {
    "overflow": Settings(architecture="monolith", subtopics=10),
    "chained": Settings(task="chained"),
    "small": Settings(task="small", subtopics=1),
}


def presets(form: Form) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        st.caption(t("architectures.race.try"), width="content")
        for name, settings in PRESETS.items():
            st.button(t(f"architectures.race.preset.{name}"), key=f"try_{name}", on_click=form.apply, args=(settings,))


def comparison(form: Form) -> Race:
    st.header(t("architectures.race.title"), anchor=False)
    if form.shows("task", "subtopics"):
        presets(form)
    slot = st.empty()
    race: dict[str, Entrant] = {}
    for done, name in enumerate(BUILDERS):
        # Between runs, so that a change of setting need not wait for all five.
        slot.progress(done / len(BUILDERS), t("architectures.race.running", name=name_of(name, language())))
        race |= _race(form.settings, [name])
    slot.html(f'<p class="race-verdict">{escape(verdict(race, language()))}</p>')
    st.fragment(_priced_table)(race, form.settings.model_dump()["architecture"])
    return race


def published(race: Race) -> None:
    st.header(t("architectures.published.title"), anchor=False)
    st.caption(t("architectures.published.intro"))
    small = _race(Settings(task="small", subtopics=1), ["tool_supervisor", "swarm"])
    chained = _race(Settings(task="chained", subtopics=1), ["supervisor", "swarm"])
    header = [t(f"architectures.published.header.{column}") for column in ("claim", "source", "lab")]
    table(header, beside_published(race, small, chained, language()))
    with st.expander(t("architectures.assumptions.title")):
        st.markdown("\n".join(f"- {item}" for item in entry("architectures.assumptions.items", language())))


def written(measure: str, value: float) -> str:
    if measure == "cost":
        return t("architectures.race.money", amount=number(value, language(), 3 if value < 1 else 2))
    if measure == "coverage":
        return f"{value:.0%}"
    if measure == "seconds":
        return f"{number(value, language(), 1 if value < 20 else 0)} s"
    return ("" if measure == "calls" else "≈") + number(value, language())


def _race(settings: LabSettings, names: Iterable[str]) -> dict[str, Entrant]:
    each = {name: settings.model_copy(update={"architecture": name}) for name in names}
    return {name: _entrant(Request("architectures", one, language())) for name, one in each.items()}


@lru_cache(maxsize=1024)
def _entrant(request: Request) -> Entrant:
    return Entrant.of(cached_run(request))


def _priced_table(race: Race, shown: str) -> None:
    place = st.container()
    with st.container(horizontal=True, vertical_alignment="bottom"):
        price = Price(_price("in", Price().input), _price("out", Price().output))
        rates = {"read": timeline.READ_PER_SECOND, "written": timeline.WRITTEN_PER_SECOND}
        st.caption(t("architectures.race.note", latency=timeline.LATENCY_SECONDS, **rates))
    labels = [t("architectures.setting.architecture.label"), *(t(f"architectures.measure.{m}") for m in MEASURES)]
    head = "".join(f'<th scope="col">{escape(label)}</th>' for label in labels)
    body = "".join(_row(entrant, race, price, shown=name == shown) for name, entrant in race.items())
    place.html(scrolling(f'<table class="lab-table race"><tr>{head}</tr>{body}</table>'))


def _price(side: str, example: float) -> float:
    """Kept in the link, under a name that is not a setting's: a price changes no run."""
    name = f"price.{side}"
    try:
        value = float(st.query_params.get(name, str(example)).replace(",", "."))
    except ValueError:
        value = -1
    if not 0 <= value <= HIGHEST_PRICE:
        st.warning(t("architectures.race.bad_price", name=name, high=HIGHEST_PRICE))
        value = example
    key = f"price_{side}"
    st.session_state[key] = value

    def keep() -> None:
        st.query_params[name] = spell(st.session_state[key])

    label, about = t(f"architectures.race.price_{side}").replace("$", "\\$"), t("architectures.race.price_help")
    return st.number_input(label, 0.0, HIGHEST_PRICE, step=0.25, key=key, on_change=keep, help=about, width=240)


def _row(entrant: Entrant, race: Race, price: Price, *, shown: bool) -> str:
    name = entrant.architecture
    title = f"<b>{escape(name_of(name, language()))}</b>"
    if shown:
        title += f' <span class="race-shown">{escape(t("architectures.race.shown"))}</span>'
    about = f"<small>{escape(t(f'architectures.about.{name}'))}</small>"
    if not entrant.finished:
        problem = t(f"architectures.race.{'overflowed' if entrant.overflowed else 'failed'}", error=entrant.error)
        about = f'<small class="lab-bad">✕ {escape(problem)}</small>'
    cells = "".join(_cell(entrant, measure, race, price) for measure in MEASURES)
    look = "" if entrant.finished else "race-out"
    attributes = f'data-architecture="{name}" class="{look}" style="--bar:var(--lab-{COLORS[name]})"'
    return f'<tr {attributes}><th scope="row">{title}{about}</th>{cells}</tr>'


def _cell(entrant: Entrant, measure: str, race: Race, price: Price) -> str:
    value = entrant.measure(measure, price)
    scale = 1 if measure == "coverage" else max(other.measure(measure, price) for other in race.values()) or 1
    star = f' <span class="lab-good" role="img" aria-label="{escape(t("architectures.race.best"))}">★</span>'
    mark = star if entrant.architecture in best(race.values(), measure, price) else ""
    bar = f'<div class="race-bar"><i style="width:{value / scale:.1%}"></i></div>'
    return f'<td data-measure="{measure}">{escape(written(measure, value))}{mark}{bar}</td>'
