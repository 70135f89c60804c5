import operator
from typing import Annotated, TypedDict

from langgraph.graph import END, START, StateGraph
from langgraph.types import Send
from streamlit.testing.v1 import AppTest

from labcore import record
from labcore.views.contract import Flag, contracts
from tests.helpers import run_of


class State(TypedDict):
    topic: str
    _notes: str
    out: Annotated[list, operator.add]


def after_owner(node):
    builder = StateGraph(State).add_sequence([("owner", lambda s: {"_notes": s["topic"]}), ("other", node)])
    return builder.add_edge(START, "owner")


def contract_of(builder):
    return contracts(record(builder.compile(), {"topic": "tides"}, watch_reads=True))[0]


def flags_of_other(builder):
    return [flag for flag in contract_of(builder).flags if flag.agent == "other"]


def test_an_unneeded_key_and_a_read_of_an_owned_key_are_flagged():
    assert flags_of_other(after_owner(lambda s: {"out": [s["_notes"]]})) == [
        Flag("unneeded", "other", "topic"),
        Flag("foreign_read", "other", "_notes", ("owner",)),
    ]


def test_a_node_that_takes_the_whole_state_raises_no_flag():
    builder = after_owner(lambda s: {"out": [s["_notes"], {**s}]})
    assert contract_of(builder).agents["other"].whole and flags_of_other(builder) == []


def test_a_failed_node_is_not_said_to_need_nothing():
    builder = after_owner(lambda s: s["absent"])
    assert contract_of(builder).agents["other"].missed == {"absent"} and flags_of_other(builder) == []


def test_an_owner_may_read_its_own_key_and_a_routers_read_is_a_need():
    builder = after_owner(lambda s: {}).add_conditional_edges("owner", lambda s: s["_notes"] and END)
    contract = contract_of(builder)
    assert contract.agents["owner"].read == {"topic", "_notes"} and not contract.agents["owner"].missed
    assert all(flag.kind == "unneeded" for flag in contract.flags)


def test_a_sent_worker_sees_its_payload_and_not_the_state():
    builder = StateGraph(State).add_node("other", lambda s: {"out": [s["item"], s.get("topic")]})
    builder.add_conditional_edges(START, lambda s: [Send("other", {"item": n, "spare": 0}) for n in range(3)])
    contract = contract_of(builder)
    worker = contract.agents["other"]
    assert (worker.saw, worker.read, worker.missed, worker.wrote) == ({"item", "spare"}, {"item"}, {"topic"}, {"out"})
    assert contract.flags == [Flag("unneeded", "other", "spare")]


def test_a_run_whose_reads_were_not_measured_raises_no_flag():
    run = record(after_owner(lambda s: {}).compile(), {"topic": "tides"}, watch_reads=True)
    for step in run.steps:
        step.tasks[0].reads = None
    assert contracts(run)[0].flags == []


def test_every_node_of_a_supervisor_run_is_measured():
    found = contracts(run_of("supervisor"))
    assert len(found) == 4 and all(agent.watched for each in found for agent in each.agents.values())
    assert all("messages" in each.agents["agent"].read for each in found[1:])


def test_a_learners_names_stay_text_in_the_table():
    def page():
        from typing import TypedDict

        from langgraph.graph import START, StateGraph

        from labcore import record
        from labcore.ui.widgets.contract import contract_table

        builder = StateGraph(TypedDict("State", {"_<i>{key}": str, "<u>": str}))
        builder.add_sequence([('"><img>', lambda s: {"_<i>{key}": "x"}), ("<b>", lambda s: s["_<i>{key}"] and None)])
        contract_table(record(builder.add_edge(START, '"><img>').compile(), {"<u>": "x"}, watch_reads=True))

    app = AppTest.from_function(page, default_timeout=60).run()
    html = app.get("html")[0].proto.body
    assert "<code>&lt;b&gt;</code> read <code>_&lt;i&gt;{key}</code>" in html
    assert not any(tag in html for tag in ("<img>", "<b>", "<u>", "<i>"))
