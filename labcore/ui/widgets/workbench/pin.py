"""The pinned run. Settings can make an experiment's run again, so there the pin is part of the address.

Any other run is kept with the tab, one for each page.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from labcore.address import PINNED
from labcore.runner.cache import is_by_chance
from labcore.runner.request import SIMULATED, Request
from labcore.trace.run import Run
from labcore.ui import session
from labcore.ui.session import address, language, t
from labcore.ui.widgets.chance import simulated_run
from labcore.ui.widgets.controls import ignored, section


@dataclass
class _Pins:
    by_page: dict[str, Run] = field(default_factory=dict)
    replaced: Mapping[str, str] | None = None  # a linked pin that the browser has been asked to remove


def can_be_linked(run: Run) -> bool:
    return run.model == SIMULATED and run.status not in ("stopped", "running") and not is_by_chance(run)


def is_linked() -> bool:
    pins = session.state(_Pins)
    if address().pinned != pins.replaced:
        pins.replaced = None
    return address().pinned is not None and pins.replaced is None


def is_pinned() -> bool:
    return is_linked() or address().page in session.state(_Pins).by_page


def identity() -> object:
    return address().pinned if is_linked() else id(session.state(_Pins).by_page.get(address().page))


def pinned_run(request: Request | None) -> Run | None:
    if request is not None and is_linked():
        drop()
        return simulated_run(_linked(request)[0], "pinned")
    return session.state(_Pins).by_page.get(address().page)


def keep(run: Run) -> None:
    pins = session.state(_Pins)
    pins.by_page[address().page], pins.replaced = run, address().pinned
    if pins.replaced is not None:
        session.ask_for_address(dict.fromkeys([PINNED, *(f"{PINNED}.{name}" for name in pins.replaced)]))


def drop() -> None:
    session.state(_Pins).by_page.pop(address().page, None)


def link_notices(request: Request) -> None:
    """What was wrong with the link's pinned run. The container is always there, so that what follows stays put."""
    with section("pin-notices"):
        ignored([t("compare.link_problem", problem=problem) for problem in _linked(request)[1]])


def _linked(request: Request) -> tuple[Request, list[str]]:
    settings, problems = type(request.settings).parse(address().pinned or {}, language())
    return replace(request, settings=settings), problems
