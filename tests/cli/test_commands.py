import json
import socket
import subprocess
import sys

import pytest

from labcore.cli import main
from labcore.paths import APP_ROOT


def test_json_is_one_value_with_the_contracts_keys():
    command = [sys.executable, "-m", "labcore", "run", "supervisor", "--set", "workers=1", "--lang", "es", "--json"]
    done = subprocess.run(command, capture_output=True, check=True, cwd=APP_ROOT)
    run = json.loads(done.stdout)
    assert done.stderr == b"" and run["format"] == 1 and run["error"] is None and run["settings"]["workers"] == 1
    assert {"scope", "parent_step", "step", "nodes"} <= run["steps"][0].keys()
    assert {"agent", "context_tokens", "start", "end"} <= run["calls"][0].keys()
    assert run["final_state"]["messages"][0]["content"].startswith("Escribe un informe")
    assert run["metrics"].keys() == {
        "coverage", "wrong_claims", "uncited_claims", "duplicate_reads",
        "leaked_documents", "tool_calls", "total_tokens",
    }  # fmt: skip


def test_a_graph_that_failed_is_a_result(capsys):
    assert main(["run", "reducers"]) == 0
    printed = capsys.readouterr().out
    assert "write_conflict" in printed and "Traceback" not in printed


@pytest.mark.parametrize(
    ("flag", "allowed"),
    [
        ("output_mode=all", "last_message, full_history"),
        ("workers=11", "from 1 to 10"),
        ("workers=2.5", "whole numbers"),
        ("model_delay=nan", "from 0 to 5"),
        ("acknowledge=maybe", "true, false"),
        ("wrokers=3", "workers, output_mode"),
        ("workers", "KEY=VALUE"),
    ],
)
def test_a_wrong_setting_names_what_is_allowed(capsys, flag, allowed):
    assert main(["run", "supervisor", "--json", "--set", flag]) == 2
    printed = capsys.readouterr()
    assert printed.out == "" and allowed in printed.err


def test_a_port_in_use_is_explained(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["serve", "--no-browser", "--port", str(taken.getsockname()[1])]) == 2
    assert "--port" in capsys.readouterr().err
