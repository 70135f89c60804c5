"""All that a superstep executed is in the Run, and nothing is said to have run that did not."""

import asyncio
import operator
from typing import Annotated, TypedDict

from langchain_core.retrievers import BaseRetriever
from langgraph.cache.memory import InMemoryCache
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.func import entrypoint, task
from langgraph.graph import END, START, StateGraph
from langgraph.runtime import RunControl
from langgraph.types import CachePolicy, Command, RetryPolicy, Send, interrupt

from labcore import SimulatedModel, record
from labcore.exports.run_file import open_runs, run_json
from labcore.views.contract import contracts
from labcore.views.provenance import added_by

AT_ONCE = RetryPolicy(initial_interval=0, jitter=False, retry_on=Exception)
THREAD = {"configurable": {"thread_id": "1"}}


class Log(TypedDict):
    log: Annotated[list, operator.add]
    note: str


def logs(word):
    return lambda state: {"log": [word]}


def fails(state):
    raise ValueError("no")


def started(*names, builder):
    for name in names:
        builder.add_edge(START, name)
    return builder


def reopened(run):
    return open_runs(run_json(run).encode(), "run.json", "en")[0]


def outline(step):
    return [(task.node, task.kind, task.parent, task.status) for task in step.tasks]


def test_an_error_handler_is_a_task_and_owns_its_writes():
    def recover(state):
        SimulatedModel().invoke("Sorry")
        return Command(update={"log": ["recovered"]}, goto="after")

    builder = StateGraph(Log).add_node("pay", fails, error_handler=recover).add_node("after", logs("after"))
    run = reopened(record(started("pay", builder=builder).compile(), {}))
    step, handler = run.steps[0], "__error_handler__pay"
    assert outline(step) == [("pay", "node", None, "failed"), (handler, "handler", 0, "done")]
    assert (run.status, step.error, step.tasks[0].error.type, run.findings) == ("done", None, "ValueError", [])
    assert (added_by(step, step.changes[0], run.values), step.tasks[1].next) == ([handler], ["after"])
    assert [(call.agent, call.task) for call in run.calls] == [(handler, 1)]
    assert {("pay", handler), (handler, "after")} <= {(edge.source, edge.target) for edge in run.graphs[0].edges}


def test_the_default_handler_follows_each_send_that_failed():
    builder = StateGraph(Log).set_node_defaults(error_handler=lambda payload: {"log": [f"lost {payload['n']}"]})
    builder.add_node("work", lambda payload: {"log": [2 // (payload["n"] % 2)]})
    builder.add_conditional_edges(START, lambda state: [Send("work", {"n": n}) for n in range(3)])
    run = record(builder.compile(), {})
    tasks = run.steps[0].tasks
    assert [task.parent for task in tasks] == [None, 0, None, None, 3]
    assert [run.values.plain(write.value)[0] for task in tasks for write in task.writes] == run.final_state["log"]


def test_a_handler_that_fails_is_the_cause():
    builder = StateGraph(Log).add_node("a", lambda state: state["note"], error_handler=lambda state: state["note"])
    run = record(started("a", builder=builder).compile(), {})
    assert [(finding.code, finding.nodes) for finding in run.findings] == [("missing_key", ["__error_handler__a"])]


def test_a_handled_error_does_not_hide_a_conflict():
    builder = StateGraph(Log).add_node("a", fails, error_handler=lambda state: {"note": "a"})
    run = record(started("a", "b", builder=builder.add_node("b", lambda state: {"note": "b"})).compile(), {})
    assert [finding.code for finding in run.findings] == ["write_conflict"]


@task
def double(number):
    return number * 2


@task
def describe(number, unit="kg"):
    SimulatedModel().invoke("Describe it")
    return {"text": f"{double(number).result()} {unit}"}


def test_calls_in_a_node_are_in_order_with_arguments_and_results():
    def work(state):
        return {"log": [future.result()["text"] for future in [describe(1), describe(2, unit="g")]]}

    run = reopened(record(started("work", builder=StateGraph(Log).add_node(work)).compile(), {}))
    (step,) = run.steps
    assert [(task.node, task.parent) for task in step.tasks] == [
        ("work", None), ("describe", 0), ("double", 1), ("describe", 0), ("double", 3),
    ]  # fmt: skip
    assert [run.values.plain(ref) for ref in (step.tasks[3].input, step.tasks[3].returned)] == [
        {"number": 2, "unit": "g"}, {"text": "4 g"},
    ]  # fmt: skip
    assert [(call.agent, call.task) for call in run.calls] == [("work", 1), ("work", 3)]
    assert (run.findings, list(contracts(run)[0].agents)) == ([], ["work"])
    assert [node.name for node in run.graphs[0].nodes] == ["work", "describe", "double"]


def test_an_entrypoints_calls_succeed_fail_and_run_graphs():
    inner = started("a", builder=StateGraph(Log).add_node("a", logs("a"))).compile()

    @entrypoint()
    def flow(number):
        caught = [task(fails)({}).exception(), double(1, 2, 3).exception()]
        return [describe(number).result(), task(name="nested")(lambda: inner.invoke({}))().result(), len(caught)]

    run = reopened(record(flow, 3))
    assert [(task.node, task.status) for task in run.steps[0].tasks] == [
        ("flow", "done"), ("fails", "failed"), ("double", "failed"), ("describe", "done"), ("double", "done"),
        ("nested", "done"),
    ]  # fmt: skip
    assert ([call.agent for call in run.calls], run.invocations[1].task, run.steps[1].nodes) == (["describe"], 5, ["a"])


def test_a_call_that_shares_its_name_with_a_handled_node():
    def calling(state):
        return {"log": [repr(task(fails)({}).exception())]}

    builder = StateGraph(Log).add_node("fails", calling, error_handler=logs("handled"))
    graph = started("fails", builder=builder).add_node("other", logs("other")).add_edge(START, "other").compile()
    run = reopened(record(graph, {}))
    assert (run.error, run.steps[0].tasks[1].kind, run.steps[0].tasks[1].status) == (None, "call", "failed")


def test_a_resumed_run_says_what_came_from_the_checkpoint():
    builder = StateGraph(Log).add_node("ask", lambda state: {"log": [double(2).result(), interrupt("ok?")]})
    graph = started("ask", "b", builder=builder.add_node("b", logs("b"))).compile(checkpointer=InMemorySaver())
    paused, resumed = record(graph, {}, THREAD), record(graph, Command(resume="yes"), THREAD)
    assert [task.status for task in paused.steps[0].tasks] == ["interrupted", "done", "done"]
    tasks = resumed.steps[0].tasks
    assert [(task.node, task.reused) for task in tasks] == [
        ("ask", None),
        ("double", "checkpoint"),
        ("b", "checkpoint"),
    ]
    assert resumed.values.plain(tasks[1].returned) == 4


def test_cached_nodes_and_calls_are_marked():
    cached = task(name="cached", cache_policy=CachePolicy())(lambda number: -number)
    builder = StateGraph(Log).add_node("a", logs("a"), cache_policy=CachePolicy())
    builder.add_node("b", lambda state: {"log": [cached(-1).result()]})
    graph = started("a", "b", builder=builder).compile(cache=InMemoryCache())
    first, second = record(graph, {}), record(graph, {})
    assert [task.reused for task in first.steps[0].tasks] == [None] * 3
    assert [(task.reused, task.status) for task in second.steps[0].tasks] == [
        ("cache", "done"), (None, "done"), ("cache", "done"),
    ]  # fmt: skip
    assert second.final_state == first.final_state


def test_each_failed_attempt_is_kept():
    errors = [KeyError("second"), OSError("first")]

    def flaky(state):
        double(1).result()
        if errors:
            raise errors.pop()

    run = record(started("flaky", builder=StateGraph(Log).add_node(flaky, retry_policy=AT_ONCE)).compile(), {})
    node, *calls = run.steps[0].tasks
    assert ([error.type for error in node.retries], node.status, node.error) == (["OSError", "KeyError"], "done", None)
    assert [(call.node, call.status) for call in calls] == [("double", "done")] * 3


async def forever(state):
    await asyncio.Event().wait()


def test_a_timeout_is_reported_as_one():
    builder = StateGraph(Log).add_node(forever, timeout=0.05, retry_policy=AT_ONCE, error_handler=logs("late"))
    run = record(started("forever", builder=builder).compile(), {})
    node = run.steps[0].tasks[0]
    assert [error.type for error in (*node.retries, node.error)] == ["NodeTimeoutError"] * 3
    assert run.final_state == {"log": ["late"]}


def test_a_node_cancelled_for_anothers_failure_did_not_fail():
    run = record(started("fails", "forever", builder=StateGraph(Log).add_node(fails).add_node(forever)).compile(), {})
    assert [(task.status, bool(task.error)) for task in run.steps[0].tasks] == [("failed", True), ("running", False)]


def test_a_deferred_node_runs_once_after_the_rest():
    builder = StateGraph(Log).add_node("last", logs("last"), defer=True).add_sequence([(n, logs(n)) for n in "ab"])
    run = record(started("a", builder=builder).add_edge("a", "last").add_edge("b", END).compile(), {})
    assert [step.nodes for step in run.steps] == [["a"], ["b"], ["last"]]


def test_a_drained_run_was_stopped():
    control = RunControl()
    builder = StateGraph(Log).add_sequence([("a", lambda state: control.request_drain()), ("b", logs("b"))])
    run = record(started("a", builder=builder).compile(), {}, control=control)
    assert (run.status, [step.nodes for step in run.steps]) == ("stopped", [["a"]])


def test_a_model_call_inside_a_retriever_is_the_nodes():
    class Rephrasing(BaseRetriever):
        def _get_relevant_documents(self, query, *, run_manager):
            SimulatedModel().invoke(query, {"callbacks": run_manager.get_child()})
            return []

    builder = StateGraph(Log).add_node("find", lambda state: {"log": Rephrasing().invoke("tides")})
    assert [call.agent for call in record(started("find", builder=builder).compile(), {}).calls] == ["find"]
