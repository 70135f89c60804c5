"""What the lab says of the lessons, and the answers that they support."""

import re
from pathlib import Path

import pytest

from labcore.content import text
from labcore.course import settle, steps
from labcore.course.standing import Standing
from labcore.experiments.sentences import sentence
from labcore.experiments.supervisor import LESSON, VARIATION, Settings
from labcore.gates.grading import exercise
from labcore.runner.execution import execute
from labcore.runner.request import Request
from labcore.scoring.leaks import documents_in
from labcore.store.database import database
from labcore.store.progress import Progress
from labcore.trace.run import Run
from tests.helpers import codes, run_of

both_languages = pytest.mark.parametrize("language", ["en", "es"])
AS_IN_THE_LESSON = {"handoff": "history", "worker_return": "parent_distillate"}
PREDICTED = {
    "objective": {"gaps", "duplicates"},
    "format": {"gaps", "duplicates", "long_replies", "uncited"},
    "sources": {"gaps", "duplicates", "wrong_claims", "invented_ids"},
    "limits": {"gaps", "duplicates", "more_calls"},
}


def sent_up(run: Run) -> list[list[str]]:
    """The texts that each worker wrote to the top graph."""
    tasks = [task for step in run.steps if not step.scope for task in step.tasks if task.node != "supervisor"]
    return [[m.text for write in task.writes for m in run.values.messages(write.value)] for task in tasks]


@both_languages
@pytest.mark.parametrize("handoff", ["brief", "history"])
def test_only_the_distillate_crosses_whatever_output_mode_says(handoff, language):
    last, full = (
        run_of("supervisor", language, handoff=handoff, worker_return="parent_distillate", output_mode=mode)
        for mode in ("last_message", "full_history")
    )
    replies = {call.agent: last.values.message(call.reply).text for call in last.calls}
    assert sent_up(last) == sent_up(full) == [[replies["worker_route"]], [replies["worker_crew"]]]
    assert last.peaks() == full.peaks() and last.peaks()["supervisor"] < 5000
    for run in (last, full):
        assert (run.metrics["leaked_documents"], run.metrics["coverage"]) == (0, 1)
        assert codes(run) == ({"history_forwarded"} if handoff == "history" else set())
        assert text("supervisor.told.reply_alone", language) in sentence(run, language)


def test_output_mode_is_marked_idle_under_either_parent_command():
    returns = ("normal", "parent_distillate", "parent_command")
    assert ["output_mode" in Settings(worker_return=one).idle() for one in returns] == [False, True, True]


def test_workers_in_parallel_all_send_their_distillates_up():
    run = run_of("supervisor", workers=4, parallel_tool_calls=True, worker_return="parent_distillate")
    assert [len(texts) for texts in sent_up(run)] == [1] * 4 and run.metrics["coverage"] >= 0.9 and not run.findings


@pytest.mark.parametrize(
    "settings", [VARIATION, Settings(**AS_IN_THE_LESSON, brief_format=False)], ids=["whole history", "long reply"]
)
def test_a_run_that_leaks_is_not_said_to_be_clean(settings):
    run = execute(Request.on_builtin("supervisor", settings))
    assert run.metrics["leaked_documents"] == 16
    assert "leaked" in sentence(run, "en") and "No document" not in sentence(run, "en")


@both_languages
def test_the_preset_the_path_and_the_plan_agree_on_the_lessons_code(language):
    step = list(steps().values())[24]
    assert LESSON[0] == step.request(language).settings == Settings(**AS_IN_THE_LESSON)
    assert settle(step, language).option == "none"
    plan = Path(__file__).parents[2] / "docs" / {"en": "instructors.md", "es": "instructores.md"}[language]
    (link,) = re.findall(rf"\[{text(f'path.{step.id}.title', language)}\]\((\S+)\)", plan.read_text("utf-8"))
    assert "handoff=history&worker_return=parent_distillate&" in link


def test_a_prediction_stored_for_the_variation_keeps_its_step_and_its_mark():
    progress = Progress(database(), "local")
    progress.predict("parent-command", "all", True)
    standing, step = Standing.of(progress), steps()["parent-command"]
    assert step.request("en").settings == VARIATION and settle(step, "en").option == "all"
    assert list(standing.predictions) == ["parent-command"] and standing.weak_spots("en") == []


def test_the_shared_step_asks_about_a_key_that_the_writer_never_reads():
    step = steps()["shared"]
    (writer,) = settle(step, "en").run.steps[-1].tasks
    assert step.measure == "handed.writer" and set(writer.reads) == {"research_results", "analysis"}


def test_the_hierarchy_keeps_documents_from_every_lead_as_its_step_says():
    request, run = steps()["hierarchy"].request("en"), settle(steps()["hierarchy"], "en").run
    held: dict[str, set[str]] = {}
    for call in run.calls:
        texts = [message.text for message in run.values.messages(call.window)]
        held.setdefault(call.agent, set()).update(documents_in(texts, request.archive))
    assert {agent for agent, documents in held.items() if not documents} == {"supervisor", "team_a", "team_b"}


@pytest.mark.parametrize("element", PREDICTED)
def test_mastery_accepts_the_lessons_predictions_and_the_labs_and_no_others(element):
    task = exercise("mastery", 0, "en")
    (part,) = (part for part in task.parts if part.id == f"without_{element}")

    def passes(answer: object) -> bool:
        return not any(verdict.reason for verdict in part.judge(answer, task))

    assert set(filter(passes, part.options)) == PREDICTED[element]
    assert not passes(part.options)


def test_mastery_is_passed_with_the_lessons_predictions_and_not_by_ticking_everything():
    task = exercise("mastery", 0, "es")
    assert task.grade(task.solution() | {f"without_{element}": "gaps" for element in PREDICTED}).passed
    ticked = {part.id: part.options for part in task.parts if part.type == "choice"}
    assert task.grade(task.solution() | ticked).failed_checks == ["missing", "failures"]
