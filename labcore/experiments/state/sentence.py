"""The sentence for the state experiment, from the run's measured contract. It never quotes the learner's topic."""

from collections.abc import Iterable
from typing import Any

from labcore.content import text
from labcore.trace.run import Run
from labcore.views.contract import Contract, contracts
from labcore.views.origins import boundaries

Told = tuple[str, dict[str, Any]]


def sentence(run: Run, language: str) -> str | None:
    if run.error is not None or not run.steps:
        return None
    top = contracts(run)[0]
    name, values = _peek(top) or _BY_PATTERN[run.settings["pattern"]](run, top)
    return text(f"state.told.{name}", language, **values)


def _code(names: Iterable[str]) -> list[str]:
    return [f"`{name}`" for name in names]


def _peek(top: Contract) -> Told | None:
    for flag in top.flags:
        if flag.kind == "foreign_read":
            return "peeked", {"agent": flag.agent, "key": flag.key, "owner": _code(flag.owners)}
    for agent in top.agents.values():
        for key in sorted(agent.missed - top.graph.reducers.keys()):
            return "blocked", {"agent": agent.name, "key": key}
    return None


def _shared(run: Run, top: Contract) -> Told:
    agents = top.agents.values()
    saw, read = sum(len(agent.saw) for agent in agents), sum(len(agent.read) for agent in agents)
    contested = [key for key in top.keys if not top.graph.reducers[key] and sum(key in a.wrote for a in agents) > 1]
    return "shared", {"agents": len(agents), "saw": saw, "read": read, "contested": _code(contested)}


def _isolated(run: Run, top: Contract) -> Told:
    crossings = boundaries(run)
    return "isolated", {
        "given": _code(key for each in crossings for key in each.mapped_in),
        "taken": sum(len(each.mapped_out) for each in crossings),
        "kept": _code(key for each in crossings for key in each.kept_in),
    }


def _hybrid(run: Run, top: Contract) -> Told:
    last = list(top.agents.values())[-1]
    return "hybrid", {"agent": last.name, "keys": _code(k for k in top.keys if k.startswith("_") and k in last.saw)}


def _pipeline(run: Run, top: Contract) -> Told:
    links = [
        f"`{writer.name}` → `{key}` → `{reader.name}`"
        for writer in top.agents.values()
        for reader in top.agents.values()
        for key in sorted(writer.wrote & reader.read)
    ]
    return "pipeline", {"links": links}


def _fan_in(run: Run, top: Contract) -> Told:
    step = max(run.steps, key=lambda step: len(step.nodes))
    return "fan_in", {"nodes": _code(step.nodes), "step": step.step, "items": len(run.final_state["all_findings"])}


def _plan_review(run: Run, top: Contract) -> Told:
    final = run.final_state
    counts = {"done": len(final["execution_results"]), "planned": len(final["plan"])}
    return "fulfilled" if final["plan_fulfilled"] else "unfulfilled", counts


_BY_PATTERN = {
    "shared": _shared,
    "isolated": _isolated,
    "hybrid": _hybrid,
    "pipeline": _pipeline,
    "fan_in": _fan_in,
    "plan_review": _plan_review,
}
