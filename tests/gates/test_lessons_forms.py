"""Answers in the forms that the lessons ask for, and what follows a pass."""

import pytest

from labcore.cli.grade import as_text
from labcore.content import languages
from labcore.designer import Design
from labcore.findings.examples import scripts
from labcore.gates.files import read_answer
from labcore.gates.grading import exercise
from labcore.gates.verdicts import NotGraded
from labcore.sandbox import trace_script

UNDERSCORES = """
class Team(TypedDict):
    messages: Annotated[list, add_messages]
    phase: str
    retry_count: int
    records: Annotated[list[dict], operator.add]
    is_sound: bool
    rows: list[dict] | None
    summary: NotRequired[str]
    _collector_urls: list[str]
    _validation_rules: dict
    _transform_log: Annotated[list, operator.add]
    _report_outline: str
"""
COMMENTS = """
    class Estado(typing.TypedDict, total=False):
        # Compartido
        fase: str
        informe: str  # lo escribe reporter
        datos: list  # para validator, de collector
        veredicto: str  # validator -> transformer
        tabla: list
        # Privado del collector
        llamadas: int
        # Privado del validator
        reglas: dict
        tiempos: list  # privado de transformer
        borradores: list  # privado de reporter
"""
CLASSES = """
class CollectorState(TypedDict):
    raw: list
    pages_seen: int
class Shared(TypedDict):
    raw: list
    validated: list
    transformed: list
    report: str
class ValidatorState(Shared):
    rules: dict
class TransformerState(Shared):
    cache: dict
class ReporterState(Shared):
    drafts: list
"""
HYBRID = exercise("design-hybrid", 0, "en")


def reasons(grade):
    return {fault.reason for check in grade.checks for fault in check.faults}


def said(grade):
    return " ".join(words for check in grade.checks for words in check.messages)


@pytest.mark.parametrize("source", [UNDERSCORES, COMMENTS, CLASSES], ids=["underscores", "comments", "classes"])
@pytest.mark.parametrize("name", ["state.py", "state.txt"])
def test_a_hybrid_typed_dict_passes(source, name, tmp_path):
    (tmp_path / name).write_text(source, "utf-8-sig", newline="\r\n")
    grade = HYBRID.grade(read_answer(tmp_path / name, HYBRID))
    assert grade.passed, said(grade)


def test_comments_say_who_writes():
    writers = {key.name: key.writers for key in HYBRID.parts[0].read(COMMENTS, HYBRID).keys}
    assert [writers[key] for key in ("fase", "informe", "datos", "veredicto", "tabla", "reglas", "tiempos")] == [
        (name,) for name in "START reporter data_collector validator transformer validator transformer".split()
    ]


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize(
    ("kept", "reason", "advice"),
    [(lambda key: key[0] != "_", "no_own", "_notes`"), (lambda key: key[0] in "_mp", "unfed", "_result`")],
    ids=["all shared", "only messages shared"],
)
def test_a_typed_dict_that_is_not_hybrid_is_told_what_to_add(kept, reason, advice, language):
    head, *keys = UNDERSCORES.strip().splitlines()
    source = "\n".join([head, *(key for key in keys if kept(key.strip()))])
    grade = exercise("design-hybrid", 0, language).grade({"design": source})
    assert reasons(grade) == {reason} and advice in said(grade)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("class State(TypedDict):\n    a: list[", "line 2"),
        ("class State(TypedDict):\n    ...", "no TypedDict with keys"),
        ("class S(TypedDict):\n" + "".join(f"    k{n}: int\n" for n in range(21)), "20 keys at most"),
    ],
)
def test_what_is_no_state_is_not_graded(source, words):
    with pytest.raises(NotGraded, match=words):
        HYBRID.grade({"design": source})


def test_the_designers_json_is_an_answer(tmp_path):
    (tmp_path / "a.json").write_text(Design.model_validate(HYBRID.solution()["design"]).model_dump_json(indent=2))
    assert HYBRID.grade(read_answer(tmp_path / "a.json", HYBRID)).passed


@pytest.mark.parametrize("gate", ["build-supervisor", "write-handoff"])
def test_a_supervisor_gates_solution_has_no_finding(gate):
    task = exercise(gate, 0, "en")
    grade = task.grade(task.solution())
    assert grade.passed and grade.run.findings == [] and not said(grade)


def test_the_stock_handoff_passes_build_supervisor_and_is_told_what_remains():
    task = exercise("build-supervisor", 0, "es")
    grade = task.grade({"code": task.solution()["code"].replace("*map(make_handoff, workers), ", "")})
    assert grade.passed and [finding.code for finding in grade.run.findings] == ["history_forwarded"]
    assert said(grade) == task.say("forwards")


def test_lesson_2s_starter_is_an_answer_to_both_supervisor_gates():
    source = scripts("en")["lesson_2"].read_text("utf-8")
    assert exercise("write-handoff", 0, "en").grade({"code": source}).passed
    with_third = source.replace('"crew"}', '"crew", "worker_c": "financing"}')
    assert exercise("build-supervisor", 0, "en").grade({"code": with_third}).passed


@pytest.mark.parametrize(("decide", "is_lessons"), [("anywhere", True), ("constant", False), ("any_result", False)])
def test_only_the_lessons_bug_is_blamed_on_the_lesson(decide, is_lessons, in_process):
    task = exercise("plan-review", 0, "en")
    grade = task.grade({"code": task.script(decide=decide)})
    assert "true_on_no" in reasons(grade) and ("Lesson 1" in said(grade)) == is_lessons


def test_dots_left_in_an_answer_are_explained():
    task = exercise("priority-merge", 0, "en")
    grade = task.grade({"code": "def priority_merge(current, new):\n    return ..."})
    assert "`...` is still to be filled in" in said(grade) and "Lines: 2." in said(grade)
    assert str(scripts("en")["lesson_2"]) in as_text(task, grade)


def test_listings_pasted_with_their_line_numbers_run():
    first = ["# one", "def twice(n):", "    return n * 2", "", *(f"x{n} = {n}" for n in range(8))]
    second = ['text = """\\', "1 ship", '"""', "print(twice(x7), text)"]
    source = "\n\n".join("\n".join(f"{n}{line}" for n, line in enumerate(each, 1)) for each in (first, second))
    assert trace_script(source).stdout.strip() == "14 1 ship"
    assert trace_script('print("""\n1 a\n2 b\n3 c""")').stdout.split() == list("1a2b3c")
