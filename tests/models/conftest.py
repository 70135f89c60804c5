import os

import pytest

from labcore.experiments import experiment
from labcore.models import connection
from labcore.runner.langfuse import CLOUDS
from labcore.runner.live import LiveRun
from labcore.runner.request import Request
from tests.models.servers import KEY, LangfuseServer, ModelServer


@pytest.fixture
def provider():
    with ModelServer() as server:
        yield server


@pytest.fixture
def langfuse():
    with LangfuseServer() as server:
        yield server


@pytest.fixture(autouse=True)
def nothing_leaves_the_machine(monkeypatch, tmp_path, provider, langfuse):
    """None of the developer's keys, no .env of theirs, and even the default addresses are on loopback."""
    ours = ("OPENAI_", "LANGFUSE_", "LAB_MODEL", "LAB_BASE_URL", "LAB_API_KEY_ENV", "LAB_CORPUS")
    before = dict(os.environ)
    for name in [name for name in before if name.startswith(ours)]:
        del os.environ[name]
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(connection, "OPENAI_URL", f"{provider.origin}/openai/v1")
    monkeypatch.setattr("labcore.runner.langfuse.CLOUDS", dict.fromkeys(CLOUDS, langfuse.origin))
    yield
    monkeypatch.undo()
    os.environ.clear()
    os.environ.update(before)  # a .env file adds to it


@pytest.fixture
def start(provider):
    """start(budget=..., settings={...}) gives a LiveRun on the loopback model."""

    def start_run(
        name="supervisor",
        *,
        settings=None,
        project=None,
        allowance=None,
        url=None,
        language="en",
        model="tiny",
        **limits,
    ):
        chosen = {"workers": 1} if settings is None and name == "supervisor" else settings or {}
        request = Request.on_builtin(name, experiment(name).Settings(**chosen), language)
        made = connection.Connection(model, url or provider.url, connection.read_key(KEY, "en"), **limits)
        return LiveRun(request, made, project, allowance=allowance)

    return start_run
