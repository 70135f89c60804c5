"""Where a simulated run is made.

Python runs one thread at a time, and a ten-worker run keeps it busy for a second. So in a class the server only waits,
and light runs and heavy runs each queue for a helper of their own. A sweep's runs go behind the heavy ones.
"""

import os
import threading
from typing import TYPE_CHECKING

from labcore.runner import helper, libraries
from labcore.runner.request import Request
from labcore.settings import LabSettings
from labcore.trace.run import Run

if TYPE_CHECKING:
    from labcore.trace.recorder import Recorder

HEAVY_FROM = {"workers": 6, "subtopics": 6, "rounds": 30}
_one_at_a_time = threading.Lock()  # so that visitors' own documents cannot crowd out everyone's pages


def is_heavy(settings: LabSettings) -> bool:
    return any(getattr(settings, name, 0) >= size for name, size in HEAVY_FROM.items())


def helper_for(request: Request, *, sweep: bool = False) -> helper.Helper | None:
    """None is this process, which a visitor's own documents never leave."""
    if request.archive.own:
        return None
    if os.environ.get("LAB_CLASSROOM"):
        return helper.HEAVY if sweep or is_heavy(request.settings) else helper.LIGHT
    return helper.SPARE if helper.SPARE.started and not libraries.are_loaded() else None


def execute_queued(request: Request, *, sweep: "Recorder | None" = None) -> Run:
    """As `execute` with no delay. A sweep gives its recorder; in a class, Stop lets the present run finish."""
    if (chosen := helper_for(request, sweep=sweep is not None)) is not None:
        named = request.experiment, request.settings, request.language
        run = chosen.submit(run_on_builtin, *named, last=sweep is not None).result()
        if run is not None:  # one that failed out there is made here, to raise here
            return run
    if request.archive.own and os.environ.get("LAB_CLASSROOM"):
        with _one_at_a_time:
            return _execute(request, sweep)
    return _execute(request, sweep)


def run_on_builtin(experiment: str, settings: LabSettings, language: str) -> Run:
    return _execute(Request.on_builtin(experiment, settings, language))


def _execute(request: Request, recorder: "Recorder | None" = None) -> Run:
    libraries.load()
    from labcore.runner.execution import execute

    return execute(request, delay=0, recorder=recorder)
