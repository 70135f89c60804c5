"""Two nodes write in one superstep, and what each wrote is in the final state."""

from collections.abc import Iterator
from typing import Any

from labcore.gates.inspecting import holds, last_state, leaves, news_of, tasks_of
from labcore.gates.probing import Script, input_for, with_texts
from labcore.gates.verdicts import Verdict, crashed, failed, passed, quote
from labcore.trace.run import Run

TOPIC = "tides at Cabo Ceniza"


def probe(script: Script, v: dict[str, Any]) -> None:
    graph = script.graph()
    script.run("plain", graph, input_for(graph, {v["input"]: TOPIC}))

    # Each node signs what it writes, so a result that was typed in somewhere else cannot stand in for it.
    def signed(node: str, update: dict[str, Any]) -> dict[str, Any]:
        return with_texts(update, lambda words: f"{words} [{node}]")

    script.run("signed", graph, input_for(graph, {v["input"]: TOPIC}), signed)


def judge(runs: dict[str, Run], notes: None, v: dict[str, Any]) -> Iterator[Verdict]:
    run, signed = runs["plain"], runs["signed"]
    if run.error:
        yield crashed("runs", run.error, run)
        return
    yield passed("runs", run)
    nodes = _writers(run, v)
    if idle := [node for node in nodes if not tasks_of(run, node)]:
        yield failed("parallel", "never_ran", run, node=idle[0])
        return
    together = any(set(nodes) <= set(step.nodes) for step in run.steps)
    later = max(tasks_of(run, node)[0][0] for node in nodes)
    yield passed("parallel") if together else failed("parallel", "in_turn", run, later)
    # A signature can upset a router, and then that run says nothing about the reducer.
    comparable = not signed.error and [step.nodes for step in signed.steps] == [step.nodes for step in run.steps]
    faults = (_loss(each, node, nodes, v["key"]) for each in (run, signed)[: 1 + comparable] for node in nodes)
    yield next(filter(None, faults), passed("survive"))


def _writers(run: Run, v: dict[str, Any]) -> list[str]:
    named = [v["first"], v["second"]]
    called = {task.node for step in run.steps for task in step.tasks if task.kind == "call"}
    steps = [[task.node for task in step.tasks if task.kind == "node"] for step in run.steps]
    ran = [node for nodes in steps for node in nodes]
    declared = {node.name for graph in run.graphs for node in graph.nodes} - called | set(ran)
    if v["exact_names"] or declared & set(named):
        return named
    return next((nodes for nodes in steps if nodes[1:]), ran[:2] if ran[1:] else named)


def _loss(run: Run, node: str, writers: list[str], key: str) -> Verdict | None:
    step, task = tasks_of(run, node)[0]
    news = {name: value for name, value in news_of(run, task).items() if list(leaves(value))}
    result = {name: value for name, value in news.items() if key.rstrip("s") in name} or news
    if not result:
        return failed("survive", "wrote_nothing", run, step, node=quote(node))
    # A later node may gather the results into the key, or replace them there. Without one, a key each is enough.
    gathering = [
        index
        for index, later in enumerate(run.steps[step:], step)
        if any(key in news_of(run, other) for other in later.tasks if other.node not in writers)
    ]
    state = last_state(run)
    kept = state.get(key) if gathering else state
    if lost := [leaf for leaf in leaves(result) if not holds(kept, leaf)]:
        last_write = max([step, *gathering, *(tasks_of(run, writer)[-1][0] for writer in writers)])
        return failed("survive", "lost", run, last_write, node=quote(node), value=quote(lost[0]))
    return None
