from concurrent.futures import ThreadPoolExecutor

import pytest

from labcore.experiments import experiment
from labcore.runner import lanes
from labcore.runner.cache import cached_run
from labcore.runner.request import Request, execute
from labcore.runner.sweep import Sweep


@pytest.fixture
def lane():
    own = lanes.Lane(0)
    yield own
    own.started().kill()


def test_a_lane_makes_the_same_run_once_for_all_who_wait_and_outlives_its_process(lane, monkeypatch):
    request = Request("supervisor", experiment("supervisor").Settings(output_mode="full_history"), "es")
    here = execute(request, delay=0)
    monkeypatch.setattr(lanes, "execute", None)  # so that nothing can be made in this process
    with ThreadPoolExecutor(8) as pool:
        first, *others = pool.map(lane.run, [request] * 8)
    assert all(other is first for other in others)
    assert (first.metrics, first.peaks(), len(first.steps)) == (here.metrics, here.peaks(), len(here.steps))
    (ended := lane.started()).stdin.close()
    assert ended.wait(60) == 0
    assert lane.run(request).metrics == here.metrics


def test_in_a_class_the_pages_runs_and_sweeps_are_made_outside_the_server(lane, monkeypatch):
    monkeypatch.setenv("LAB_CLASSROOM", "1")
    monkeypatch.setattr(lanes, "execute", None)
    for name in ("LIGHT", "HEAVY", "SWEEPS"):
        monkeypatch.setattr(lanes, name, lane)
    request = Request("reducers", experiment("reducers").Settings(reducer="add", rounds=3, cap=777))
    assert len(cached_run(request).final_state["findings"]) == 6
    assert Sweep([request], lambda _, run: run.status).wait() == ["done"]
