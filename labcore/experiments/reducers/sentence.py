"""The sentence for the reducers experiment: how many writes there were, and what became of them."""

from labcore.content import text
from labcore.trace.run import Run


def sentence(run: Run, language: str) -> str | None:
    def say(name: str, **values: object) -> str:
        return text(f"reducers.told.{name}", language, **values)

    changes = [(step, change) for step in run.steps for change in step.changes if change.key.startswith("findings")]
    for step, change in changes:
        if change.kind == "conflict":
            return say("conflict", nodes=[f"`{node}`" for node in step.nodes], key=change.key, step=step.step)
    if run.error is not None or not changes:
        return None
    lists = [value for key, value in run.final_state.items() if key.startswith("findings")]
    items = [item for value in lists for item in (value if isinstance(value, list) else [value])]
    writes = [
        (task.node, write) for step in run.steps for task in step.tasks for write in task.writes if write.key != "round"
    ]
    reducer = run.graphs[0].reducers[changes[0][1].key]
    tally = say("tally", written=len(writes), kept=len(items))
    if len(items) == len(writes):
        return f"{tally} {say('own_keys' if lists[1:] else 'all_kept', reducer=reducer, keys=len(lists))}"
    values = {"last": writes[-1][0], "lost": len(writes) - len(items), "kept": len(items)}
    if reducer == "latest_wins":
        values["winner"] = next(node for node, write in writes if run.values.plain(write.value) == items[0])
        values["timestamp"] = items[0]["timestamp"]
    if reducer == "priority_merge":
        values["lowest"] = f"{items[-1]['confidence']:.2f}"
    return f"{tally} {say(reducer or 'overwritten', **values)}"
