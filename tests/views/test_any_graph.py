"""Names, the lead, the curves, the timeline and the sentence, on graphs that are not the lab's."""

import json
import operator
import random
from typing import Annotated, TypedDict

import pytest
from langchain.agents import create_agent
from langchain.agents.middleware import HumanInTheLoopMiddleware
from langchain_core.tools import tool
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import END, START, MessagesState, StateGraph
from langgraph.types import Command, Send, interrupt
from langgraph_supervisor import create_supervisor

from labcore import record, recording
from labcore.experiments.sentences import sentence
from labcore.exports.markdown import markdown_report
from labcore.exports.run_file import open_runs
from labcore.views.curves import charts_of
from labcore.workbench.view import view_bytes
from tests.trace.teams import ASK, LOGS, THREAD, incident_team, model, read_logs


def curves(run):
    return [list(chart.series) for chart in charts_of(run)]


def asking(text="ok"):
    return lambda state: {"messages": [model(text).invoke(state["messages"])]}


def test_subagents_in_tools_have_their_own_curves():
    assert curves(record(incident_team(raw=False), ASK)) == [["supervisor"], ["ask_logs", "metrics"]]


def test_agents_with_no_name_go_by_their_variables():
    billing, shipping = create_agent(model("paid"), []), create_agent(model("sent"), [])

    @tool
    def delegate():
        """Asks both."""
        return " ".join(agent.invoke(ASK)["messages"][-1].text for agent in (billing, shipping))

    front_desk = create_agent(model(["delegate"], "done"), [delegate])
    assert curves(record(front_desk, ASK)) == [["front_desk"], ["billing", "shipping"]]


def test_the_lead_is_found_whatever_it_is_called():
    team = [create_agent(model("notes"), [], name=name) for name in ("supervisor", "clerk")]
    boss = model(["transfer_to_supervisor"], ["transfer_to_clerk"], "done")
    app = create_supervisor(team, model=boss, supervisor_name="editor").compile()
    assert curves(record(app, ASK)) == [["editor"], ["supervisor", "clerk"]]


def test_the_lead_need_not_speak_first():
    builder = StateGraph(MessagesState).add_sequence([("guard", asking()), ("plan", asking())])
    builder.add_node("work", asking()).add_edge(START, "guard")
    builder.add_conditional_edges("plan", lambda state: [Send("work", state)] * 2, ["work"])
    assert curves(record(builder.compile(), ASK)) == [["plan"], ["guard", "work"]]


def test_the_sentence_traces_the_largest_window_to_its_source():
    raw, clean = (record(incident_team(raw=raw), ASK) for raw in (True, False))
    assert "that of `supervisor`" in sentence(raw, "en")
    assert "`ask_logs` returned 99% of this, repeating its tool's output (`read_logs`)" in sentence(raw, "en")
    assert "lo devolvió `ask_logs`, que repite" in sentence(raw, "es")
    assert [(f.code, f.nodes) for f in raw.findings] == [("raw_output_returned", ["ask_logs"])]
    assert "that of `ask_logs`" in sentence(clean, "en") and "The lead, `supervisor`" in sentence(clean, "en")
    assert "repeating" not in sentence(clean, "en") and clean.findings == []


def test_a_prompt_made_from_the_state_is_traced_to_its_key():
    class State(TypedDict):
        pages: list
        answer: str

    builder = StateGraph(State).add_node("fetch", lambda state: {"pages": [LOGS]}).add_edge(START, "fetch")
    builder.add_node("write", lambda state: {"answer": model("ok").invoke(f"Sum up: {state['pages']}").text})
    run = record(builder.add_edge("fetch", "write").compile(), {})
    assert "100% of this is the key `pages`, written by `fetch`" in sentence(run, "en") and run.findings == []


def test_a_thread_is_one_timeline_with_its_turns_and_pauses():
    app = incident_team(
        raw=True, checkpointer=InMemorySaver(), middleware=[HumanInTheLoopMiddleware({"ask_metrics": True})]
    )
    with recording() as recorded:
        app.invoke(ASK, THREAD)
        create_agent(model(["read_logs"], "ok"), [read_logs]).invoke(ASK)
        app.invoke(Command(resume={"decisions": [{"type": "approve"}]}), THREAD)
        app.invoke({"messages": [("user", "What now?")]}, THREAD)
    thread, other = recorded.timelines
    view = json.loads(view_bytes(thread, "en"))
    marks = [(turn["kind"], turn["number"], turn["paused"]) for turn in view["turns"]]
    assert marks == [("turn", 1, True), ("resume", 1, False), ("turn", 2, False)] and len(other.turns()) == 1
    frames = [point.frame for point in charts_of(thread)[0].series["supervisor"]]
    assert frames == sorted(set(frames)) and len(frames) == 4 and frames[-1] > view["turns"][2]["frame"]
    assert "Earlier turns of the thread" in view["sentence"]
    (opened,) = open_runs(thread.model_dump_json().encode(), "run.json", "en")
    assert view_bytes(opened, "en") == view_bytes(thread, "en") and "ask_logs" in markdown_report(opened, "en", None)


class Tally(TypedDict):
    log: Annotated[list, operator.add]


@pytest.mark.parametrize("seed", range(8))
def test_joining_changes_no_value(seed):
    chance = random.Random(seed)
    builder = StateGraph(Tally).add_node("note", lambda state: {"log": [(len(state["log"]), {"a": 1.0, 2: True})]})
    builder.add_node("ask", lambda state: {"log": [interrupt("?")]}).add_edge(START, "note")
    builder.add_conditional_edges("note", lambda state: "ask" if len(state["log"]) % 3 else END)
    app, paused = builder.compile(checkpointer=InMemorySaver()), dict[str, bool]()
    with recording() as recorded:
        for number in range(8):
            name = chance.choice("ab")
            given = Command(resume=number + 1) if paused.get(name) else {"log": [f"turn {number}"]}
            paused[name] = "__interrupt__" in app.invoke(given, {"configurable": {"thread_id": name}})

    def states(runs):
        return [run.values.plain(ref) for run in runs for step in run.steps for ref in (step.before, step.after)]

    assert len(recorded.timelines) == len(paused) and recorded.findings == []
    for joined in recorded.timelines:
        own = [run for run in recorded.runs if run.invocations[0].thread.id == joined.invocations[0].thread.id]
        assert states([joined]) == states(own)
