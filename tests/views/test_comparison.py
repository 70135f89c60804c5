import pytest

from labcore.runner.execution import execute
from labcore.trace.run import Run
from labcore.views.comparison import compare
from labcore.views.divergence import first_divergence
from labcore.views.narration.comparison import divergence_sentence
from labcore.views.per_run_cache import PerRunCache
from tests.helpers import run_of
from tests.runner.test_fork import request_of


def test_a_comparison_names_the_setting_the_changes_and_the_step():
    pinned, current = run_of("supervisor"), run_of("supervisor", output_mode="full_history")
    found = compare(pinned, current, "en")
    figures = {figure.name: figure for figure in found.figures}
    assert found.settings == [("output_mode", "last_message", "full_history")]
    assert figures["leaked_documents"][-2:] == (f"+{current.metrics['leaked_documents']}", "worse")
    assert "×" in figures["peak_lead"].change and figures["peak_workers"].change == ""
    assert (found.divergence.cause, found.divergence.who) == ("write", "worker_route")
    assert compare(current, pinned, "en").divergence.frame == found.divergence.frame


def test_two_executions_never_part_though_their_message_ids_differ():
    one, two = run_of("supervisor", workers=1), execute(request_of("supervisor", workers=1))
    assert one.final_state != two.final_state and first_divergence(one, two) is None


@pytest.mark.parametrize(
    ("name", "base", "change", "frame", "cause"),
    [
        ("supervisor", {}, {"workers": 1}, 0, "input"),
        ("supervisor", {"workers": 1}, {"brief_limits": False}, 1, "window"),
        ("supervisor", {"workers": 1}, {"acknowledge": False}, 3, "write"),
        ("reducers", {"reducer": "add"}, {"writers": 3}, 1, "nodes"),
        ("reducers", {"reducer": "add"}, {"reducer": "last_write"}, 1, "merge"),
        ("reducers", {"reducer": "add"}, {"reducer": "none"}, 1, "error"),
        ("reducers", {"reducer": "add", "rounds": 2}, {"rounds": 3}, 5, "nodes"),
        ("reducers", {"reducer": "capped", "rounds": 4}, {"cap": 5}, 5, "merge"),
    ],
)
def test_the_first_step_where_two_runs_part(name, base, change, frame, cause):
    divergence = first_divergence(run_of(name, **base), run_of(name, **base | change))
    assert (divergence.frame, divergence.cause) == (frame, cause) and divergence.sides[0] != divergence.sides[1]
    assert f"momento {frame}:" in divergence_sentence(divergence, "es")


def test_findings_come_and_go_and_unlike_curves_are_not_overlaid():
    broken, fixed = run_of("reducers"), run_of("reducers", reducer="add")
    assert compare(broken, fixed, "en").gone == compare(fixed, broken, "en").appeared != []
    assert compare(broken, fixed, "en").overlays and not compare(broken, run_of("supervisor"), "en").overlays
    assert compare(Run(), fixed, "en").divergence.frame == 0


def test_a_kept_result_never_outlives_its_run():
    kept = PerRunCache(lambda run, language: [run.model], most=8)
    assert [kept.get(Run(model=str(at)), language="en") for at in range(50)] == [[str(at)] for at in range(50)]
    run = Run()
    assert kept.get(run, language="en") is kept.get(run, language="en")
