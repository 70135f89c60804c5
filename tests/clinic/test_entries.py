"""Each entry runs by name, so a library upgrade that changes a behaviour says which one."""

import contextlib
import io

import pytest

from labcore.clinic import Outcome, entries, outcome_of, run_entry
from labcore.clinic.entries import FOLDER
from labcore.content import languages
from labcore.findings import explain
from labcore.sandbox import ScriptError, ScriptResult


def in_plain_python(source):
    printed = io.StringIO()
    try:
        with contextlib.redirect_stdout(printed):
            exec(compile(source, "script.py", "exec"), {"__name__": "__main__"})
    except Exception as error:
        return Outcome(raises=type(error).__name__)
    return Outcome(prints=printed.getvalue().strip())


@pytest.mark.parametrize("name", entries())
def test_broken_script_shows_its_fault(name):
    entry = entries()[name]
    result = run_entry(entry, "broken")
    assert outcome_of(result) == entry.broken == in_plain_python(entry.source("broken"))
    assert {finding.code for finding in result.findings} == {entry.finding} - {None}
    assert entry.message in (result.error.message if result.error else result.stderr)
    for finding in result.findings:
        assert all(finding.code not in explain(finding, language).title for language in languages())


@pytest.mark.parametrize("name", entries())
def test_fixed_script_works_with_no_finding(name):
    entry = entries()[name]
    result = run_entry(entry, "fixed")
    assert outcome_of(result) == entry.fixed == in_plain_python(entry.source("fixed"))
    assert result.findings == []
    assert entry.fixed != entry.broken


def test_every_entry_is_complete():
    assert {path.parent.name for path in FOLDER.glob("*/broken.py")} == entries().keys()
    for entry in entries().values():
        assert len(set(entry.predictions())) == 3
        assert "\n@@" in entry.diff()
        for part in ("title", "symptom", "cause", "fix"):
            assert len({entry.text(part, language) for language in languages()}) == len(languages())


def test_the_right_prediction_has_no_favourite_place():
    places = [entry.predictions().index(entry.broken) for entry in entries().values()]
    assert all(places.count(place) >= len(places) / 6 for place in range(3))


def test_a_script_that_the_lab_could_not_run_grades_no_prediction():
    assert outcome_of(ScriptResult(error=ScriptError(type="NotRun", message="", reason="busy"))) is None
