"""Opt-in, against a real server: LAB_TEST_MODEL_URL=http://127.0.0.1:8080/v1 pytest tests/models/test_live_server.py

Give the server a context under 20,000 tokens. LAB_TEST_MODEL and LAB_TEST_MODEL_KEY are optional.
"""

import os
from dataclasses import replace

import pytest
from pydantic import SecretStr

from labcore.experiments import experiment
from labcore.models.checkup import check
from labcore.models.connection import connect
from labcore.models.failures import ServerContextOverflowError
from labcore.models.meter import Meter
from labcore.models.real import real_model
from labcore.runner.live import LiveRun
from labcore.runner.request import Request
from labcore.views.narration.provider import trouble

URL, MODEL, KEY = (os.environ.get(f"LAB_TEST_MODEL{suffix}", "") for suffix in ("_URL", "", "_KEY"))
pytestmark = pytest.mark.skipif(not URL, reason="set LAB_TEST_MODEL_URL to try a real server")


@pytest.fixture
def real():
    return replace(connect(MODEL or "local", URL, KEY, "en"), timeout=600)


def run_on(connection, name, **settings):
    return LiveRun(Request.on_builtin(name, experiment(name).Settings(**settings)), connection).wait()


def test_the_connection_test(real):
    found = check(real, "en")
    print(found)
    assert found.answers and found.counts_tokens and found.failure is None


def test_a_graph_with_no_tools_runs_to_its_end(real):
    run = run_on(real, "state", pattern="pipeline")
    print(run.peaks())
    assert run.status == "done" and run.calls and all(call.counted_by_provider for call in run.calls)


def test_the_supervisor_works_or_is_explained(real):
    run = run_on(real, "supervisor", workers=1)
    print(run.metrics, trouble(run, "en"))
    assert run.calls[0].counted_by_provider
    assert run.metrics["tool_calls"] or trouble(run, "en")


def test_an_overflow_is_recognised(real):
    with pytest.raises(ServerContextOverflowError):
        real_model(real, Meter(100_000), "en").invoke("The fleet sailed on. " * 5000)


@pytest.mark.skipif(not KEY, reason="the server asks for no key")
def test_a_wrong_key_is_recognised(real):
    assert check(replace(real, key=SecretStr("not-the-key")), "en").failure.type == "KeyRefused"
