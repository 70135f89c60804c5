"""Where a run shows what was measured. The private functions give an index in `Run.steps`, or None."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from labcore.trace.run import Run
from labcore.views.frames import frames_of, telling_step


class Moment(NamedTuple):
    position: int  # on the scrubber
    key: str | None = None  # the state key whose change shows it
    node: str | None = None  # the node whose input shows it
    in_curves: bool = False


def _failure(run: Run) -> int | None:
    return max((at for at, step in enumerate(run.steps) if step.error), default=None)


def _last_change(run: Run, key: str, *_: str) -> int | None:
    changed = (at for at, step in enumerate(run.steps) if not step.scope and key in (c.key for c in step.changes))
    return _failure(run) if run.error else max(changed, default=None)


def _first_turn(run: Run, node: str, *_: str) -> int | None:
    return next((at for at, step in enumerate(run.steps) if node in step.nodes), None)


def _peak(run: Run, agent: str) -> int | None:
    return max((call for call in run.calls if call.agent == agent), key=lambda call: call.context_tokens).step


def _first_call(run: Run, agent: str) -> int | None:
    return next(call.step for call in run.calls if call.agent == agent)


def _uses(run: Run, tool: str) -> Iterator[tuple[int | None, dict[str, Any]]]:
    """Each time that a model asked for the tool, with the arguments."""
    for call in run.calls:
        asked = [] if call.reply is None else run.values.message(call.reply).tool_calls
        yield from ((call.step, each["args"]) for each in asked if each["name"] == tool)


def _first_return(run: Run) -> int | None:
    """Where what a worker sends back joins the supervisor's messages."""
    return next((at for at, step in enumerate(run.steps) if not step.scope and "supervisor" not in step.nodes), None)


def _second_read(run: Run) -> int | None:
    read = set()
    for step, arguments in _uses(run, "leer"):
        if arguments["doc_id"] in read:
            return step
        read.add(arguments["doc_id"])
    return None


def _misleading_read(run: Run) -> int | None:
    cited = {claim["doc_id"] for claim in run.evidence["wrong_claims"]}
    return next((step for step, arguments in _uses(run, "leer") if arguments["doc_id"] in cited), None)


def _last_writing(run: Run) -> int | None:
    return next((step for step, _ in reversed(list(_uses(run, "escribir_seccion")))), None)


_ABOUT_A_KEY = ("outcome", "survivor", "items_have")
_OF_ALL_CALLS = ("calls", "cached", "cents")
_ABOUT_AN_INPUT = ("sees", "reads", "handed", "held", "use")
_OF_FIGURES: dict[str, Callable[[Run], int | None]] = {
    "leaked_documents": _first_return,
    "duplicate_reads": _second_read,
    "wrong_claims": _misleading_read,
    "coverage": _last_writing,
    "clashes": _last_writing,
    "total_tokens": lambda run: run.calls[-1].step,
}
_OF_MEASURES: dict[str, Callable[..., int | None]] = {
    "error": _failure,
    "supersteps": lambda _: 0,
    "peak": _peak,
    **dict.fromkeys(("first", "schemas"), _first_call),
    **dict.fromkeys(_OF_ALL_CALLS, lambda run, *_: run.calls[-1].step),
    **dict.fromkeys(_ABOUT_A_KEY, _last_change),
    **dict.fromkeys(_ABOUT_AN_INPUT, _first_turn),
    **dict.fromkeys(("metric", "percent", "count"), lambda run, name: _OF_FIGURES.get(name, telling_step)(run)),
}


def moment(measure: str, run: Run) -> Moment:
    """What did not happen, such as an error, is seen at the end."""
    name, *arguments = measure.split(".")
    step, frames = _OF_MEASURES[name](run, *arguments), frames_of(run)
    return Moment(
        max(frames, default=0) if step is None else frames[step],
        key=arguments[0] if name in _ABOUT_A_KEY else None,
        node=arguments[0] if name in _ABOUT_AN_INPUT else None,
        in_curves=name in ("peak", "first", "schemas", *_OF_ALL_CALLS) or measure == "metric.total_tokens",
    )
