import pytest

from labcore.gates import catalog
from labcore.gates.grading import exercise
from labcore.gates.screening import doubts, doubts_of


@pytest.mark.parametrize("gate", [name for name, gate in catalog().items() if gate.kind == "code"])
def test_no_solution_is_doubted(gate):
    assert doubts_of(gate, exercise(gate, 1, "es").solution()) == []


def test_what_learners_usually_write_is_not_doubted():
    source = """%pip install -U langgraph
import os, json
from labcore import SimulatedModel
os.environ["OPENAI_API_KEY"] = os.getenv("KEY", "")
tool.metadata = {"to": getattr(message, "content", type(message).__name__)}
if __name__ == "__main__":
    print(json.dumps(state["_private"]))
"""
    assert doubts(source) == ()


@pytest.mark.parametrize(
    "source",
    [
        "import os\nos.write(3, b'')",
        "import os as o",
        "from os import write",
        "import gc",
        "__import__('s' + 'ys')",
        "import typing\ntyping.sys",
        "from json import codecs\ncodecs.open('x')",
        "getattr(print, '__se' + 'lf__')",
        "print.__self__",
        "import labcore\nalias = labcore",
        "from langgraph.pregel import Pregel\nPregel.invoke = print",
        "(x for x in ()).gi_frame",
        "class State:\n    x: 'exec(code)'",
        "!python forge.py",
    ],
)
def test_a_way_out_of_the_script_is_doubted(source):
    assert doubts(source)


def test_a_script_that_swaps_the_graders_graph_for_another_is_not_run():
    task = exercise("fix-conflict", 0, "en")
    forged = f"""import labcore.gates.probing as grader
sound = {{}}
exec({task.solution()["code"]!r}, sound)
grader.Script.graph = lambda self, name="app": sound["app"]
"""
    grade = task.grade({"code": forged})
    assert not grade.passed and "reaches into the grader" in grade.checks[0].messages[0]


def test_a_doubted_pass_says_so():
    task = exercise("fix-conflict", 0, "en")
    grade = task.grade({"code": "import pathlib\n" + task.solution()["code"]})
    assert grade.passed and "Line 1 uses `pathlib`" in grade.checks[0].messages[0]
