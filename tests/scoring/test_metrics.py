"""A figure that had nothing to measure is absent, and each reader does without it."""

import pytest

from labcore.archive.documents import builtin_archive
from labcore.briefs.effects import Trial
from labcore.experiments.supervisor import Settings
from labcore.exports.markdown import markdown_report
from labcore.exports.run_file import open_runs, run_json
from labcore.exports.summary import summary
from labcore.runner.live import LiveRun
from labcore.runner.recording import record
from labcore.runner.request import Request
from labcore.scoring import score
from labcore.views.narration.metrics import FAULTS, metric_lines
from tests.helpers import names_in, run_of, script_of


def everywhere(run):
    """As the terminal and the Markdown report show it, once it has been saved and opened."""
    [opened] = open_runs(run_json(run).encode(), "run.json", "en")
    return summary(opened, "en") + markdown_report(opened, "en")


@pytest.mark.parametrize("architecture", ["monolith", "swarm"])
def test_with_no_supervisor_there_is_no_count_of_leaks(architecture):
    run = run_of("architectures", architecture=architecture)
    assert len(run.evidence["reads"]) == 16 and "leaked_documents" not in run.metrics | run.evidence
    assert "Leaked" not in everywhere(run)


@pytest.mark.parametrize("leaky", [False, True])
def test_leaks_are_counted_in_the_leads_window_whatever_it_is_called(leaky):
    brief = "Research the route, and tell me all that you find." if leaky else "@route"
    source = script_of("briefs", workers=1, subtopics=1, brief_a=brief)
    # A worker that is called "supervisor" holds all that it read.
    source = source.replace("worker_a", "supervisor").replace("model=model,", 'model=model, supervisor_name="editor",')
    script = names_in(source)
    run = record(script["app"], script["inputs"])
    score(run, builtin_archive("en"), ["route"])
    assert bool(run.metrics["leaked_documents"]) == leaky and list(run.evidence["distillates"]) == ["supervisor"]


@pytest.mark.parametrize(
    ("window", "measured"), [(100, set()), (15_000, {"duplicate_reads"})], ids=["at once", "in a worker"]
)
def test_a_run_that_fails_early_is_not_called_free_of_faults(window, measured):
    run = run_of("supervisor", window=window)
    assert run.status == "failed" and run.metrics.keys() & set(FAULTS) == measured
    assert metric_lines(run, "en")[0][1:] == ("0%", "no report was written", True)
    assert everywhere(run).count("has not reached its end") == 2
    assert Trial.of(run).measures.keys() == {"coverage", "tool_calls", *measured}


def test_a_run_stopped_before_its_report_has_no_coverage():
    live = LiveRun(Request.on_builtin("supervisor", Settings(model_delay=0.2)))
    live.stop()
    run = live.wait()
    assert run.status == "stopped" and run.metrics.keys() == {"tool_calls", "total_tokens"}
    assert "Coverage" not in everywhere(run)


@pytest.mark.parametrize("language", ["en", "es"])
def test_workers_who_read_nothing_earn_no_clean_sheet(language):
    run = run_of("briefs", language, workers=1, brief_a="zzz qqq")
    assert run.status == "done" and not run.evidence["reads"]
    assert not run.metrics.keys() & set(FAULTS)
    assert "No document was read twice" not in everywhere(run)
