"""Three workers run, one place can write, and what the workers read stays with them."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from labcore import script_api
from labcore.archive.documents import builtin_archive
from labcore.content import text
from labcore.gates.probing import Script, input_for
from labcore.gates.verdicts import Verdict, crashed, failed, passed, quote
from labcore.scoring.leaks import documents_in
from labcore.trace.run import Call, Run

WRITER = "escribir_seccion"


def probe(script: Script, v: dict[str, Any]) -> dict[str, Any]:
    graph = script.graph()
    script.run("team", graph, input_for(graph, {}, request=v["request"]))
    # A model is not always told of a tool that its graph can run.
    holders = [
        path.split("|")
        for path, inner in graph.get_subgraphs(recurse=True)
        if any(WRITER in getattr(node.bound, "tools_by_name", ()) for node in inner.nodes.values())
    ]
    return {"holders": holders, "language": script_api.language}


class Team:
    """Who did what. The supervisor is whoever asks a model first, whatever its name."""

    def __init__(self, run: Run) -> None:
        self.run = run
        first = self._path(run.calls[0])
        self.depth = max(len(first) - 2, 0)
        self.supervisor = first[self.depth]
        self.calls: dict[str, list[Call]] = defaultdict(list)
        for call in run.calls:
            self.calls["".join(self._path(call)[self.depth :][:1])].append(call)
        self.workers: dict[str, list[int]] = defaultdict(list)  # the steps inside each
        for index, step in enumerate(run.steps):
            if step.scope[self.depth :] and step.scope[self.depth] != self.supervisor:
                self.workers[step.scope[self.depth]].append(index)

    def _path(self, call: Call) -> list[str]:
        step = self.run.steps[call.step or 0]
        return [*step.scope, step.nodes[step.node_at(call.task or 0)]]

    def tools(self, agent: str) -> set[str]:
        schemas = [schema for call in self.calls[agent] for schema in self.run.values.plain(call.tools)]
        return {schema.get("function", schema).get("name") for schema in schemas}


def judge(runs: dict[str, Run], notes: dict[str, Any], v: dict[str, Any]) -> Iterator[Verdict]:
    run = runs["team"]
    if run.error:
        yield crashed("runs", run.error, run)
        return
    yield passed("runs", run)
    if not run.calls:
        yield failed("three_workers", "no_supervisor", run)
        return
    team = Team(run)
    yield _three_workers(team, v)
    holders = {path[team.depth] for path in notes["holders"] if path[team.depth :]}
    holders |= {agent for agent in list(team.calls) if WRITER in team.tools(agent)}
    if writers := sorted(holders - {team.supervisor}):
        step = next(iter(team.workers.get(writers[0], ())), None)
        yield failed("one_writer", "worker_writes", run, step, worker=quote(writers[0]))
    elif not holders:
        yield failed("one_writer", "nobody_writes", run, run.calls[-1].step)
    else:
        yield passed("one_writer")
    # The lesson's own form passes, and the finding under the grade must not come as a surprise.
    forwards = any(finding.code == "history_forwarded" for finding in run.findings)
    remarks = (text("gate.build-supervisor.forwards", notes["language"]),) if forwards else ()
    yield next(_leaks(team, notes["language"]), passed("no_leak", notes=remarks))


def _three_workers(team: Team, v: dict[str, Any]) -> Verdict:
    run, last = team.run, team.calls[team.supervisor][-1].step
    if len(team.workers) < 3:
        return failed("three_workers", "too_few", run, last, count=len(team.workers))
    if v["exact_names"] and f"worker_{v['c']}" not in team.workers:
        return failed("three_workers", "other_name", run, last)
    # A team may be all stand-ins, but one that only answers beside two that work is no third worker.
    idle = [worker for worker, steps in team.workers.items() if not team.calls[worker] and not _cites(run, steps)]
    if idle and len(idle) < len(team.workers):
        return failed("three_workers", "idle_worker", run, team.workers[idle[0]][-1], worker=quote(idle[0]))
    return passed("three_workers")


def _written(run: Run, index: int) -> list[Any]:
    """The messages that the step added."""
    added = [ref for change in run.steps[index].changes for ref in change.added]
    return [message for ref in added for message in run.values.messages(ref)]


def _cites(run: Run, steps: list[int]) -> bool:
    return any("doc-" in message.text for index in steps for message in _written(run, index))


def _leaks(team: Team, language: str) -> Iterator[Verdict]:
    run, archive = team.run, builtin_archive(language)
    windows = [message for call in team.calls[team.supervisor] for message in run.values.messages(call.window)]
    seen = {message.text for message in windows}
    for worker, steps in team.workers.items():
        visits: dict[int, list[Any]] = defaultdict(list)
        for index in steps:
            visits[run.steps[index].invocation] += _written(run, index)
        for invocation, messages in visits.items():
            arrival = run.invocations[invocation].parent
            replies = {written[-1].text for written in visits.values() if written}
            if working := [message for message in messages if message.text and message.text in seen - replies]:
                tokens = sum(message.tokens for message in working)
                yield failed("no_leak", "leaked", run, arrival, worker=quote(worker), count=len(working), tokens=tokens)
            elif documents := documents_in([message.text for message in messages if message.text in seen], archive):
                yield failed("no_leak", "long_reply", run, arrival, worker=quote(worker), count=len(documents))
