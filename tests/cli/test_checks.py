import json
from pathlib import Path

import pytest

from labcore.cli import main
from labcore.clinic.entries import FOLDER

BROKEN, FIXED = (str(FOLDER / "subagent_returns_raw_output" / f"{name}.py") for name in ("broken", "fixed"))


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        ([BROKEN], 0, ""),
        ([FIXED, "--max-context", "lead=1,000", "--max-context", "reader=9000", "--fail-on-findings"], 0, ""),
        ([BROKEN, "--max-context", "reader=9000", "--max-context", "lead=1000"], 1, "its limit is 1,000"),
        ([BROKEN, "--fail-on-findings", "--lang", "es"], 1, "hallazgos (raw_output_returned)"),
        ([FIXED, "--max-context", "laed=1000"], 2, "These did: lead and reader"),
    ],
)
def test_a_check_sets_the_status_and_leaves_the_json_whole(arguments, status, said, capsys):
    assert main(["trace", *arguments, "--json"]) == status
    printed = capsys.readouterr()
    assert len(json.loads(printed.out)["runs"]) == 1 and said in printed.err


def test_a_window_at_its_limit_passes(capsys):
    main(["trace", FIXED, "--json"])
    peak = max(
        c["context_tokens"] for c in json.loads(capsys.readouterr().out)["runs"][0]["calls"] if c["agent"] == "lead"
    )
    assert [main(["trace", FIXED, "--max-context", f"lead={limit}"]) for limit in (peak, peak - 1)] == [0, 1]


@pytest.mark.parametrize("limit", ["lead", "lead=", "=5", "lead=-1", "lead=4k", "lead=1.5"])
def test_a_limit_that_cannot_be_read_is_refused_before_the_run(limit, capsys):
    assert main(["trace", FIXED, f"--max-context={limit}"]) == 2
    printed = capsys.readouterr()
    assert printed.out == "" and "supervisor=8000" in printed.err


@pytest.mark.parametrize(("source", "said"), [("1 / 0", "ZeroDivisionError"), ("x = 1", "ran no graph")])
def test_what_did_not_run_has_not_passed(source, said, tmp_path, capsys):
    (tmp_path / "a.py").write_text(source)
    assert main(["trace", str(tmp_path / "a.py"), "--fail-on-findings", "--html", str(tmp_path / "a.html")]) == 1
    assert said in capsys.readouterr().err
    assert said in (tmp_path / "a.html").read_text("utf-8")


def test_with_no_finding_it_says_what_was_checked(capsys):
    main(["trace", FIXED])
    printed = " ".join(capsys.readouterr().out.split())
    assert "histories that a provider refuses" in printed and "memory between turns was not checked" in printed


def test_html_replaces_no_other_file_and_leaves_the_script_out(tmp_path, capsys):
    script = tmp_path / "a.py"
    source = f"KEY = 'sk-of-the-user'\n{Path(FIXED).read_text('utf-8')}"
    script.write_text(source, "utf-8")
    for place in (script, tmp_path, tmp_path / "missing/a.html"):
        assert main(["trace", str(script), "--html", str(place)]) == 2
    assert script.read_text("utf-8") == source and capsys.readouterr().out == ""
    assert main(["trace", str(script), "--html", str(tmp_path / "a.html")]) == 0
    page = (tmp_path / "a.html").read_text("utf-8")
    assert "Westerly." in page and "sk-of-the-user" not in page
