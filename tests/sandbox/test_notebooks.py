"""Notebooks, pasted code, and scripts that wait for an answer."""

import json
import socket

import pytest

from labcore.cli import main
from labcore.sandbox import trace_script
from labcore.sandbox.sources import decode_script, parse_reply

PAUSING = """\
from typing import TypedDict
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph
from langgraph.types import interrupt
class State(TypedDict):
    said: list
def ask(state, runtime):
    return {"said": [interrupt("Name?"), interrupt({"approve": "it"}), runtime.context["shop"]]}
app = StateGraph(State).add_node(ask).add_edge(START, "ask").compile(InMemorySaver())
app.invoke({"said": []}, {"configurable": {"thread_id": "1"}}, context={"shop": "north"})
"""
CODE = ["def twice(n):", "    return n * 2", "", *["pass"] * 7, "print(twice(4))", "1 / 0"]


def run(*cells):
    notebook = {"cells": [{"cell_type": "code", "source": cell} for cell in cells]}
    return trace_script(decode_script(json.dumps(notebook).encode(), "a.ipynb", "en"))


def notes(result):
    return {note.code: note.detail for note in result.notes}


@pytest.fixture
def fetch():
    """A call to a port of ours on which nothing listens."""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        yield f"httpx.get('http://127.0.0.1:{closed.getsockname()[1]}')"


def test_magics_shell_lines_and_last_expressions():
    result = run(
        "%%capture\n%pip install x\nprint('quiet')",
        "%%writefile helper.py\n# it's a file\nword = 'año'",
        "name = 'notes'\n!mkdir {name} && pip install x && echo made\nlisted = !ls -d n*\n%env SHOP=north",
        "import helper, os\nhelper.word, list(listed), os.environ['SHOP']",
        "'hidden';",
        "import asyncio\nawait asyncio.sleep(0, 'colab' in str(get_ipython()))",
        "from IPython.display import Markdown\nMarkdown('**bold**')",
    )
    assert result.error is None
    assert result.stdout.splitlines()[1:] == [
        "made",
        "env: SHOP=north",
        "('año', ['notes'], 'north')",
        "False",
        "**bold**",
    ]
    assert notes(result)["command"] == "pip install"


@pytest.mark.parametrize("broken", ["%%time\n1 / 0", "%%capture\n1 / 0", "x = 1\ndef ("])
def test_an_error_names_its_cell_and_earlier_cells_have_run(broken):
    result = run("print('first')", broken, "print('never')")
    assert (result.stdout, result.error.cell, result.error.line) == ("first\n", 2, 6)
    assert "cell 2, line 6" in result.error.heading("en")


def test_a_nodes_line_is_its_line_in_the_whole_notebook(script):
    (recorded,) = run("!echo hello\n%load_ext autoreload", script()).runs
    lines = recorded.source.splitlines()
    assert [lines[node.line - 1] for node in recorded.graphs[0].nodes] == ["def first(state):", "def second(state):"]


def test_a_cell_that_needs_a_server_is_passed_over_with_those_that_need_it(fetch):
    result = run("import httpx\npage = 'stale'", f"page = {fetch}\nimport math", "print(page)", "print(math.e > 2)")
    assert (result.error, result.stdout) == (None, "True\n")
    assert (notes(result)["passed_over"], notes(result)["passed_over_too"]) == ("2", "3")
    assert not result.is_wholly_checked()


@pytest.mark.parametrize("fault", ["print(paeg)", "try:\n    FETCH\nexcept Exception:\n    {}['key']"])
def test_a_real_failure_after_it_is_not_hidden(fetch, fault):
    assert run("import httpx", f"page = {fetch}", fault.replace("FETCH", fetch)).error.cell == 3


def test_a_plain_script_stops_at_the_network(fetch):
    result = trace_script(f"import httpx\n{fetch}\nprint('after')")
    assert (result.error.line, result.stdout, "no_network" in notes(result)) == (2, "", True)


@pytest.mark.parametrize(
    "wrap",
    [
        lambda n, line: f"{n}{line}",
        lambda n, line: f"{n:>2}  {line}",
        lambda n, line: f"{n + 40}\t{line}",
        lambda n, line: f"{n:>2} | {line}",
        lambda n, line: f"    {line}",
        lambda n, line: f"{'...' if line[:1] in ('', ' ') else '>>>'} {line}",
    ],
)
def test_pasted_code_runs_and_keeps_its_line_numbers(wrap):
    result = trace_script("\n".join(wrap(n, line) for n, line in enumerate(CODE, 1)))
    assert (result.stdout, result.error.type, result.error.line) == ("8\n", "ZeroDivisionError", 12)
    assert "pasted" in notes(result)


def test_a_chat_reply_runs_its_python_blocks():
    reply = "So:\n```bash\npip install x\n```\n```python\nx = 1\n```\nThen:\n  ```py\n  print(x)\n  ```\nIt's so"
    result = trace_script(reply)
    assert (result.error, result.stdout) == (None, "1\n")


def test_a_fence_in_a_string_does_not_hide_a_syntax_error():
    assert trace_script('x = (1,,)\nprompt = """\n```python\nprint(1)\n```\n"""').error.line == 1


def test_answers_go_to_input_in_order_and_the_next_question_comes_back(tmp_path, capsys):
    (tmp_path / "a.py").write_text("print(input('A? ') + input('B? '))\ninput('C? ')")
    main(["trace", str(tmp_path / "a.py"), "--answers", "sí", "no", "--json"])
    result = json.loads(capsys.readouterr().out)
    assert result["stdout"] == "A? sí\nB? no\nsíno\nC? "
    assert (result["question"], result["error"]["reason"]) == ({"kind": "input", "prompt": "C? "}, "input")


def test_a_paused_graph_is_resumed_with_each_reply():
    asked = [trace_script(PAUSING, replies=["Ada"][:count]).question.prompt for count in (0, 1)]
    assert asked == ["Name?", '{"approve": "it"}']
    result = trace_script(PAUSING, replies=[parse_reply("Ada"), parse_reply("{'ok': True}")])
    assert (result.question, result.runs[-1].final_state) == (None, {"said": ["Ada", {"ok": True}, "north"]})


def test_a_librarys_own_graph_raises_no_finding():
    result = trace_script("""
from langchain_openai import ChatOpenAI
from pydantic import BaseModel
from trustcall import create_extractor

class Profile(BaseModel):
    name: str

extractor = create_extractor(ChatOpenAI(), tools=[Profile])
extractor.invoke({"messages": "I am Ada", "existing": {"Profile": {"name": "Bo"}}})
""")
    assert result.runs and (result.error, result.findings) == (None, [])
