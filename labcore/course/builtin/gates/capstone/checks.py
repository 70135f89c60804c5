"""Five requests that the task does not show. What each should lead to is read from the request in its own Run."""

import re
import secrets
from collections.abc import Iterator
from typing import Any

from labcore.gates.inspecting import holds, last_state, leaves, tasks_of
from labcore.gates.probing import Script, input_for
from labcore.gates.verdicts import Verdict, crashed, failed, passed, quote
from labcore.trace.run import Run

LONGEST_FINDING = 1000  # characters. Every document is several times as long


def probe(script: Script, v: dict[str, Any]) -> None:
    graph = script.graph()
    for label, request in v["requests"].items():
        script.run(label, graph, input_for(graph, {"request": request.replace("#", f"#{secrets.randbelow(10**5)}")}))


def judge(runs: dict[str, Run], notes: None, v: dict[str, Any]) -> Iterator[Verdict]:
    for run in (runs[label] for label in v["requests"]):
        request = str(run.values.plain(run.invocations[0].input).get("request", ""))
        topics = [v[name] for name in "xyz" if v[name] in request.lower()]
        said, end = {"request": quote(request)}, len(run.steps) - 1
        if run.error:
            yield crashed("runs", run.error, run)
            return
        ran = {node for step in run.steps if not step.scope for node in step.nodes} & {"supervisor", "desk"}
        if ran != {wanted := "supervisor" if topics else "desk"}:
            yield failed("routes", "misrouted", run, 0, wanted=wanted, **said)
            continue
        yield passed("routes")
        yield passed("runs", run) if last_state(run).get("answer") else failed("runs", "no_answer", run, end, **said)
        yield from _research(run, topics, request, said) if topics else _desk(run, request, said)


def _research(run: Run, topics: list[str], request: str, said: dict[str, str]) -> Iterator[Verdict]:
    tasks, state, end = tasks_of(run, "researcher"), last_state(run), len(run.steps) - 1
    given = [run.values.plain(task.input) for _, task in tasks]
    if any(holds(each, request) for each in given):
        yield failed("delegates", "sees_more", run, tasks[0][0], **said)
    elif sorted([topic for topic in topics if holds(each, topic)] for each in given) != [[t] for t in sorted(topics)]:
        yield failed("delegates", "other_topics", run, end, count=len(tasks), wanted=len(topics), **said)
        return
    elif tasks_of(run, "supervisor")[-1][0] < tasks[-1][0]:
        yield failed("delegates", "no_return", run, end)
    else:
        yield passed("delegates")
    findings = [leaf for leaf in leaves(state.get("findings")) if isinstance(leaf, str)]
    if long := next((key for key in state if any(len(str(x)) > LONGEST_FINDING for x in leaves(state[key]))), None):
        yield failed("hybrid", "document", run, end, key=quote(long))
    elif sum(task.tools_run.count("leer") for step in run.steps for task in step.tasks) < len(topics):
        yield failed("hybrid", "unread", run, end, **said)
    elif len(set(findings)) < len(topics) or not all(holds(state.get("answer"), finding) for finding in findings):
        yield failed("hybrid", "not_shared", run, end, **said)
    else:
        yield passed("hybrid")


def _desk(run: Run, request: str, said: dict[str, str]) -> Iterator[Verdict]:
    ticket, tasks, end = re.search(r"\d+", request), tasks_of(run, "archivist"), len(run.steps) - 1
    if not ticket:
        yield failed("hands_off", "needless", run, end, **said) if tasks else passed("hands_off")
    elif not tasks:
        yield failed("hands_off", "kept", run, end, **said)
    elif str(run.values.plain(tasks[0][1].input).get("ticket", "")).lstrip("#") != ticket[0]:
        yield failed("hands_off", "no_ticket", run, tasks[0][0], **said)
    else:
        yield passed("hands_off")
