import os
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from labcore.experiments import experiment
from labcore.runner import helper, processes
from labcore.runner.cache import cached_run
from labcore.runner.execution import execute
from labcore.runner.request import Request
from labcore.runner.sweep import Sweep


@pytest.fixture(scope="module")
def own():
    made = helper.Helper()
    yield made
    made.start()[0].kill()


@pytest.fixture
def in_a_class(own, monkeypatch):
    monkeypatch.setenv("LAB_CLASSROOM", "1")
    monkeypatch.setattr("labcore.runner.execution.execute", None)  # so that nothing can be made in this process
    for name in ("LIGHT", "HEAVY"):
        monkeypatch.setattr(helper, name, own)


def test_a_helper_makes_the_same_run_once_for_all_who_wait_and_outlives_its_process(own, in_a_class):
    request = Request.on_builtin("supervisor", experiment("supervisor").Settings(output_mode="full_history"), "es")
    here = execute(request, delay=0)
    with ThreadPoolExecutor(8) as pool:
        first, *others = pool.map(processes.execute_queued, [request] * 8)
    assert all(other is first for other in others)
    assert (first.metrics, first.peaks(), len(first.steps)) == (here.metrics, here.peaks(), len(here.steps))
    (ended := own.start()[0]).stdin.close()
    assert ended.wait(60) == 0
    assert processes.execute_queued(request).metrics == here.metrics


def test_in_a_class_the_pages_runs_and_sweeps_are_made_outside_the_server(in_a_class):
    request = Request.on_builtin("reducers", experiment("reducers").Settings(reducer="add", rounds=3, cap=777))
    assert len(cached_run(request).final_state["findings"]) == 6
    assert Sweep([request], lambda _, run: run.status).wait() == ["done"]


def test_a_pause_holds_only_what_can_wait_and_what_most_want_goes_first(own):
    process = psutil.Process(own.submit(os.getpid).result())
    with own.paused(time.sleep):
        held = own.submit(time.sleep, 0.3)
        while process.status() != psutil.STATUS_STOPPED:
            time.sleep(0.01)
        assert not held.done()
        swept = own.submit(time.clock_gettime, time.CLOCK_MONOTONIC, last=True)
        lone, *shared = [own.submit(clock) for clock in (time.monotonic_ns, time.monotonic, time.monotonic)]
        assert shared[0] is shared[1] and shared[0].result() < lone.result() / 1e9 < swept.result()
