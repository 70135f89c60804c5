import pytest

from labcore.content import languages
from labcore.experiments.faults import Settings
from labcore.experiments.sentences import sentence
from labcore.views.origins import accumulated_lists, boundaries
from tests.helpers import codes, run_of


def both(fault, language="en"):
    return [run_of("faults", language, fault=fault, fixed=fixed) for fixed in (False, True)]


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("fault", Settings.controls()["fault"].choices)
def test_the_fixed_run_is_clean_and_is_told_differently(fault, language):
    broken, fixed = both(fault, language)
    assert fixed.status == "done" and not fixed.findings
    assert sentence(broken, language) != sentence(fixed, language)


@pytest.mark.parametrize(
    ("fault", "error", "code"),
    [
        ("unwritten_key", "KeyError", "missing_key"),
        ("parallel_writes", "InvalidUpdateError", "write_conflict"),
        ("unmapped_value", "KeyError", "missing_key"),
    ],
)
def test_three_faults_raise(fault, error, code):
    broken, _ = both(fault)
    assert (broken.error.type, codes(broken)) == (error, {code})


def test_the_reducer_keeps_the_writers_parallel():
    _, fixed = both("parallel_writes")
    assert len(fixed.steps) == 1 and len(fixed.final_state["findings"]) == 4


def test_calls_grow_for_over_twenty_rounds_until_the_list_is_capped():
    runs = both("growing_list")
    broken, fixed = ([call.context_tokens for call in run.calls if call.agent == "supervisor"] for run in runs)
    assert len(broken) > 20 and broken == sorted(set(broken))
    assert max(fixed) < broken[-1] / 3 and max(fixed[6:]) < min(fixed[6:]) * 1.3
    [kept] = accumulated_lists(runs[1])
    assert [origin.step for origin in kept.origins] == [40, 40, 42, 42, 44, 44, 46, 46, 48, 48]


def test_a_stored_source_agrees_with_what_the_recorder_saw():
    broken, fixed = both("unknown_author")
    assert broken.final_state["by_source"] == {"unknown": 4}
    [findings] = accumulated_lists(fixed)
    assert [item["source"] for item in fixed.final_state["findings"]] == [origin.node for origin in findings.origins]


def test_the_boundary_shows_the_value_that_was_not_mapped_in():
    broken, fixed = (boundaries(run)[0] for run in both("unmapped_value"))
    assert (broken.kept_out, fixed.kept_out, list(fixed.mapped_in)) == (["max_results"], [], ["query", "max_results"])
