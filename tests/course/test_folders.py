"""An instructor's course, through the commands."""

import html
import json
import os
import pickle
import subprocess
import sys

import pytest

from labcore.cli import main
from labcore.content import text
from labcore.course import settle, steps
from labcore.course.folder import mistakes_on_reading, use
from labcore.experiments import experiment
from labcore.gates import catalog
from labcore.gates.grading import exercise
from labcore.paths import APP_ROOT, COURSE
from labcore.runner.cache import cached_run
from labcore.runner.request import Request
from tests.own_course import manuals_course

SCRIPT, STEPS, GATE = "experiments/relay.py", "path.yaml", "gates/keep_last/gate.yaml"


@pytest.fixture
def folder(tmp_path):
    yield manuals_course(tmp_path / "my course")
    use(None)
    exercise.cache_clear()


def check(folder, capsys):
    status = main(["course", "check", str(folder), "--json"])
    return status, json.loads(capsys.readouterr().out)


def edit(file, old, new):
    assert old in (written := file.read_text("utf-8"))
    file.write_text(written.replace(old, new, 1), "utf-8")


def test_the_manuals_course_is_sound_and_its_own_parts_come_last(folder, capsys):
    checked = ["experiment relay", "step conflict", "step relay", "gate recall", "gate keep-last"]
    assert check(folder, capsys) == (0, {"passed": True, "checked": checked, "mistakes": []})


def test_a_new_course_is_the_whole_built_in_one(tmp_path, folder):
    whole = list(steps()), list(catalog())
    assert main(["course", "new", str(tmp_path / "nuevo"), "--lang", "es"]) == 0
    for course in (tmp_path / "nuevo", COURSE):
        use(course)
        assert (mistakes_on_reading(), list(steps()), list(catalog())) == ([], *whole)
    assert main(["course", "new", str(folder)]) == main(["course", "check", str(tmp_path)]) == 2


def test_the_stored_sample_still_opens(folder):
    use(APP_ROOT / "tests/samples/course-format-1")
    assert (mistakes_on_reading(), list(catalog())) == ([], ["recall", "keep-last"])
    assert [settle(step, "es").option for step in steps().values()] == ["error", "one"]


def test_a_flip_rewrites_one_line_of_a_script_that_runs_by_itself(folder):
    use(folder)
    settings, problems = experiment("relay").Settings.parse({"notes": "APPEND", "extra_runner": "maybe"}, "en")
    run = cached_run(Request.on_builtin("relay", pickle.loads(pickle.dumps(settings))))
    assert run.final_state == {"log": ["first", "second"]} and "true, false" in problems[0]
    assert len(set(run.source.splitlines()) - set((folder / SCRIPT).read_text().splitlines())) == 1
    printed = subprocess.run([sys.executable, "-c", run.source], capture_output=True, text=True).stdout
    assert printed.strip() == str(run.final_state)


AN_AGENT = """from __future__ import annotations
from typing import Annotated, TypedDict
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph, add_messages
from labcore import SimulatedModel, leer

AÑO = "ñ"; TURNS: Annotated[int, range(1, 4)] = 1
class State(TypedDict):
    messages: Annotated[list, add_messages]
async def reply(state: State):
    return {"messages": [await SimulatedModel().ainvoke(state["messages"])]}
graph = StateGraph(State).add_sequence([(f"turn_{n}", reply) for n in range(TURNS)]).add_edge(START, "turn_0")
app = graph.compile(checkpointer=InMemorySaver())
inputs = {"messages": [("user", "Hello")]}
if __name__ == "__main__":
    result = app.invoke(inputs, {"configurable": {"thread_id": "t"}})
print(result)
"""


def test_an_experiment_may_be_written_in_its_authors_own_way(folder):
    (folder / "experiments/chat_2.py").write_text(AN_AGENT, "utf-16", newline="\r\n")
    use(folder)
    run = cached_run(Request.on_builtin("chat_2", experiment("chat_2").Settings(turns=3), "es"))
    assert (run.error, len(run.calls), text("page.chat_2.title", "es")) == (None, 3, "chat_2")


def test_words_are_read_as_people_write_and_save_them(folder):
    (folder / "words/es").mkdir()
    words = (
        "path:\r\n  relay: {title: Año, options: {yes: No}}\r\npath:\r\n  conflict: {look: 'Mira {x}: {\"a\": 1}'}\r\n"
    )
    (folder / "words/es/mías.yml").write_bytes(words.encode("cp1252"))
    (folder / "words/es/._mías.yml").write_bytes(b"\0\5\x16")
    use(folder)
    keys = ("relay.title", "relay.options.yes", "conflict.look", "relay.question")
    assert [text(f"path.{key}", "es") for key in keys] == [
        "Año",
        "No",
        'Mira {x}: {"a": 1}',
        "How many notes are left?",
    ]
    assert "Mira" not in text("path.conflict.look", "en")


@pytest.mark.parametrize(
    ("file", "old", "new", "at", "told"),
    [
        ("course.yaml", "[conflict]", "[conflicts]", "steps", "Did you mean `conflict`"),
        ("course.yaml", "gates:", "gate:", "gate:", "Did you mean `gates`"),
        ("course.yaml", "format: 1", "format: 2", "format", "newer version"),
        (STEPS, "  lesson: 4", "\tlesson: 4", "lesson", "Indent with spaces"),
        (STEPS, "notes: replace", "note: replace", "settings", "Did you mean `notes`"),
        (STEPS, "notes: replace", "notes: add", "settings", "'replace' or 'append'"),
        (STEPS, "id: relay", "id: silent", "id: silent", "already in use"),
        (STEPS, "lesson: 4", "lesson: 5", "id: relay", "course.lesson.5"),
        (STEPS, "outcome.log", "outcome.logs", "id: relay", "has the keys log"),
        (STEPS, "one: 1", "one: 4", "id: relay", "The run gives 1, which fits 0"),
        (STEPS, "[State, runner]", "[Estate]", "id: relay", "no part called `Estate`"),
        ("words/en/relay.yaml", "{value} is", "{valeu} is", "reason:", "Nothing fills `{valeu}`"),
        (SCRIPT, "def runner(name):", "def runner(name)", "def runner", "SyntaxError"),
        (SCRIPT, '"third"] if', "third] if", "names =", "NameError"),
        (SCRIPT, '= "replace"', '= "merge"', "notes:", "one of its own values"),
        (SCRIPT, "extra_runner: bool", "step: bool", "step:", "already in use"),
        (SCRIPT, "import operator", "from langchain_openai import ChatOpenAI", "ChatOpenAI", "SimulatedModel"),
        (SCRIPT, "inputs =", "given =", "print(", "its input in `inputs`"),
        (GATE, "kind: code", "kind: program", "kind:", "'quiz', 'code'"),
        (GATE, "[-{{ cap }}:]", "[-2:]", "solution:", "The solution fails in variant 0"),
        (GATE, "name: oldest, fails: keeps.other_items", "name: oldest, fails: keeps.x", "name: oldest", "keeps.x"),
        ("gates/keep_last/checks.py", 'runs["full"]', 'runs["ful"]', "run = runs", "KeyError"),
    ],
)
def test_a_mistake_is_reported_with_its_file_line_and_fix(folder, capsys, file, old, new, at, told):
    if not file.startswith("gates/"):  # they take the longest
        for part in (folder / "gates/keep_last").iterdir():
            part.unlink()
        edit(folder / STEPS, "keep-last", "recall")
    edit(folder / file, old, new)
    status, result = check(folder, capsys)
    mistake = result["mistakes"][0]
    assert (status, mistake["file"]) == (1, str(folder / file)) and told in mistake["message"], mistake
    assert at in (folder / file).read_text("utf-8").splitlines()[mistake["line"] - 1], mistake


def test_serve_refuses_a_course_that_it_cannot_read(folder, capsys):
    edit(folder / "words/en/relay.yaml", "title: The last runner", "title: The: last")
    assert main(["serve", "--no-browser", "--course", str(folder)]) == 2
    assert "relay.yaml:3: This is not valid YAML" in capsys.readouterr().err and not os.environ["LAB_COURSE"]


def test_grade_marks_a_folder_of_submissions(folder, tmp_path, capsys):
    use(folder)
    task, handed = exercise("keep-last", 0, "en"), tmp_path / "handed in"
    right = task.solution()["code"]
    files = {
        "Íñigo Ruiz_7_assignsubmission_file/answer.py": f"# Íñigo\r\n{right}".encode("cp1252"),
        "lee_1_2_empty.py": task.start()["code"].encode(),
        "moss_3_4_answer.py": f"{right}\nexec('pass')".encode(),
        "notes.pdf": b"%PDF\0\1\2\xff\xfe\0\0",
        "__MACOSX/._answer.py": b"\0",
    }
    for name, data in files.items():
        (handed / name).parent.mkdir(parents=True, exist_ok=True)
        (handed / name).write_bytes(data)
    assert main(["grade", "keep-last", str(handed), "--course", str(folder), "--json"]) == 0
    marked = json.loads(capsys.readouterr().out)["submissions"]
    assert [(each["file"][:4], each["mark"], bool(each["review"]), "error" in each) for each in marked] == [
        ("lee_", 0, False, False),
        ("moss", 0, True, False),
        ("note", 0, False, True),
        ("Íñig", 1, False, False),
    ]


def test_a_value_that_no_variant_has_is_a_mistake(folder):
    edit(folder / "words/en/keep_last.yaml", "{cap}", "{limit} `{code}`")
    use(folder)
    assert [each.values["name"] for each in mistakes_on_reading()] == ["{limit}"]


def test_grade_takes_work_as_it_is_handed_in(folder, tmp_path, capsys):
    use(folder)
    right, handed = exercise("keep-last", 0, "en").solution()["code"], tmp_path / "handed in"
    typed = "".join(f"<p>{html.escape(line).replace('  ', '&nbsp; ')}</p>" for line in right.splitlines())
    files = {"a.py": f"{right}\ninput('Press Enter')", "b.html": typed, "c.html": f"<pre>{html.escape(right)}</pre>"}
    handed.mkdir()
    for name, written in (files | {"d.html": "", "e.zip": "PK"}).items():
        (handed / name).write_text(written, "utf-8")
    main(["grade", "keep-last", str(handed), "--course", str(folder), "--json"])
    marked = json.loads(capsys.readouterr().out)["submissions"]
    assert [each["mark"] for each in marked] == [1, 1, 1, 0, 0] and "Unpack it" in marked[-1]["error"]


@pytest.mark.parametrize(("answer", "passes"), [("no", True), ("No", True), ('"no"', True), ("yes", False)])
def test_an_option_may_be_called_yes_or_no(folder, tmp_path, capsys, answer, passes):
    (folder / "gates/sure").mkdir()
    part = "{type: choice, id: sure, check: sure, options: [yes, no], right: [no]}"
    (folder / "gates/sure/gate.yaml").write_text(f"lesson: 4\nkind: quiz\nchecks: [sure]\nparts: [{part}]")
    words = "title: T, summary: S, task: T, check: {sure: {label: L}}, question: {sure: {ask: A, why: W}}"
    (folder / "words/en/sure.yaml").write_text(f"gate: {{sure: {{{words}, option: {{yes: Aye, no: Nay}}}}}}")
    (tmp_path / "answer.yaml").write_text(f"sure: {answer}")
    main(["grade", "sure", str(tmp_path / "answer.yaml"), "--course", str(folder), "--json"])
    assert json.loads(capsys.readouterr().out)["passed"] is passes
