"""Views over HTTP, from a real server."""

import json
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from labcore.paths import APP_ROOT
from tests.browser.harness import Server
from tests.helpers import run_of

AHEAD = {"X-Lab-Ahead": "1"}


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with (
        Server(tmp_path_factory.mktemp("views")) as lab,
        httpx.Client(base_url=f"{lab.url}/lab", trust_env=False, timeout=120) as made,
    ):
        yield made


def lines(response):
    return [json.loads(line) for line in response.raise_for_status().text.splitlines()]


def test_a_view_is_the_runs_and_its_long_texts_can_be_fetched(client):
    for headers, workers in ((AHEAD, 1), ({"Accept-Encoding": "identity"}, 3)):
        response = client.get(f"/view/x/supervisor?workers={workers}&lang=es&step=4&window=lots", headers=headers)
        about, view = lines(response)
        assert about["subject"] == json.dumps(["supervisor", {"workers": str(workers)}])
        assert ("parallel_tool_calls" in about["idle"]) == (workers == 1)
        sizes = [call.context_tokens for call in run_of("supervisor", "es", workers=workers).calls]
        assert [call["context_tokens"] for call in view["calls"]] == sizes
        folded = [entry for entry in view["pool"] if isinstance(entry, dict) and "preview" in entry]
        assert folded and all(len(client.get(f"/text/{each['key']}").text) == each["length"] for each in folded)
        assert response.headers["cache-control"].startswith("private")


def test_what_is_not_everyones_is_not_served(client):
    assert client.get("/view/x/os").status_code == 404
    assert client.get("/view/x/supervisor?view.corpus=1234").status_code == 410
    assert lines(client.get("/view/x/supervisor?handoff=history&parallel_tool_calls=true")) == [{"byPage": True}]


def test_fetching_ahead_is_bounded_and_gives_way_to_whoever_waits(client):
    def ahead(query):
        return client.get(f"/view/x/supervisor?{query}", headers=AHEAD).status_code

    assert ahead("workers=10") == 204
    with ThreadPoolExecutor(30) as threads:
        assert list(threads.map(ahead, (f"window={200_000 + n}" for n in range(30)))).count(204) >= 20
        waiting = threads.submit(client.get, "/view/x/supervisor?workers=10&output_mode=full_history&window=999999")
        refused = False
        while not (waiting.done() or refused):
            time.sleep(0.05)
            refused = ahead(f"window={time.monotonic_ns() % 10**6 + 10**6}") == 204
        assert refused and waiting.result().status_code == 200
    assert ahead("workers=4") == 200


def test_the_first_pages_need_no_langgraph():
    modules = ("shell.navigation", "features.home.welcome", "features.supervisor.lesson", "server.routes")
    code = "".join(f"import labcore.ui.{name}; " for name in modules)
    code += "import sys, labcore.experiments as e; e.experiments(); print({'langgraph', 'sqlalchemy'} & {*sys.modules})"
    assert subprocess.check_output([sys.executable, "-c", code], cwd=APP_ROOT, text=True).strip() == "set()"
