from concurrent.futures import ThreadPoolExecutor

import pytest

from labcore.experiments import experiment
from labcore.runner import lanes
from labcore.runner.request import Request, execute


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
