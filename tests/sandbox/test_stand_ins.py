"""Code from tutorials and notebooks runs unchanged, with no key and no network."""

import json
import sys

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
    assert {note.code for note in result.notes} == {
        "magic",
        "dotenv",
        "secret",
        "simulated_model",
        "picture",
        "variables",
    }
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


@pytest.mark.parametrize(
    ("line", "missing"),
    [("import utils", "utils"), ("from langchain_community.graphs import Neo4jGraph", "langchain_community")],
)
def test_a_missing_module_is_named_and_may_be_the_learners_own(line, missing):
    result = trace_script(f"\n{line}")
    assert (result.error.line, result.notes[0].code, result.notes[0].detail) == (2, "missing_module", missing)
    assert "your own file" in result.notes[0].text


@pytest.mark.parametrize(
    ("source", "printed", "note"),
    [
        (
            "from langchain_cohere.chat_models import ChatCohere\nprint(ChatCohere().invoke('What is 5 + 7?').text)",
            "5 + 7 = 12",
            ("simulated_model", "ChatCohere"),
        ),
        (
            "from langchain_openai import OpenAIEmbeddings\nfrom langchain_chroma import Chroma\n"
            "notes = Chroma.from_texts(['Bicycles go in the shed.', 'The pool opens at seven.'], OpenAIEmbeddings())\n"
            "print(notes.as_retriever().invoke('Where can I swim?')[0].page_content)",
            "The pool opens at seven.",
            ("embeddings", "OpenAIEmbeddings"),
        ),
        (
            "from langgraph.store.memory import InMemoryStore\n"
            "store = InMemoryStore(index={'embed': 'openai:small', 'dims': 1536})\n"
            "for food in ('I fix engines', 'I love pizza'): store.put(('a',), food, {'text': food})\n"
            "print(store.search(('a',), query='pizza')[0].key)",
            "I love pizza",
            ("embeddings", "openai:small"),
        ),
        (
            "from langchain_tavily import TavilySearch\n"
            "print([page['title'] for page in TavilySearch(max_results=2).invoke('tides')['results']])",
            "['tides (made-up page 1)', 'tides (made-up page 2)']",
            ("web", "TavilySearch"),
        ),
        (
            "from langchain_community.document_loaders import WikipediaLoader\n"
            "from langchain_text_splitters import RecursiveCharacterTextSplitter as Splitter\n"
            "splitter = Splitter.from_tiktoken_encoder(chunk_size=30, chunk_overlap=0)\n"
            "print(len(splitter.split_documents(WikipediaLoader('ice', load_max_docs=1).load())) > 3)",
            "True",
            ("tokens", "tiktoken"),
        ),
        (
            "from langchain_community.document_loaders.csv_loader import CSVLoader\n"
            "open('a.csv', 'w').write('fish\\ncod')\nprint(CSVLoader('a.csv').load()[0].page_content)",
            "fish: cod",
            ("stand_in", "CSVLoader"),
        ),
        (
            "from langchain.schema import HumanMessage\nprint(HumanMessage('a').type)",
            "human",
            ("moved", "langchain.schema.HumanMessage → langchain_core.messages"),
        ),
        (
            "import os\nprint(os.environ['AZURE_OPENAI_ENDPOINT'], os.getenv('SHOP_ENDPOINT', 'mine'))",
            "placeholder mine",
            ("variables", "AZURE_OPENAI_ENDPOINT"),
        ),
        (
            "from langchain_openai import ChatOpenAI\nfrom langgraph.checkpoint.sqlite import SqliteSaver\n"
            "from langchain.agents import create_agent\n"
            "for said in ('I am Ada.', 'What is my name?'):\n"
            "    with SqliteSaver.from_conn_string('a.db') as saver:\n"
            "        agent = create_agent(ChatOpenAI(), checkpointer=saver)\n"
            "        state = agent.invoke({'messages': said}, {'configurable': {'thread_id': '1'}})\n"
            "print(state['messages'][-1].text, state['messages'][-1].usage_metadata['total_tokens'] > 0)",
            "Your name is Ada. True",
            ("simulated_model", "ChatOpenAI"),
        ),
    ],
)
def test_what_tutorials_import_works_offline_and_is_named(source, printed, note):
    result = trace_script(source)
    assert (result.error, result.stdout.strip()) == (None, printed)
    assert note in [(each.code, each.detail) for each in result.notes]
    assert not any(call.counted_by_provider for run in result.runs for call in run.calls)


@pytest.mark.parametrize(
    ("line", "is_newer"),
    [('d = {"a": 1}; f"{d["a"]}"', True), ("type A = int", True), ('f"{1 +"', False)],
)
def test_newer_syntax_is_told_from_a_mistake(line, is_newer):
    said = "newer_python" in [note.code for note in trace_script(line).notes]
    assert said == (is_newer and sys.version_info < (3, 12))


def test_a_notebooks_code_cells_become_one_script():
    cells = [
        {"cell_type": "markdown", "source": ["# Title"]},
        {"cell_type": "code", "source": ["%%bash\n", "echo from bash"]},
        {"cell_type": "code", "source": "%%time\nword = 'año'"},
        {"cell_type": "code", "source": ["%time print(word)"]},
    ]
    source = decode_script(json.dumps({"cells": cells}).encode(), "Lesson.IPYNB", "en")
    assert trace_script(source).stdout == "from bash\naño\n"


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


@pytest.mark.parametrize("package", ["langchain", "langchain_classic"])
def test_a_prompt_from_the_hub_passes_its_inputs_on(package):
    result = trace_script(
        f"from {package} import hub\nprint(hub.pull('a/b').invoke({{'question': 'Why?'}}).to_string())"
    )
    assert "Question: Why?" in result.stdout and "hub" in [note.code for note in result.notes]


@pytest.mark.parametrize("declared", ["@dataclass\nclass Context:", "class Context(BaseModel):"])
def test_a_graph_that_the_lab_runs_gets_its_contexts_defaults(declared):
    source = f"""from dataclasses import dataclass
from pydantic import BaseModel
from langgraph.graph import START, MessagesState, StateGraph
{declared}
    user: str
    tone: str = "dry"
def speak(state, runtime):
    print(repr(runtime.context.user), runtime.context.tone)
app = StateGraph(MessagesState, context_schema=Context).add_node(speak).add_edge(START, "speak").compile()
"""
    assert trace_script(source, input={"messages": []}).stdout == "'' dry\n"
