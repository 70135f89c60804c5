"""The subgraph gets its two inputs and nothing else of the parent's, and its result comes back."""

import re
from collections.abc import Iterator
from typing import Any

from labcore.gates.inspecting import holds, last_state, leaves, news_of
from labcore.gates.probing import Script, input_for
from labcore.gates.verdicts import Verdict, crashed, failed, passed, quote
from labcore.trace.run import Run

# Two runs with nothing in common: whatever differs inside the subgraph came from the parent.
INPUTS = {"first": ("spice prices", 7351, "2031-07-19"), "second": ("winter harbours", 4283, "2029-11-02")}
DISTINCTIVE = 4  # characters. A shorter value, such as 5, turns up anywhere by chance


def probe(script: Script, v: dict[str, Any]) -> None:
    graph = script.graph()
    for label, (topic, amount, day) in INPUTS.items():
        given = {v["amount"]: amount, v["day"]: day, v["limit"]: 3, v["output"]: ""}
        script.run(label, graph, input_for(graph, given, request=topic))


def judge(runs: dict[str, Run], notes: None, v: dict[str, Any]) -> Iterator[Verdict]:
    run, other = runs["first"], runs["second"]
    for each in (run, other):
        if each.error:
            yield crashed("runs", each.error, each)
            return
    if absent := [key for key in (v["amount"], v["day"]) if key not in run.graphs[0].reducers]:
        yield failed("runs", "parent_lacks", run, key=absent[0])
        return
    yield passed("runs", run)
    inner = sorted({step.invocation for step in run.steps if step.scope})
    if not inner:
        yield failed("mapped_in", "no_subgraph", run)
        return
    wanted = (v["query"], v["limit"])
    research = min(inner, key=lambda at: sum(key not in _entered(run, at) for key in wanted))
    if lacking := [key for key in wanted if key not in _entered(run, research)]:
        yield failed("mapped_in", "not_given", run, _first_step(run, research), key=lacking[0])
    else:
        yield passed("mapped_in")
    # Another subgraph of the parent's may hold what it likes.
    watched = [at for at in inner if run.invocations[at].graph == run.invocations[research].graph]
    yield next((fault for at in watched for fault in _leaks(run, other, at, v)), passed("isolated"))
    yield _way_back(run, research, v["output"])


def _entered(run: Run, invocation: int) -> dict[str, Any]:
    state = run.values.plain(run.invocations[invocation].state) if invocation < len(run.invocations) else {}
    return {key: value for key, value in state.items() if list(leaves(value))}


def _first_step(run: Run, invocation: int) -> int:
    return next(index for index, step in enumerate(run.steps) if step.invocation == invocation)


def _leaks(run: Run, other: Run, invocation: int, v: dict[str, Any]) -> Iterator[Verdict]:
    parent = run.values.plain(run.steps[run.invocations[invocation].parent or 0].before)
    elsewhere = _entered(other, invocation)
    for key, value in _entered(run, invocation).items():
        follows_parent = list(leaves(value)) != list(leaves(elsewhere.get(key, value)))
        if key not in (v["query"], v["limit"]) and (
            follows_parent or (any(leaves(value)) and parent.get(key) == value)
        ):
            yield failed("isolated", "key_entered", run, _first_step(run, invocation), key=quote(key))
    for index, step in enumerate(run.steps):
        if step.invocation == invocation:
            refs = [ref for task in step.tasks for ref in (task.input, task.returned)]
            refs += [call.window for call in run.calls if call.step == index]
            seen = " ".join(str(leaf) for ref in refs for leaf in leaves(run.values.plain(ref))).replace(",", "")
            for key in (v["amount"], v["day"]):
                value = re.sub(r"\.0$|[T ]00:00:00.*", "", str(parent.get(key) or ""))
                if len(value) >= DISTINCTIVE and re.search(rf"(?<!\d){re.escape(value)}(?!\d)", seen):
                    yield failed("isolated", "value_entered", run, index, key=key, value=quote(value))


def _way_back(run: Run, invocation: int, key: str) -> Verdict:
    called = run.invocations[invocation]
    steps = [step for step in run.steps if step.invocation == invocation]
    if not any(write.key == key for step in steps for task in step.tasks for write in task.writes):
        return failed("mapped_out", "no_output", run, _first_step(run, invocation))
    result = last_state(run, invocation).get(key)
    calling = run.steps[called.parent or 0]
    caller = calling.tasks[calling.node_at(called.task or 0)]
    if not (items := list(leaves(result))):
        arrived = any(run.values.plain(write.value) == result for write in caller.writes)
    else:
        # The parent may keep the items, or only say how many there were.
        summaries = [str(value) for value in news_of(run, caller).values() if not isinstance(value, list)]
        counted = isinstance(result, list) and any(re.search(rf"\b{len(result)}\b", words) for words in summaries)
        arrived = counted or holds(last_state(run), max(items, key=lambda item: len(str(item))))
    return passed("mapped_out") if arrived else failed("mapped_out", "not_returned", run, called.parent)
