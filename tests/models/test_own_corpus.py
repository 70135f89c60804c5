import json

import pytest

from labcore.archive.own.folder import load_folder
from labcore.cli import main
from labcore.experiments.supervisor import Settings
from labcore.runner.cache import cached_run
from labcore.runner.request import Request


@pytest.fixture
def folder(tmp_path):
    for subject in ("bees", "ants"):
        (tmp_path / "notes" / subject).mkdir(parents=True)
        words = f"The {subject} of the valley built 40 nests in 1998. The {subject} left the valley after the flood."
        (tmp_path / "notes" / subject / "survey.md").write_text(f"# Survey of {subject}\n\n{words}\n")
    (tmp_path / "notes/bees/empty.txt").write_text("")
    return tmp_path / "notes"


def test_a_real_model_reads_the_users_folder(provider, folder, capsys):
    flags = ["--corpus", str(folder), "--model", "tiny", "--base-url", provider.url, "--json"]
    assert main(["run", "supervisor", *flags]) == 0
    printed = capsys.readouterr()
    run = json.loads(printed.out)
    assert run["status"] == "done" and "40 nests" in str(run["evidence"]["report"]) and "coverage" not in run["metrics"]
    assert "empty.txt" in printed.err


@pytest.mark.parametrize("command", [["run", "supervisor"], ["serve", "--no-browser"]])
def test_a_missing_folder_is_a_wrong_call(command, capsys):
    assert main([*command, "--corpus", "nowhere"]) == 2 and "nowhere" in capsys.readouterr().err


def test_a_run_on_own_documents_is_cached_for_that_corpus_only(folder):
    mine, theirs = (Request("supervisor", Settings(), "en", load_folder(folder, "en")) for _ in range(2))
    assert cached_run(mine) is cached_run(mine) is not cached_run(theirs)
    assert "40 nests" not in cached_run(Request.on_builtin("supervisor", Settings())).model_dump_json()
