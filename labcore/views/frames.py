"""Lays steps out in time. Subgraphs that ran together advance together, and their parent's merge comes after them."""

from collections import defaultdict
from collections.abc import Callable

from labcore.trace.filling import largest_call
from labcore.trace.run import Run, Step

Span = tuple[float, float]


def schedule(run: Run, duration: Callable[[int], float], between: float = 0) -> list[Span]:
    """For each step, when it began and ended, if a step takes `duration(index)` once its subgraphs are done."""
    steps_of, children_of = defaultdict(list), defaultdict(list)
    for index, step in enumerate(run.steps):
        steps_of[step.invocation].append(index)
    for index, invocation in enumerate(run.invocations):
        children_of[invocation.parent].append(index)
    spans: list[Span] = [(0, 0)] * len(run.steps)

    def place(invocation: int, now: float) -> float:
        for index in steps_of[invocation]:
            # Within a task, one graph called twice runs in turn; different graphs are taken to run together.
            lanes: dict[tuple[int | None, int], float] = {}
            for child in children_of[index]:
                lane = (run.invocations[child].task, run.invocations[child].graph)
                lanes[lane] = place(child, lanes.get(lane, now))
            spans[index] = (now, max(lanes.values(), default=now) + duration(index))
            now = spans[index][1]
        return now

    now = -between
    for turn in children_of[None]:
        now = place(turn, now + between)
    return spans


def frames_of(run: Run) -> list[int]:
    """Each step's position on the scrubber. Position 0 is the input, and each later turn's has one too."""
    return [int(end) for _, end in schedule(run, lambda _: 1, between=1)]


def telling_step(run: Run) -> int | None:
    """The step to open on: where it went wrong, the largest window of a user's graph, or the last large write."""
    failed = [index for index, step in enumerate(run.steps) if step.error]
    flagged = [finding.step for finding in run.findings if finding.step is not None]
    if failed or flagged:
        return failed[-1] if failed else flagged[0]
    if run.experiment is None and run.status == "done" and (call := largest_call(run)):
        return call.step
    gains = {index: _tokens_gained(run, step) for index, step in enumerate(run.steps) if not step.scope}
    if run.status == "stopped" or not gains:
        return None
    enough = 0.95 * max(gains.values()) if "tool_calls" in run.metrics else 0.5 * max(gains.values())
    return max(index for index, gain in gains.items() if gain >= enough)


def _tokens_gained(run: Run, step: Step) -> int:
    gained = (ref for change in step.changes for ref in (change.added or (change.after,)))
    return sum(run.values.tokens(ref) for ref in gained if ref is not None)
