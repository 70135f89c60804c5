"""The pages, grouped. A page's name is its URL path, its content key and, unless it is a plain experiment, its file."""

from copy import copy
from functools import cache, partial

import streamlit as st

from labcore.experiments import experiments
from labcore.paths import APP_ROOT
from labcore.ui.session import t
from labcore.ui.widgets.bench import experiment_page

_FIRST = ["home", "path", "gates"]  # all that a newcomer needs, and all that the bar shows unfolded
# By lesson, each with its order among the experiments, which declare their own.
_WITH_EXPERIMENTS: dict[str, dict[str, int]] = {
    "own": {},
    "state": {"designer": 30, "chooser": 40},
    "orchestration": {},
}
_MORE = ["progress", "playground", "clinic", "open", "models", "corpus", "classroom", "links"]


@cache
def groups() -> dict[str, list[str]]:
    orders = {lesson: dict(pages) for lesson, pages in _WITH_EXPERIMENTS.items()}
    for name, each in experiments().items():
        orders[each.group][name] = each.order
    in_order = [name for order in orders.values() for name in sorted(order, key=order.__getitem__)]
    return {"": _FIRST, "experiments": in_order, "more": _MORE}


def page(name: str) -> st.Page:
    return copy(_page(name, t(f"page.{name}.title")))  # Streamlit marks the one that it runs


@cache
def _page(name: str, title: str) -> st.Page:
    script = APP_ROOT / "pages" / f"{name}.py"
    source = script if script.exists() else partial(experiment_page, name)
    return st.Page(source, title=title, url_path=name, default=name == "home")
