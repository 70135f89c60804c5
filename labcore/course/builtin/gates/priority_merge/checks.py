"""The reducer keeps the best items, best first, and leaves its arguments alone."""

import random
from collections.abc import Iterator
from copy import deepcopy
from typing import Annotated, Any, TypedDict

from langgraph.graph import START, StateGraph

from labcore.gates.probing import Script
from labcore.gates.verdicts import Verdict, crashed, failed, passed, quote
from labcore.trace.run import Run

Items = list[dict[str, Any]]
SIZES = ((0, 0), (0, 2), (1, 0), (1, 1), (0, 9), (9, 0), (5, 1), (3, 8), (12, 12), (40, 25))


def cases(v: dict[str, Any]) -> list[tuple[Items, Items]]:
    """The worked case, then others: empty, short, long, unsorted and tied."""
    draw = random.Random(v["top"])

    def items(side: str, scores: list[float]) -> Items:
        return [{"data": f"{side} {at}", v["field"]: score} for at, score in enumerate(scores, 1)]

    scores = [[[draw.randrange(101) / 100 for _ in range(size)] for size in sizes] for sizes in SIZES]
    scores.append([[0.5, 0.0, 0.5, 0.5], [0.5, 1.0, 0.5, 0.0, 0.5]])
    worked = [[{"data": f"item {score}", v["field"]: score} for score in v[side]] for side in ("current", "new")]
    return [(worked[0], worked[1]), *((items("current", current), items("new", new)) for current, new in scores)]


def probe(script: Script, v: dict[str, Any]) -> dict[str, Any]:
    merge = script.function("priority_merge", or_only=not v["exact_names"])
    try:
        StateGraph(TypedDict("State", {"findings": Annotated[list, merge]}))  # type: ignore[operator]
    except ValueError as refusal:
        return {"refused": str(refusal)}
    calls = []
    for number, (current, new) in enumerate(cases(v)):
        arguments, call = deepcopy((current, new)), {}
        try:
            call["returned"] = deepcopy(merge(*arguments))
        except Exception as error:
            call["error"] = f"{type(error).__name__}: {error}"
        sides = zip(("current", "new"), (current, new), arguments, strict=True)
        call["mutated"] = [name for name, was, now in sides if was != now]
        calls.append(call)
        # A graph for the worked case, and for each one that the learner will want to look at.
        if number == 0 or call["mutated"] or not _is_right(call.get("returned"), current + new, v):
            script.run(str(number), _graph(merge, deepcopy(new)), {"findings": deepcopy(current)})
    return {"calls": calls}


def _graph(merge: Any, new: Items) -> Any:
    builder: Any = StateGraph(TypedDict("State", {"findings": Annotated[list, merge]}))  # type: ignore[operator]
    return builder.add_node("researcher", lambda state: {"findings": new}).add_edge(START, "researcher").compile()


def _best(items: Items, v: dict[str, Any]) -> list[float]:
    return sorted((item[v["field"]] for item in items), reverse=True)[: v["top"]]


def _is_right(returned: Any, items: Items, v: dict[str, Any]) -> bool:
    """Tied items may come in either order."""
    if not isinstance(returned, list) or any(item not in items or returned.count(item) > 1 for item in returned):
        return False
    return [item[v["field"]] for item in returned] == _best(items, v)


def judge(runs: dict[str, Run], notes: dict[str, Any], v: dict[str, Any]) -> Iterator[Verdict]:
    if "refused" in notes:
        yield failed("runs", "not_a_reducer", detail=quote(notes["refused"]))
        return
    if error := runs["0"].error:
        yield crashed("runs", error, runs["0"])
        return
    yield passed("runs", runs["0"])
    faults: dict[str, Verdict] = {}
    for number, (call, (current, new)) in enumerate(zip(notes["calls"], cases(v), strict=True)):
        check, run = "unseen" if number else "worked_case", runs.get(str(number))
        step = 0 if run and run.steps else None
        shown = {name: quote([item[v["field"]] for item in side]) for name, side in (("had", current), ("came", new))}
        if call["mutated"]:
            faults.setdefault("pure", failed("pure", "mutated", run, step, argument=call["mutated"][0]))
        if "error" in call:
            faults.setdefault(check, failed(check, "raised", run, step, detail=quote(call["error"]), **shown))
        elif not _is_right(call["returned"], current + new, v):
            got, wanted = _scores(call["returned"], v["field"]), _best(current + new, v)
            reason = "not_the_items" if got == wanted else "not_the_best"
            faults.setdefault(check, failed(check, reason, run, step, got=quote(got), wanted=quote(wanted), **shown))
    yield from (faults.get(check, passed(check)) for check in ("worked_case", "unseen", "pure"))


def _scores(returned: Any, field: str) -> Any:
    is_items = isinstance(returned, list) and all(isinstance(item, dict) and field in item for item in returned)
    return [item[field] for item in returned] if is_items else returned
