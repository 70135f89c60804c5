"""To learn whether an agent reads the one before, change what that one wrote and see if it notices."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from labcore.gates.inspecting import last_state, leaves, news_of, tasks_of
from labcore.gates.probing import Rewrite, Script, input_for, with_texts
from labcore.gates.scripted_replies import ScriptedReplies
from labcore.gates.verdicts import Verdict, crashed, failed, passed, quote
from labcore.trace.run import Run

TASK = "Chart the strait of San Telmo"
MARK = "[changed by the grader]"
ROLES = ("planner", "executor", "reviewer")
SETBACKS = ("short", "empty", "spoiled")
_COORDINATION = re.compile("phase|status|fase|estado|next")
_NEGATIVE = re.compile(r"no[ _]cumplido|incumplido|not[ _]fulfilled|unfulfilled", re.IGNORECASE)


def _spoiled(value: Any) -> Any:
    if isinstance(value, list):
        return [_spoiled(item) for item in value]
    if isinstance(value, dict):
        return {key: _spoiled(item) for key, item in value.items()}
    return False if value is True else with_texts(value, lambda _: "FAILED, failed: ERROR, error. FALLO, fallo.")


def _shortened(value: Any) -> Any:
    if isinstance(value, dict):
        return dict(list(value.items())[:-1])
    if isinstance(value, str):
        return value.rpartition("\n")[0] or value
    return value[:-1] if isinstance(value, list) else value


CHANGES: dict[str, Callable[[Any], Any]] = {
    "marked": lambda value: with_texts(value, lambda words: f"{words} {MARK}"),
    "short": _shortened,
    "empty": lambda value: type(value)() if isinstance(value, list | dict | str) else value,
    "spoiled": _spoiled,
}


def probe(script: Script, v: dict[str, Any]) -> dict[str, Any]:
    graph = script.graph()
    blanks = dict.fromkeys((v["plan"], v["results"], v["flag"], "review", "verdict", "phase"), "")
    updates: list[tuple[str, dict[str, Any]]] = []

    def run(label: str, rewrite: Rewrite | None = None) -> bool:
        return script.run(label, graph, input_for(graph, blanks, request=TASK), rewrite)

    def watch(node: str, update: dict[str, Any]) -> dict[str, Any]:
        updates.append((node, update))
        return update

    with ScriptedReplies() as dictation:
        ended_well = run("plain", watch)
        roles = _roles(list(graph.nodes), updates, v)
        if not ended_well or len(roles) < len(ROLES):
            return {"roles": roles}
        planner, executor, reviewer = roles
        for change in ("marked", "short"):
            run(f"plan {change}", _changing(planner, v["plan"], CHANGES[change]))
        for change in CHANGES:
            run(f"results {change}", _changing(executor, v["results"], CHANGES[change]))
        wordings = dictation.verdicts_asked_of(reviewer)
        for number, wording in enumerate(wordings):
            for favourable, words in zip((True, False), wording, strict=True):
                dictation.dictate(reviewer, words, favourable)
                run(f"{favourable} {number}")
        if wordings:
            dictation.dictate(reviewer, "?", False)
            run("neither")
    return {"roles": roles, "wordings": wordings}


def _roles(nodes: list[str], updates: list[tuple[str, dict[str, Any]]], v: dict[str, Any]) -> list[str]:
    """By name, or by what each wrote, or by their order."""
    if set(ROLES) <= set(nodes):
        return list(ROLES)
    keys = (v["plan"], v["results"], "review")
    by_key = [next((node for node, update in updates if update.get(key)), None) for key in keys]
    by_key[2] = by_key[2] or next((node for node, update in reversed(updates) if v["flag"] in update), None)
    writers = list(dict.fromkeys(node for node in by_key if node))
    return writers if len(writers) == len(ROLES) else list(dict.fromkeys(node for node, _ in updates))[:3]


def _changing(target: str, key: str, change: Callable[[Any], Any]) -> Rewrite:
    def rewrite(node: str, update: dict[str, Any]) -> dict[str, Any]:
        keys = [key] if key in update else [name for name in update if not _COORDINATION.search(name)]
        return update | {name: change(update[name]) for name in keys} if node == target else update

    return rewrite


def judge(runs: dict[str, Run], notes: dict[str, Any], v: dict[str, Any]) -> Iterator[Verdict]:
    run, roles = runs["plain"], notes["roles"]
    if run.error:
        yield crashed("runs", run.error, run)
        return
    yield passed("runs", run)
    starts = [tasks[0][0] for node in roles if (tasks := tasks_of(run, node))]
    if len(starts) < len(ROLES):
        ran = [f"`{quote(node)}`" for node in dict.fromkeys(n for s in run.steps if not s.scope for n in s.nodes)]
        yield failed("chain", "not_three", run, len(run.steps) - 1, ran=ran)
        return
    if not starts[0] < starts[1] < starts[2]:
        yield failed("chain", "out_of_order", run, starts[2])
        return
    yield passed("chain")
    for subject, node in (("plan", roles[1]), ("results", roles[2])):
        marked = runs[f"{subject} marked"]
        others = [runs[label] for change in SETBACKS if (label := f"{subject} {change}") in runs]
        reactions = [reaction for other in others if (reaction := _reaction(other, node)) is not None]
        if MARK in str(_reaction(marked, node)) or any(reaction != _reaction(run, node) for reaction in reactions):
            yield passed(f"reads_{subject}")
        else:
            step = _step(marked, node)
            yield failed(f"reads_{subject}", f"ignores_{subject}", marked, step, node=quote(node))
    if not isinstance(_flag(run, v), bool):
        yield failed("verdict", "no_flag", run, starts[2])
    elif notes["wordings"]:
        faults = [_against_dictation(runs, at, words, roles[2], v) for at, words in enumerate(notes["wordings"])]
        # The learner chose the wording, so one that works is enough. Believing a refusal is the worse fault.
        worst = min(faults, key=lambda fault: fault is None or fault.reason != "true_on_no")
        yield worst if worst and all(faults) else passed("verdict")
        # True for the refusal, and not for a reply with neither verdict: it looks for the word anywhere.
        if worst and all(faults) and _has_lessons_wording(worst) and not _flag(runs["neither"], v):
            yield failed("verdict", "lessons_bug")
    else:
        yield _against_setbacks(runs, roles[2], v) or passed("verdict")


def _has_lessons_wording(fault: Verdict) -> bool:
    return fault.reason == "true_on_no" and "CUMPLIDO" in fault.values["words"].upper()


def _step(run: Run, node: str) -> int | None:
    return next((index for index, _ in tasks_of(run, node)), None)


def _reaction(run: Run, node: str) -> list[Any] | None:
    """What the node wrote and asked its model. None when it never ran."""
    tasks = [task for _, task in tasks_of(run, node)]
    calls = [call for call in run.calls if call.step is not None]
    paths = [(call, run.steps[call.step or 0]) for call in calls]
    windows = [call.window for call, step in paths if node in (step.scope[:1] or step.nodes)]
    seen = [[news_of(run, task) for task in tasks], [run.values.plain(window) for window in windows]]
    return [*leaves(seen), *(task.status for task in tasks)] if tasks else None


def _flag(run: Run, v: dict[str, Any]) -> Any:
    """None unless a node wrote it."""
    written = any(write.key == v["flag"] for step in run.steps for task in step.tasks for write in task.writes)
    return last_state(run).get(v["flag"]) if written else None


def _against_dictation(runs: dict[str, Run], at: int, words: list[str], node: str, v: dict[str, Any]) -> Verdict | None:
    for favourable, reason in ((False, "true_on_no"), (True, "false_on_yes")):
        run = runs[f"{favourable} {at}"]
        if _flag(run, v) is None and run.error:
            return crashed("verdict", run.error, run)
        if bool(_flag(run, v)) != favourable:
            return failed("verdict", reason, run, _step(run, node), words=quote(words[not favourable]))
    return None


def _against_setbacks(runs: dict[str, Run], node: str, v: dict[str, Any]) -> Verdict | None:
    """For a reviewer that asks no model: it must accept good work, and refuse some that is not."""
    for run in runs.values():
        refusal = _NEGATIVE.search(str(last_state(run).get("review", "")))
        if refusal and _flag(run, v):
            return failed("verdict", "true_on_no", run, _step(run, node), words=refusal[0])
    if not any(_flag(runs[f"results {setback}"], v) is False for setback in SETBACKS):
        return failed("verdict", "never_false", runs["results empty"], _step(runs["results empty"], node))
    if not any(_flag(runs[label], v) for label in ("plain", "plan short")):
        return failed("verdict", "never_true", runs["plain"], _step(runs["plain"], node))
    return None
