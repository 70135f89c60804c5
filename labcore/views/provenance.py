"""Which node brought each new item into a list."""

from collections import defaultdict, deque

from labcore.trace.run import Change, Step
from labcore.trace.values import Ref, Values


def added_by(step: Step, change: Change, values: Values) -> list[str]:
    """One node for each of `change.added`. Equal items are credited in the order that they merged."""
    offers: dict[Ref, deque[str]] = defaultdict(deque)
    in_order = []
    for task in step.tasks:
        for write in (write for write in task.writes if write.key == change.key):
            for item in values.items(write.value) or [write.value]:
                offers[item].append(task.node)
                in_order.append(task.node)
    suspects = list(dict.fromkeys(in_order)) or [task.node for task in step.tasks if change.key in task.mutated]

    def converted(position: int) -> str:
        """The reducer changed the item, as add_messages does to a tuple, so go by position if the counts agree."""
        return in_order[position] if len(in_order) == len(change.added) else " / ".join(suspects)

    return [offers[item].popleft() if offers[item] else converted(at) for at, item in enumerate(change.added)]
