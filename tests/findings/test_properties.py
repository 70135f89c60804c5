import operator
import random
from collections import Counter
from typing import Annotated, TypedDict

import pytest
from langgraph.graph import START, StateGraph

from labcore import record
from labcore.findings import explain, find
from labcore.trace.run import Finding, Run


class State(TypedDict):
    log: Annotated[list, operator.add]


def random_graph(seed, *, joined):
    chance = random.Random(seed)
    names = [f"n{number}" for number in range(chance.randint(3, 8))]
    builder = StateGraph(State)
    for position, name in enumerate(names):
        builder.add_node(name, lambda state, name=name: {"log": [name]})
        sources = chance.sample(names[:position], min(position, chance.randint(0, 3)))
        for source in [START] if not sources else [sources] if joined else sources:
            builder.add_edge(source, name)
    return builder.compile()


@pytest.mark.parametrize("seed", range(40))
def test_in_a_graph_with_no_loop_a_join_is_reported_exactly_when_a_node_repeats(seed):
    assert record(random_graph(seed, joined=True), {}).findings == []
    run = record(random_graph(seed, joined=False), {})
    repeated = {node for node, count in Counter(run.final_state["log"]).items() if count > 1}
    reported = {finding.nodes[0] for finding in run.findings if finding.code == "join_ran_twice"}
    assert reported <= repeated and bool(reported) == bool(repeated)
    assert len(reported) == len(run.findings)
    assert find(Run.model_validate_json(run.model_dump_json())) == run.findings


def test_an_empty_run_has_no_findings():
    assert find(Run()) == []


def test_a_name_cannot_leave_its_code_span():
    finding = Finding(code="key_dropped", nodes=["a`\n**b**"], key="{x}`")
    assert explain(finding, "en").cause.startswith("`a' **b**` returned `{x}'`,")


def test_the_note_is_only_for_what_may_be_intended():
    finding = Finding(code="join_never_fired", nodes=["c"], details={"arrived": ["a"], "missing": ["b"]})
    assert explain(finding, "es").note == ""
    assert explain(finding.model_copy(update={"maybe_intended": True}), "es").note


def test_a_finding_from_another_version_is_still_shown():
    assert "`newer_rule`" in explain(Finding(code="newer_rule"), "en").title
