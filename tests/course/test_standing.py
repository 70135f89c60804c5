import pytest

from labcore.course import steps
from labcore.course.standing import REFLECT, Standing
from labcore.course.summary import summary_html
from labcore.gates.grading import exercise
from labcore.store.database import database
from labcore.store.progress import Progress
from labcore.store.progress_file import export_progress, import_progress, read_progress
from tests.store.writing import write_reflection


@pytest.fixture
def progress():
    return Progress(database(), "local")


def test_continue_offers_the_first_open_step(progress):
    ids = list(steps())
    assert Standing.of(progress).next_step() == ids[0]
    for step in ids[:25]:
        progress.show(step)
    progress.predict(ids[34], "less", True)
    assert Standing.of(progress).next_step() == ids[25]
    for step in ids[25:]:
        progress.show(step)
    assert Standing.of(progress).next_step() == REFLECT


def test_each_way_through_a_step_has_its_own_mark_which_a_file_carries(progress):
    progress.predict("superstep", "one", True)
    progress.predict("conflict", "last", False)
    for step in ("conflict", "silent", "a-step-since-removed"):
        progress.show(step)
    elsewhere = Progress(database(), "another")
    import_progress(elsewhere, read_progress(export_progress(progress).encode(), "progress.json", "en"))
    standing = Standing.of(elsewhere)
    assert [standing.mark(step) for step in list(steps())[:4]] == ["right", "wrong", "shown", "open"]
    assert len(standing.done) == 3 and standing.by_concept("en")[0][1] == "1 of 2 (3 to go)"
    assert [spot.step for spot in standing.weak_spots("en")] == ["conflict"]


@pytest.mark.parametrize("language", ["en", "es"])
def test_missing_only_the_acknowledgement_leads_to_its_step(progress, language):
    task = exercise("recall", 0, language)
    (part,) = (part for part in task.parts if part.check == "acknowledgement")
    wrong = next(option for option in part.options if option != task.solution()[part.id])
    answer = task.solution() | {part.id: wrong}
    progress.add_attempt("recall", 0, answer, False, task.grade(answer).failed_checks, "1")
    (spot,) = Standing.of(progress).weak_spots(language)
    assert spot.step == "acknowledge" and task.say("check.acknowledgement.label") in spot.why


def test_weak_spots_follow_the_last_attempt_and_end_with_a_pass(progress):
    def after(submission, failed):
        progress.add_attempt("third-worker", 0, {}, not failed, failed, submission)
        return [spot.step for spot in Standing.of(progress).weak_spots("en")]

    assert after("1", ["no_writing", "format", "limits", "no_overlap"]) == ["format", "limits", "one-writer"]
    assert after("2", ["sources"]) == ["sources"]
    assert after("3", ["a_check_since_removed"]) == ["objective"]
    assert after("4", []) == []


def test_the_summary_links_each_weak_spot_and_keeps_reflections_as_text(progress):
    progress.predict("silent", "both", False)
    progress.add_attempt("third-worker", 0, {}, False, [], "1")
    write_reflection(progress, "brief", "<script>x</script>")
    page = summary_html(Standing.of(progress), "http://127.0.0.1:8501", "en")
    assert "/path?at=silent" in page and "/path?at=objective" in page and "<script>" not in page
