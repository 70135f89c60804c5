"""However a worker's reply comes back, the simulated supervisor asks once, and reports what each one said."""

import pytest
from langchain.agents import create_agent
from langchain_core.messages import AIMessage, HumanMessage
from langchain_core.tools import tool
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import Command, Send
from langgraph_supervisor import create_supervisor

from labcore import SimulatedModel

TEAM = ("route", "crew", "money")
ASK = {"messages": [("user", "Study the voyage.")]}
LIMIT = {"recursion_limit": 30}
REPORT = "\n\n".join(f"## {name}\n- Notes on the {name}." for name in sorted(TEAM))
REPLIES = {
    "named": lambda name, words: {"messages": [AIMessage(words, name=name)]},
    "unnamed": lambda name, words: {"messages": [AIMessage(words)]},
    "as a human, named": lambda name, words: {"messages": [HumanMessage(words, name=name)]},
    "as a bare text": lambda name, words: {"messages": [words]},
    "by a parent command": lambda name, words: Command(
        graph=Command.PARENT, goto="supervisor", update={"messages": [{"role": "assistant", "content": words}]}
    ),
}


def team(reply, asked):
    def worker(name):
        def work(state):
            asked.append(name)
            return reply(name, f"- Notes on the {name}.")

        return StateGraph(MessagesState).add_node(work).add_edge(START, "work").compile(name=name)

    return [worker(name) for name in TEAM]


def bare_handoff(name):
    @tool(f"transfer_to_{name}", description="Delegates.")
    def hand_off(brief: str):
        return Command(graph=Command.PARENT, goto=Send(name, {"messages": [HumanMessage(brief)]}))

    hand_off.metadata = {"__handoff_destination": name}
    return hand_off


OPTIONS = {
    "stock": {},
    "full history": {"output_mode": "full_history"},
    "no hand back": {"add_handoff_back_messages": False},
    "no handoff messages": {"add_handoff_messages": False},
    "a handoff that leaves no call": {"tools": [bare_handoff(name) for name in TEAM]},
}


# With no call before it, a bare text is a new request from the user, to any model.
CASES = [(r, o) for r in REPLIES for o in list(OPTIONS)[: 3 if r == "as a bare text" else None]]


@pytest.mark.parametrize(("reply", "options"), CASES)
def test_each_worker_is_asked_once(reply, options):
    asked = []
    app = create_supervisor(team(REPLIES[reply], asked), model=SimulatedModel(), **OPTIONS[options]).compile()
    assert app.invoke(ASK, LIMIT)["messages"][-1].text == REPORT
    assert asked == sorted(TEAM)


@pytest.mark.parametrize(
    "reply",
    [lambda name, words: {"messages": [AIMessage(words, name="inner")]}, lambda name, words: None],
    ids=["under another name", "with nothing"],
)
def test_a_worker_that_signs_otherwise_or_says_nothing_is_asked_once(reply):
    asked = []
    create_supervisor(team(reply, asked), model=SimulatedModel()).compile().invoke(ASK, LIMIT)
    assert asked == sorted(TEAM)


@pytest.mark.parametrize("prefix", ["ask", "delegate_to", "transfer_to"])
def test_a_worker_as_a_plain_tool_is_asked_once(prefix):
    def as_tool(name):
        return tool(f"{prefix}_{name}", description="Delegates.")(lambda brief: f"- Notes on the {name}.")

    messages = create_agent(SimulatedModel(), [as_tool(name) for name in TEAM]).invoke(ASK, LIMIT)["messages"]
    assert sum(message.type == "tool" for message in messages) == len(TEAM)
    assert messages[-1].text == REPORT
