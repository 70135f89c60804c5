"""A script for a learner's project, run where the lab cannot be imported, against a server with OpenAI's rules."""

import io
import json
import os
import subprocess
import sys
import sysconfig
import zipfile

import pytest

from labcore.archive.documents import builtin_archive
from labcore.cli import main
from labcore.exports.documents import documents_zip
from tests.models.providers import OpenAIServer
from tests.models.servers import KEY

BRIEF = "Find when hives swarm. Give bullets with their doc_id. Use buscar and leer. At most 4 tool calls."


@pytest.fixture
def provider():
    with OpenAIServer() as server:
        yield server


def python(provider, *arguments):
    """-S leaves out the .pth file through which the lab is installed."""
    env = {"PYTHONPATH": sysconfig.get_path("purelib"), "OPENAI_BASE_URL": provider.url, "OPENAI_API_KEY": KEY}
    command = [sys.executable, "-S", *arguments]
    return subprocess.run(command, env=os.environ | env, capture_output=True, encoding="utf-8")


def save(capsys, tmp_path, *arguments):
    assert main(["code", *arguments, "--portable", "--json"]) == 0
    (tmp_path / "mine.py").write_text(json.loads(capsys.readouterr().out)["source"], encoding="utf-8")


def research(turn):
    last = turn.body["messages"][-1]
    if turn.agent != "worker":
        return False
    if turn.number == 0:
        assert last["content"] == BRIEF
        return turn.say("", ("buscar", {"consulta": "when do HIVES swarm?"}))
    if turn.number == 1:
        return turn.say("", ("leer", {"doc_id": last["content"].split(" | ")[0]}))
    return turn.say(f"- {last['content']}")


@pytest.mark.parametrize("flags", [[], ["--workers-as-tools", "--lang", "es"]])
def test_it_sends_the_learners_brief_and_writes_a_report_from_their_files(provider, capsys, tmp_path, flags):
    assert python(provider, "-c", "import labcore.paths").returncode == 1
    save(capsys, tmp_path, "briefs", "--set", "workers=1", "--set", f"brief_a={BRIEF}", *flags)
    (tmp_path / "documents" / "año 2").mkdir(parents=True)
    (tmp_path / "documents" / "año 2" / "bees.MD").write_text("Hives swarm in May, near Cádiz.", encoding="utf-8-sig")
    (tmp_path / "documents" / "tides.txt").write_text("Spring tides reach four metres.")
    provider.behave = research
    done = python(provider, "mine.py")
    assert (done.returncode, provider.invalid) == (0, []), done.stderr
    assert "Hives swarm in May, near Cádiz." in (tmp_path / "report.md").read_text("utf-8")
    assert "report.md" in done.stdout


def test_with_no_documents_it_says_so_and_spends_nothing(provider, capsys, tmp_path):
    save(capsys, tmp_path, "supervisor")
    done = python(provider, "mine.py")
    assert done.returncode == 1 and str(tmp_path / "documents") in done.stderr and not provider.turns


def test_the_downloaded_documents_fill_its_folder():
    archive = builtin_archive("es")
    names = zipfile.ZipFile(io.BytesIO(documents_zip(archive))).namelist()
    assert len(set(names)) == len(archive.documents) and all(name.startswith("documents/") for name in names)


def test_only_a_supervisor_has_workers_to_make_into_tools(capsys):
    assert main(["code", "reducers", "--workers-as-tools"]) == 2
    assert "supervisor and briefs" in capsys.readouterr().err
