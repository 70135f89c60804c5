"""Ctrl+C, as a terminal sends it: to the whole process group."""

import json
import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager, suppress

import httpx
import psutil
import pytest
from streamlit.proto.BackMsg_pb2 import BackMsg
from websockets.sync.client import connect

from labcore.paths import APP_ROOT
from tests.models.servers import ModelServer, closed_port

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="it signals a process group")
# Ctrl+C arrives as the module named by the first argument is being imported.
WHILE_IMPORTING = """
import os, signal, sys
from labcore.cli import main
module = sys.argv[1]
sys.addaudithook(lambda event, about: event == "import" and about[0] == module and os.killpg(0, signal.SIGINT))
sys.exit(main(sys.argv[2:]))
"""


@pytest.fixture
def command(tmp_path):
    @contextmanager
    def start(*arguments):
        environment, pipe = os.environ | {"PYTHONPATH": str(APP_ROOT)}, subprocess.PIPE
        options = {"cwd": tmp_path, "env": environment, "stdout": pipe, "stderr": pipe, "text": True}
        with subprocess.Popen([sys.executable, *arguments], start_new_session=True, **options) as process:
            try:
                yield process
            finally:
                process.kill()

    return start


def until(condition):
    for _ in range(2400):
        with suppress(httpx.TransportError):
            if found := condition():
                return found
        time.sleep(0.05)
    pytest.fail("It never happened.")


def descendants(process):
    return psutil.Process(process.pid).children(recursive=True)


def press_twice(process):
    """What it printed. It must end quietly, and its children with it."""
    children = descendants(process)
    for _ in range(2):
        os.killpg(process.pid, signal.SIGINT)
    printed, complaints = process.communicate(timeout=60)
    assert (process.returncode, complaints) == (130, "")
    until(lambda: not any(map(is_alive, children)))
    return printed


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


@pytest.mark.parametrize("module", ["yaml", "streamlit.runtime", "labcore.ui.server.routes"])
def test_while_the_server_starts(command, module):
    with command("-c", WHILE_IMPORTING, module, "serve", "--no-browser", "--port", str(closed_port())) as process:
        complaints = process.communicate(timeout=120)[1]
    assert (process.returncode, complaints) == (130, "")


def test_a_class_with_tabs_open_and_processes_starting(command, tmp_path):
    port = closed_port()
    flags = "--classroom", "--no-browser", "--host", "127.0.0.1", "--port", str(port)
    with command("-m", "labcore", "serve", *flags) as process:
        until(lambda: httpx.get(f"http://127.0.0.1:{port}/lab/class/state", trust_env=False, timeout=60).is_success)
        with connect(f"ws://127.0.0.1:{port}/_stcore/stream", proxy=None, max_queue=None, max_size=None) as tab:
            tab.send(BackMsg(rerun_script={"page_name": "supervisor"}).SerializeToString())
            until(lambda: len(descendants(process)) >= 2)
            assert "passphrase" in press_twice(process)
    # The database's one file is a whole backup.
    with closing(sqlite3.connect(shutil.copy(tmp_path / "own.db", tmp_path / "copy.db"))) as copy:
        assert copy.execute("SELECT count(*) FROM alembic_version").fetchone() == (1,)


def test_a_script_that_is_being_traced(command, tmp_path):
    (tmp_path / "slow.py").write_text("import time\ntime.sleep(600)")
    with command("-m", "labcore", "trace", "slow.py", "--json") as process:
        until(lambda: descendants(process))
        assert press_twice(process) == ""


def test_a_paid_run_prints_what_it_has(command):
    with ModelServer() as provider:
        provider.behave = lambda turn: turn.agent == "worker" and turn.hang()
        flags = "--model", "tiny", "--base-url", provider.url, "--json"
        with command("-m", "labcore", "run", "supervisor", *flags) as process:
            until(lambda: len(provider.requests) >= 2)
            os.killpg(process.pid, signal.SIGINT)
            printed, complaints = process.communicate(timeout=60)
    assert (process.returncode, complaints, json.loads(printed)["status"]) == (0, "", "stopped")


@pytest.mark.skipif(sys.platform != "linux", reason="it stands in for xdg-open")
def test_serve_opens_a_browser_once_it_listens(command, tmp_path, monkeypatch):
    (opener := tmp_path / "xdg-open").write_text('#!/bin/sh\necho "$1" > part && mv part opened\n')
    opener.chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}{os.pathsep}{os.environ['PATH']}")
    with command("-m", "labcore", "serve", "--port", str(port := closed_port())) as process:
        while process.poll() is None and not (tmp_path / "opened").exists():
            time.sleep(0.05)
        assert (tmp_path / "opened").read_text() == f"http://127.0.0.1:{port}\n"
        assert httpx.get(f"http://127.0.0.1:{port}", trust_env=False).status_code == 200
