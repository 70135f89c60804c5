"""Code from tutorials and notebooks runs unchanged, with no key and no network."""

import json

import pytest

from labcore.sandbox import trace_script
from labcore.sandbox.sources import decode_script, parse_input
from labcore.textfiles import UnreadableFile

TUTORIAL = '''\
%%capture --no-stderr
%pip install -U langgraph \\
    langchain-openai
!pip install langsmith
import getpass, os
from dotenv import load_dotenv
from IPython.display import Image, display
from langchain.chat_models import init_chat_model
from langchain_openai import ChatOpenAI
from langgraph.graph import START, MessagesState, StateGraph
load_dotenv()
os.environ["TAVILY_API_KEY"] = getpass.getpass("key: ")
os.environ["LANGSMITH_TRACING"] = "true"
assert os.environ["OPENAI_API_KEY"]
llm: ChatOpenAI | None = MODEL
builder = StateGraph(MessagesState).add_node("chat", lambda state: {"messages": [llm.invoke(state["messages"])]})
app = builder.add_edge(START, "chat").compile()
display(Image(app.get_graph().draw_mermaid_png()))
print("""
%pip stays in a string""", 7
% 4)
result = await app.ainvoke({"messages": [("user", "Tell me about tides")]})
'''


def test_code_copied_from_a_web_page_runs():
    result = trace_script('text = "a\xa0b"\nif\xa0text:\n\xa0\xa0print(ascii(text))\n\xa0\xa0print(1)\n')
    assert result.stdout == "'a\\xa0b'\n1\n"


@pytest.mark.parametrize("model", ["ChatOpenAI(model='gpt-4o', temperature=0)", "init_chat_model('openai:gpt-4.1')"])
def test_a_tutorial_runs_on_the_simulated_model(model):
    result = trace_script("\ufeff" + TUTORIAL.replace("MODEL", model).replace("\n", "\r\n"))
    assert (result.error, result.stderr) == (None, "")
    assert result.stdout == "\n%pip stays in a string 3\n"
    assert {note.code for note in result.notes} == {"magic", "dotenv", "secret", "simulated_model", "picture"}
    assert (result.runs[0].model, len(result.runs[0].calls)) == ("simulated", 1)


def test_an_agent_named_by_a_string_uses_the_labs_tools_in_the_scripts_language():
    source = """\
from langchain.agents import create_agent
from labcore import SimulatedModel, buscar, escribir_seccion, leer
print(buscar.description)
create_agent("anthropic:claude", [buscar, leer]).invoke({"messages": [("user", "Investiga la ruta de la expedición")]})
"""
    spanish, english = trace_script(source, language="es"), trace_script(source)
    assert spanish.error is None
    assert "buscar" in [message["name"] for message in spanish.runs[0].final_state["messages"]]
    assert spanish.stdout != english.stdout
    assert "modelo simulado" in spanish.notes[0].text


def test_a_missing_library_is_named():
    result = trace_script("\nimport langchain_tavily")
    assert (result.error.line, result.notes[0].code, result.notes[0].detail) == (
        2,
        "missing_module",
        "langchain_tavily",
    )


def test_a_notebooks_code_cells_become_one_script():
    cells = [
        {"cell_type": "markdown", "source": ["# Title"]},
        {"cell_type": "code", "source": ["%%bash\n", "ls -la /nowhere"]},
        {"cell_type": "code", "source": "%%time\nword = 'año'"},
        {"cell_type": "code", "source": ["%time print(word)"]},
    ]
    source = decode_script(json.dumps({"cells": cells}).encode(), "Lesson.IPYNB", "en")
    assert trace_script(source).stdout == "año\n"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_script_reads_the_same_however_it_was_saved(encoding):
    source = decode_script("# -*- coding: cp1252 -*-\r\nprint('año')\r\n".encode(encoding), "a.py", "en")
    assert trace_script(source).stdout == "año\n"


@pytest.mark.parametrize("data", [b"{", b"[]", b'{"cells": 3}', b'{"cells": [{}]}', b'{"cells": []}', b""])
def test_a_notebook_that_cannot_be_read_is_refused_by_name(data):
    with pytest.raises(UnreadableFile, match="a.ipynb"):
        decode_script(data, "a.ipynb", "en")


def test_an_input_is_json_or_a_python_literal_and_never_code():
    assert parse_input('{"ok": true}', "en") == parse_input(" {'ok': True}\n", "en") == {"ok": True}
    for written in ("", "null", "{topic: 1}", "print(1)", "[" * 5000, "{1, 2}", "NaN"):
        with pytest.raises(ValueError, match="JSON"):
            parse_input(written, "en")
