"""Faults in how a node hands its update to the state."""

from collections.abc import Iterator
from difflib import get_close_matches

from labcore.findings.survey import START, Survey, Visit, found
from labcore.trace.run import Finding
from labcore.trace.values import Ref

_MANAGED_KEYS = ("remaining_steps", "is_last_step")  # LangGraph computes them, and no node writes them


def write_conflict(survey: Survey) -> Iterator[Finding]:
    values = survey.values
    for index, step in enumerate(survey.run.steps):
        if not step.error or step.error.type != "InvalidUpdateError":
            continue
        if any(task.error == step.error for task in step.tasks):  # it came from inside a node, and not from the merge
            continue
        for change in step.changes:
            writes = [(task, write.value) for task in step.tasks for write in task.writes if write.key == change.key]
            overwrites = [task.node for task, value in writes if values.class_name(value) == "Overwrite"]
            if len(overwrites) > 1:
                yield found("write_conflict", index, overwrites, change.key, variant="overwrite", count=len(overwrites))
            elif change.kind == "conflict" or (len(writes) > 1 and f"At key '{change.key}'" in step.error.message):
                variant = None if all(values.kind(value) == "list" for _, value in writes) else "single"
                if sum(value != change.before for _, value in writes) < 2:
                    variant = "echo"
                nodes = [task.node for task, _ in writes]
                yield found("write_conflict", index, nodes, change.key, variant=variant, count=len(writes))


def key_dropped(survey: Survey) -> Iterator[Finding]:
    for visit in survey.visits:
        declared = visit.graph.reducers
        if not declared or visit.task.status != "done" or visit.node == START:
            continue
        if any(node.by_library for node in visit.graph.nodes if node.name == visit.node):
            continue
        for update in updates_of(survey, visit):
            for key in update:
                if key in declared or key in _MANAGED_KEYS or key.startswith("__"):
                    continue
                if not _only_passing_through(survey, visit, update, key):
                    meant = next(iter(get_close_matches(key, declared.keys() - update.keys(), 1, 0.8)), None)
                    yield found("key_dropped", visit.index, [visit.node], key, variant=meant and "typo", meant=meant)


def updates_of(survey: Survey, visit: Visit) -> list[dict[str, Ref]]:
    """The dicts that a node returned, bare or in a Command."""
    values = survey.values
    bare = [ref for ref in survey.returned(visit.task) if values.class_name(ref) is None]
    return [values.fields(ref) for ref in (*bare, *(command["update"] for command in survey.commands(visit.task)))]


def _only_passing_through(survey: Survey, visit: Visit, update: dict[str, Ref], key: str) -> bool:
    """A Send's payload handed back, or a subgraph's own key, is meant to stay out of this state."""
    if survey.values.fields(visit.task.input).get(key) == update[key]:
        return True
    for subgraph in survey.subgraphs(visit):
        output = survey.values.fields(subgraph.output)
        if key in output and output.keys() <= update.keys():
            return True
        if survey.left_by_parent_command(visit) and key in survey.run.graphs[subgraph.graph].reducers:
            return True
    return False


def state_mutated(survey: Survey) -> Iterator[Finding]:
    for visits in survey.by_step:
        suspects: dict[str, list[Visit]] = {}
        for visit in visits:
            for key in visit.task.mutated if visit.step.after is not None else ():
                if key in visit.graph.reducers and not any(key in inner.task.mutated for inner in survey.inside(visit)):
                    suspects.setdefault(key, []).append(visit)
        for key, holders in suspects.items():
            if variant := _effect_of_mutation(survey, holders, key):
                yield found("state_mutated", holders[0].index, [v.node for v in holders], key, variant=variant)


def set_in_router(survey: Survey) -> Iterator[Finding]:
    for visit in survey.visits:
        for key in visit.task.routers_set:
            if key in visit.graph.reducers:
                yield found("state_mutated", visit.index, [visit.node], key, variant="router")


def _effect_of_mutation(survey: Survey, holders: list[Visit], key: str) -> str | None:
    """None when no harm was done: editing the state and then returning it works, for a key with no reducer."""
    values, step = survey.values, holders[0].step
    before, after = values.fields(step.before).get(key), values.fields(step.after).get(key)
    if any(write.key == key for visit in holders for write in visit.task.writes):
        offered = sum(len(values.items(w.value)) for task in step.tasks for w in task.writes if w.key == key)
        return "doubled" if 0 < offered < len(values.items(after)) - len(values.items(before)) else None
    if any(message.id is None for message in values.messages(before)) and survey.subgraphs(holders[0]):
        return None  # a subgraph's add_messages gives ids to the messages that it is handed, in place
    if all(visit.task.sent for visit in holders) and before == after:
        return None  # a payload is the node's own
    return "lost" if before == after else "leaked"
