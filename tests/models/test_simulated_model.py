from types import SimpleNamespace
from typing import Literal

import pytest
from langchain.agents import create_agent
from langchain_core.exceptions import ContextOverflowError
from langchain_core.messages import AIMessage, HumanMessage, SystemMessage, ToolMessage
from pydantic import BaseModel

from labcore import SimulatedModel
from labcore.archive.documents import Archive, Document, Subtopic
from labcore.archive.tools import make_tools
from labcore.briefs.compose import compose
from tests.helpers import names_in, script_of

model = SimulatedModel()
PROMPT = SystemMessage("\n".join(f'<brief to="{name}" section="{name}">\nStudy {name}.\n</brief>' for name in "xy"))


def supervisor(parallel):
    handoff_to = names_in(script_of("supervisor"))["handoff_to"]
    return model.bind_tools([handoff_to(SimpleNamespace(name=name)) for name in "xy"], parallel_tool_calls=parallel)


@pytest.mark.parametrize(("parallel", "briefs"), [(False, ["Study x."]), (True, ["Study x.", "Study y."])])
def test_it_delegates_the_briefs_in_its_prompt(parallel, briefs):
    reply = supervisor(parallel).invoke([PROMPT, HumanMessage("Go.")])
    assert [call["args"]["brief"] for call in reply.tool_calls] == briefs


def test_it_delegates_again_when_a_reply_is_missing():
    history = [PROMPT, HumanMessage("Go.")]
    history.append(supervisor(True).invoke(history))
    history += [ToolMessage("Sent.", tool_call_id=call["id"]) for call in history[-1].tool_calls]
    reply = supervisor(True).invoke([*history, AIMessage("- A finding.", name="x")])
    assert [call["name"] for call in reply.tool_calls] == ["transfer_to_y"]


def test_a_worker_reports_what_is_in_the_documents_that_it_is_given():
    fact = "The bees of Ronda gave 41 jars of honey that spring."
    documents = {"doc-1": Document("doc-1", "bees", "On bees", "", f"It rained for a good while in the hills. {fact}")}
    tools = make_tools(Archive("en", (Subtopic("bees", "bees"),), documents))
    agent = create_agent(model, [tools.buscar, tools.leer])
    reply = agent.invoke({"messages": [("user", compose("bees", "honey", "en"))]})["messages"][-1]
    assert reply.text.splitlines()[0] == f"- {fact} [doc-1]"


def test_it_refuses_what_a_provider_would():
    with pytest.raises(ContextOverflowError, match="maximum context length"):
        SimulatedModel(window=100).invoke("word " * 200)
    with pytest.raises(ValueError, match="leer"):
        model.invoke([HumanMessage("Go."), AIMessage("", tool_calls=[{"name": "leer", "args": {}, "id": "1"}])])


def test_withholding_an_input_changes_the_answer():
    assert "spring tides" in model.invoke("Topic: the sea\nFindings: spring tides").text
    assert "spring tides" not in model.invoke("Topic: the sea\nFindings: ").text


@pytest.mark.parametrize(
    ("prompt", "separator", "count"),
    [
        ("Give 4 facts about: tides", "\n", 4),
        ("List three risks, separated by '|': tides", "|", 3),
        ("Dame dos hallazgos separados por comas sobre: las mareas", ",", 2),
    ],
)
def test_it_follows_a_count_and_a_separator(prompt, separator, count):
    assert len(model.invoke(prompt).text.split(separator)) == count


@pytest.mark.parametrize(
    ("results", "verdict"), [("dug a well\nbuilt a wall", "CUMPLIDO"), ("dug a well", "NO CUMPLIDO")]
)
def test_a_verdict_compares_plan_and_results(results, verdict):
    assert model.invoke(f"Give a verdict.\nPlan:\ndug a well\nbuilt a wall\nResults:\n{results}").text.startswith(
        verdict
    )


def test_structured_output_routes_by_the_request():
    class Route(BaseModel):
        next: Literal["billing", "shipping", "FINISH"]

    assert model.with_structured_output(Route).invoke("A question about shipping").next == "shipping"


def test_only_the_seed_varies_an_answer():
    answers = [SimulatedModel(seed=seed).invoke("Give 2 ideas on: tides").text for seed in (0, 0, 1, 2)]
    assert answers[0] == answers[1] and len(set(answers)) > 1
