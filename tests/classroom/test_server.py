"""`serve --classroom`, over HTTP."""

import re
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import httpx
import psutil
import pytest

from labcore.classroom import classes, instructors, members, polls
from labcore.classroom.addresses import addresses_to_share
from labcore.classroom.devices import device_of
from labcore.classroom.guesses import Caller
from labcore.paths import APP_ROOT
from labcore.store.database import Database
from tests.browser.harness import Server


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    with Server(folder, "--classroom", "--host", "127.0.0.1") as server:
        server.database = Database(f"sqlite:///{folder / 'lab.db'}")
        server.room = classes.open_class(server.database, "Agents")
        server.passphrase = re.search(r"passphrase: (\S+)", server.log.read_text())[1]
        instructors.sign_in(server.database, Caller(device_of("teacher")), server.passphrase)
        for number in range(100):
            members.join(server.database, Caller(device_of(f"seat{number}")), server.room.code, f"Learner {number}")
        with httpx.Client(trust_env=False, timeout=60) as server.http:
            yield server


def ask(lab, who, action, order=None, headers=(("X-Lab-Class", "1"),)):
    method, headers = "GET" if order is None else "POST", {"Cookie": f"lab_visitor={who}", **dict(headers)}
    return lab.http.request(method, f"{lab.url}/lab/class/{action}", json=order, headers=headers)


def test_only_the_instructor_commands_and_exports(lab):
    for who in ("seat0", "stranger", ""):
        for action in ("lead", "move", "stop", "settle", "mark", "put_away"):
            assert ask(lab, who, action, {}).status_code == 403
        for sheet in ("learners", "attempts", "canvas"):
            assert ask(lab, who, f"{sheet}.csv").status_code == 403
        told = ask(lab, who, "state?role=instructor").text
        assert "Learner" not in told and "members" not in told and lab.room.code not in told
    assert ask(lab, "stranger", "state").json() == {"role": "visitor"}
    assert ask(lab, "teacher", "learners.csv").text.count("Learner") == 100


def test_a_request_from_another_site_or_a_bad_one_changes_nothing(lab):
    for headers in ({}, {"X-Lab-Class": "1", "Sec-Fetch-Site": "same-site"}):
        assert ask(lab, "teacher", "lead", {}, headers).status_code == 403
    places = ({"page": "//elsewhere"}, {"page": "classroom"}, {"page": "reducers", "query": "x" * 100_000})
    for order in ([], {"poll": "\x00"}, *({"place": place} for place in places)):
        assert ask(lab, "teacher", "lead", order).status_code == 400
    assert ask(lab, "teacher", "lead").status_code == 400
    assert ask(lab, "seat0", "state?seen=.²&lang=../x").json()["leading"] is False


def test_a_kill_loses_none_of_a_hundred_answers_and_no_one_joins_again(lab):
    def vote(number):
        return ask(lab, f"seat{number}", "vote", {"poll": poll.id, "option": number % 2}).status_code

    poll = polls.ask_own(lab.database, lab.room.id, "Which?", ["a", "b"], None)
    with ThreadPoolExecutor(100) as pool:
        assert set(pool.map(vote, range(100))) == {200}
    lab.stop()
    lab.start()
    assert ask(lab, "teacher", "state").json()["poll"]["counts"] == [50, 50]
    assert ask(lab, "seat7", "state").json()["poll"]["mine"] == 1
    log = lab.log.read_text()
    assert log.count(lab.passphrase) == 1 and log.count(f"{lab.url}/classroom") == 2 and "--new-passphrase" in log


def test_the_address_to_share_is_that_of_a_real_network(monkeypatch):
    cards = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "10.0.0.9", "wlan0": "192.168.1.20"}
    listed = {name: [SimpleNamespace(family=socket.AF_INET, address=address)] for name, address in cards.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: listed)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {name: SimpleNamespace(isup=name != "eth0") for name in cards})
    assert addresses_to_share("0.0.0.0", 8501) == ["http://192.168.1.20:8501", "http://172.17.0.1:8501"]


def test_without_a_class_the_frame_loads_no_database():
    code = "import app, sys; sys.exit('sqlalchemy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=APP_ROOT).returncode == 0
