from labcore.experiments.supervisor import Settings
from labcore.models.connection import connect
from labcore.runner.live import LiveRun
from labcore.runner.real_runs import KEPT, RealRuns
from labcore.runner.request import Request
from labcore.ui.server import visitor


def start(provider, runs, **settings):
    live = LiveRun(
        Request.on_builtin("supervisor", Settings(workers=1, **settings)), connect("m", provider.url, "", "en")
    )
    runs.add(live)
    return live


def test_no_number_of_failures_pushes_a_finished_run_out(provider):
    runs = RealRuns()
    finished = start(provider, runs)
    assert finished.wait().status == "done"
    provider.behave = lambda turn: turn.refuse(401, "No.")
    for window in range(KEPT + 1):
        start(provider, runs, window=50_000 + window).wait()
    failed = start(provider, runs)
    assert failed.wait().status == "failed" and runs.of(finished.request) == (finished, failed)


def test_a_run_is_stopped_once_its_visitors_last_tab_has_gone(provider, monkeypatch):
    monkeypatch.setattr(visitor, "GRACE_SECONDS", 0)
    provider.behave = lambda turn: turn.hang()
    tabs = [visitor._arrive.__wrapped__("browser") for _ in range(2)]
    live = start(provider, tabs[0].real_runs)
    visitor._leave(tabs[0])
    assert live.running
    visitor._leave(tabs[1])
    assert live.wait().status == "stopped"
    assert visitor._arrive.__wrapped__("browser").real_runs.of(live.request) == (None, live)
