import json
import shutil
from collections import Counter

import pytest

from labcore import sandbox
from labcore.briefs.reader import read_brief
from labcore.cli import main
from labcore.content import languages
from labcore.gates import catalog
from labcore.gates.exercises import load_gate
from labcore.gates.grading import Exercise, exercise
from labcore.gates.verdicts import NotGraded


@pytest.fixture
def grade_file(tmp_path, capsys):
    def run(gate, content, *flags, encoding="utf-8"):
        (tmp_path / "answer").write_bytes(content.encode(encoding))
        status = main(["grade", gate, str(tmp_path / "answer"), "--json", *flags])
        printed = capsys.readouterr()
        return json.loads(printed.out) if status == 0 else (status, printed.out, printed.err)

    return run


def test_the_command_grades_a_script_on_the_curriculums_variant(grade_file):
    task = exercise("fix-conflict", 0, "en")
    assert grade_file("fix-conflict", task.solution()["code"].replace("\n", "\r\n"), encoding="utf-16")["passed"]
    failed = grade_file("fix-conflict", task.start()["code"])
    first = failed["checks"][0]
    assert not failed["passed"] and (first["id"], first["passed"], first["step"]) == ("runs", False, 0)
    assert "InvalidUpdateError" in first["message"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_the_command_grades_a_brief_as_it_was_saved(grade_file, encoding):
    brief = exercise("third-worker", 0, "es").solution()["briefs"]["c"]
    assert grade_file("third-worker", brief.replace("\n", "\r\n"), encoding=encoding)["passed"]


@pytest.mark.parametrize(
    "layout",
    [
        "Prediction: the repeated distillate\n\nA: {a}\n\nC: {c}",
        "## Worker A\n{a}\n## Worker C\n{c}\n## Predicción\nEl destilado repetido",
    ],
)
def test_the_command_reads_several_briefs_and_a_prediction(grade_file, layout):
    assert grade_file("split-overlap", layout.format(**exercise("split-overlap", 0, "en").solution()["briefs"]))[
        "passed"
    ]


@pytest.mark.parametrize("gate", ["recall", "design-hybrid", "mastery"])
def test_the_command_takes_any_answer_as_json(grade_file, gate):
    assert grade_file(gate, json.dumps(exercise(gate, 2, "en").solution()), "--seed", "2")["passed"]


@pytest.mark.parametrize(
    ("gate", "content", "says"),
    [
        ("no-such", "x", "fix-conflict"),
        ("fix-conflict", " \n", "answer"),
        ("third-worker", "word " * 1000, "4,000"),
        ("split-overlap", "one brief only", "“A:”"),
        ("design-hybrid", '{"agents": 3}', "agents"),
    ],
)
def test_a_wrong_call_says_why(grade_file, gate, content, says):
    status, out, err = grade_file(gate, content)
    assert (status, out) == (2, "") and says in err


@pytest.mark.parametrize("junk", [None, 7, [], [[1]], {"c": 5, "message": [], "crossed": 1}, True])
@pytest.mark.parametrize("gate", list(catalog()))
def test_an_answer_of_the_wrong_shape_never_passes(gate, junk):
    task = exercise(gate, 0, "en")
    try:
        assert not task.grade({part.id: junk for part in task.parts}).passed
    except NotGraded as refusal:
        assert str(refusal)


@pytest.mark.parametrize(
    "indexes", [[0], [0, 99], [-1, 0], ["0", 0], [True, 0], ["print(1)", 0], {"edges": "together"}]
)
def test_only_indexes_can_reach_a_trusted_script(indexes, monkeypatch):
    monkeypatch.setattr(sandbox, "trace_script", lambda *given, **options: pytest.fail("it ran"))
    with pytest.raises(NotGraded):
        exercise("fix-conflict", 0, "en").grade({"code": indexes})


def test_feedback_points_at_the_step_where_the_value_entered():
    task = exercise("isolate-subgraph", 0, "en")
    (check,) = (check for check in task.grade({"code": task.script(call="smuggled")}).checks if check.faults)
    step = check.evidence.run.steps[check.evidence.step]
    assert step.nodes == ["search"] and "7351" in check.evidence.run.values.plain(step.before)["query"]


@pytest.mark.parametrize("language", languages())
def test_masterys_key_agrees_with_the_brief_reader(language):
    for seed in range(7):
        values = exercise("mastery", seed, language).values
        lacking = [name for name, element in read_brief(values["faulty"]).elements.items() if not element.found]
        assert lacking == values["missing"], seed


def test_masterys_traces_go_both_ways_and_agree_with_the_metric():
    tasks = [exercise("mastery", seed, languages()[seed % 2]) for seed in range(7)]
    windows = [task.parts[-1].window(task) for task in tasks]
    assert [window.crossed for window in windows] == [window.run.metrics["leaked_documents"] > 0 for window in windows]
    assert min(Counter(window.crossed for window in windows)[side] for side in (True, False)) >= 3


def test_the_overlap_really_repeats_claims_in_the_supervisors_window():
    task = exercise("split-overlap", 0, "en")
    part = task.parts[1]

    def repeated(briefs):
        run = part.run(briefs, task)
        window = run.values.messages(run.calls[-1].window)
        replies = {message.name: set(message.text.splitlines()) for message in window if message.text.startswith("- ")}
        assert run.metrics["leaked_documents"] == 0
        return len(replies["worker_a"] & replies["worker_c"])

    assert repeated(part.start) >= 3 and repeated(part.solution) == 0


def test_an_instructor_adds_a_variant_by_editing_data_alone(tmp_path):
    folder = shutil.copytree(catalog()["third-worker"].folder, tmp_path / "third_worker")
    written = (folder / "gate.yaml").read_text("utf-8").replace("b: crew, c: financing", "b: trade, c: crew")
    (folder / "gate.yaml").write_text(written, "utf-8-sig", newline="\r\n")
    task = Exercise(load_gate(folder), 0, "en")
    assert "crew" in task.say("task") and task.grade(task.solution()).passed
    assert not task.grade(exercise("third-worker", 0, "en").solution()).passed
