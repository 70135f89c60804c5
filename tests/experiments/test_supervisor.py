import pytest

from labcore.experiments.sentences import sentence
from labcore.experiments.supervisor import LESSON, Settings
from labcore.runner.execution import execute
from labcore.runner.live import LiveRun
from labcore.runner.request import Request
from labcore.views import timeline
from tests.helpers import codes, run_of, without_times_and_ids

both_languages = pytest.mark.parametrize("language", ["en", "es"])
FAULTS = ("leaked_documents", "duplicate_reads", "wrong_claims", "uncited_claims")


def worker_peaks(run):
    return [peak for agent, peak in run.peaks().items() if agent != "supervisor"]


@both_languages
def test_defaults_keep_the_supervisor_small(language):
    run = run_of("supervisor", language)
    assert run.peaks()["supervisor"] < 15_000 / 3


@both_languages
@pytest.mark.parametrize("workers", [1, 2, 10])
def test_full_briefs_give_a_clean_report(language, workers):
    run = run_of("supervisor", language, workers=workers)
    assert len(worker_peaks(run)) == workers and min(worker_peaks(run)) >= 15_000
    assert all(1000 <= size <= 2000 for size in run.evidence["distillates"].values())
    assert run.metrics["coverage"] >= 0.9
    assert [run.metrics[fault] for fault in FAULTS] == [0, 0, 0, 0]
    assert [len(section["text"]) <= 500 * 4 for section in run.evidence["report"]] == [True] * workers
    assert not run.findings


@both_languages
def test_full_history_leaks_all_that_was_read(language):
    run = run_of("supervisor", language, output_mode="full_history")
    assert run.peaks()["supervisor"] >= 5 * run_of("supervisor", language).peaks()["supervisor"]
    assert run.evidence["leaked_documents"] == sorted(run.evidence["reads"])
    assert run.evidence["leaked_documents"][0] in sentence(run, language)


def test_full_history_overflows_at_seven_workers_and_still_has_metrics():
    assert run_of("supervisor", workers=6, output_mode="full_history").error is None
    run = run_of("supervisor", workers=7, output_mode="full_history")
    assert run.error.type == run.calls[-1].error.type == "ContextOverflowError"
    assert run.calls[-1].context_tokens > 128_000 and run.metrics["leaked_documents"] == 56


@pytest.mark.parametrize("handoff", ["brief", "history"])
def test_a_parent_command_bypasses_output_mode(handoff):
    last, full = (
        run_of("supervisor", handoff=handoff, worker_return="parent_command", output_mode=mode)
        for mode in ("last_message", "full_history")
    )
    assert last.peaks() == full.peaks() and last.metrics == full.metrics and last.metrics["leaked_documents"]
    assert all("`output_mode` has no effect" in sentence(run, "en") for run in (last, full))


def test_parallel_workers_all_run_in_one_superstep_every_time():
    for _ in range(50):
        run = execute(Request.on_builtin("supervisor", Settings(parallel_tool_calls=True)))
        assert [step.nodes for step in run.steps if not step.scope] == [
            ["supervisor"], ["worker_route", "worker_crew"], ["supervisor"],
        ]  # fmt: skip
        assert run.metrics["coverage"] == run_of("supervisor").metrics["coverage"]


def test_the_modelled_timeline_overlaps_only_parallel_workers():
    def overlap(run):
        bars = timeline.modelled(run)
        return min(b.start for b in bars if b.agent == "worker_crew") < max(
            b.end for b in bars if b.agent == "worker_route"
        )

    assert overlap(run_of("supervisor", parallel_tool_calls=True)) and not overlap(run_of("supervisor"))


def test_the_stock_handoff_loses_a_parallel_call_and_the_supervisor_asks_again():
    run = run_of("supervisor", handoff="history", parallel_tool_calls=True)
    assert "handoff_lost" in codes(run) and "lost a handoff" in sentence(run, "en")
    assert all(len(step.nodes) == 1 for step in run.steps if not step.scope)
    assert len(worker_peaks(run)) == 2


@both_languages
def test_each_brief_element_moves_its_own_metric(language):
    def without(element):
        run = run_of("supervisor", language, **{f"brief_{element}": False})
        assert first_brief(run) != first_brief(full)
        return run

    def first_brief(run):
        call = next(call for call in run.calls if call.agent != "supervisor")
        return run.values.messages(call.window)[-1].text

    full = run_of("supervisor", language)
    assert without("objective").metrics["coverage"] < 0.6 and without("objective").metrics["duplicate_reads"]
    assert without("format").metrics["uncited_claims"] and without("format").metrics["leaked_documents"]
    assert min(without("format").evidence["distillates"].values()) > 8000
    assert without("sources").metrics["wrong_claims"] >= 2
    assert without("limits").metrics["duplicate_reads"] >= 3
    assert without("limits").metrics["tool_calls"] > full.metrics["tool_calls"]


@both_languages
def test_workers_that_write_clash(language):
    run = run_of("supervisor", language, workers_write=True)
    assert {section["author"] for section in run.evidence["report"]} == {"worker_route", "worker_crew"}
    assert {"number", "opening"} <= {clash["kind"] for clash in run.evidence["clashes"]}
    assert not run_of("supervisor", language).evidence["clashes"]


def test_a_handoff_with_no_acknowledgement_fails():
    run = run_of("supervisor", acknowledge=False)
    assert run.error.type == "ValueError" and "transfer_to_worker_route" in run.error.message
    assert codes(run) == {"orphan_tool_call"}


def test_each_fix_of_the_lesson_removes_one_fault():
    runs = [execute(Request.on_builtin("supervisor", stage)) for stage in LESSON]
    assert [codes(run) for run in runs] == [{"history_forwarded"}, set(), set()]
    assert ["`output_mode` has no effect" in sentence(run, "en") for run in runs] == [True, True, False]
    assert [run.metrics["leaked_documents"] for run in runs] == [0, 0, 0]


@pytest.mark.parametrize("changes", [{}, {"parallel_tool_calls": True, "workers": 4}, {"handoff": "history"}])
def test_the_same_settings_give_the_same_run(changes):
    first, second = (execute(Request.on_builtin("supervisor", Settings(**changes))).model_dump() for _ in range(2))
    assert without_times_and_ids(first) == without_times_and_ids(second)


def test_a_live_run_can_be_watched_and_stopped():
    live = LiveRun(Request.on_builtin("supervisor", Settings(model_delay=0.2)))
    while len(live.run().calls) < 3:
        assert live.running
    live.stop()
    run = live.wait()
    assert (run.status, run.timed) == ("stopped", True)
    assert 3 <= len(run.calls) < len(run_of("supervisor").calls)
    assert not any(task.status == "failed" for step in run.steps for task in step.tasks)
