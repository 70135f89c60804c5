"""The pinned run. Settings can make an experiment's run again, so there the pin is part of the link: `vs=1&vs.name=…`.

Any other run is kept in the visitor's session, one for each page.
"""

from dataclasses import replace
from urllib.parse import urlsplit

import streamlit as st

from labcore.runner.cache import cached_run
from labcore.runner.request import SIMULATED, Request
from labcore.trace.run import Run
from labcore.ui.language import language, t
from labcore.ui.markup import inert

_ON, _OFF = ("1", "true", ""), ("0", "false")
_PREFIX = "vs."


def is_linked() -> bool:
    switch = st.query_params.get("vs")
    if switch is None:
        return any(name.startswith(_PREFIX) for name in st.query_params)
    return switch.strip().lower() in _ON


def pinned_run(request: Request | None) -> Run | None:
    if request is not None and is_linked():
        return cached_run(_linked(request)[0])
    return _kept().get(_page())


def pin(run: Run, request: Request | None) -> None:
    unpin()
    if request is not None and run.model == SIMULATED and run.status != "stopped":
        st.query_params.update({"vs": "1", **{_PREFIX + name: v for name, v in request.settings.changed().items()}})
    else:
        _kept()[_page()] = run


def unpin() -> None:
    _kept().pop(_page(), None)
    st.query_params.from_dict({name: v for name, v in st.query_params.items() if name.partition(".")[0] != "vs"})


def link_notices(request: Request) -> None:
    """What was wrong with the link's pinned run. The container is always there, so that what follows stays put."""
    problems = [t("compare.link_problem", problem=problem) for problem in _linked(request)[1]] if is_linked() else []
    switch = st.query_params.get("vs", "")
    if switch.strip().lower() not in (*_ON, *_OFF):
        problems.append(t("problem.wrong_value", name="vs", value=switch[:60], allowed="1, 0"))
    with st.container(key="pin-notices"):
        for problem in problems:
            st.warning(f"{inert(problem)} {t('controls.ignored')}")


def _linked(request: Request) -> tuple[Request, list[str]]:
    written = {name.removeprefix(_PREFIX): v for name, v in st.query_params.items() if name.startswith(_PREFIX)}
    settings, problems = type(request.settings).parse(written, language())
    return replace(request, settings=settings), problems


def _kept() -> dict[str, Run]:
    return st.session_state.setdefault("pinned_runs", {})


def _page() -> str:
    return urlsplit(st.context.url or "").path
