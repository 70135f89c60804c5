import json

import pytest

from labcore.cli import main

BRIEF = "OBJETIVO: la financiación\nFORMATO: ___\nLÍMITES: diez llamadas\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_json_gives_the_elements_with_their_reasons_however_the_file_was_saved(tmp_path, capsys, encoding):
    path = tmp_path / "brief.txt"
    path.write_text(BRIEF, encoding=encoding, newline="\r\n")
    assert main(["brief", str(path), "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert printed["elements"] == {"objective": True, "format": False, "sources": False, "limits": True}
    assert printed["words"]["objective"] == ["la financiación"]
    assert "heading" in printed["reasons"]["format"]
    assert printed["max_calls"] == 10


def test_the_summary_is_in_the_language_asked_for(tmp_path, capsys):
    (tmp_path / "brief.txt").write_text(BRIEF, encoding="utf-8")
    assert main(["brief", str(tmp_path / "brief.txt"), "--lang", "es"]) == 0
    printed = capsys.readouterr().out
    assert "2 de 4" in printed and "“diez llamadas”" in printed


@pytest.mark.parametrize(
    ("content", "cause"),
    [(None, "could not be opened"), (b"\x89PNG\0\0\0\r", "not a text file"), (b"word " * 5000, "25,000 characters")],
    ids=["missing", "binary", "long"],
)
def test_a_bad_file_is_a_wrong_call_that_names_the_cause(tmp_path, capsys, content, cause):
    if content:
        (tmp_path / "brief.txt").write_bytes(content)
    assert main(["brief", str(tmp_path / "brief.txt"), "--json"]) == 2
    printed = capsys.readouterr()
    assert cause in printed.err and not printed.out
