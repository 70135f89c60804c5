"""Where a history was made shorter: in the state, by a summary or a removal, or in one window alone, by clearing."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from labcore.trace.run import Run
from labcore.trace.values import Message, Ref, Values


class Compaction(NamedTuple):
    kind: Literal["summary", "removed", "cleared"]
    step: int  # index in Run.steps
    call: int | None  # the first whose window shows it
    removed: list[Ref]  # messages
    added: list[Ref]  # those put in their place


def compactions_of(run: Run) -> list[Compaction]:
    return sorted([*_of_the_state(run), *_of_windows(run)], key=lambda each: each.step) if run.calls else []


def _of_the_state(run: Run) -> Iterator[Compaction]:
    values = run.values
    for index, step in enumerate(run.steps):
        for change in (change for change in step.changes if change.evicted):
            written = (write.value for task in step.tasks for write in task.writes if write.key == change.key)
            if all(message.type != "remove" for ref in written for message in values.messages(ref)):
                continue
            added = [message for ref in change.added for message in values.messages(ref)]
            had = [message for ref in change.evicted for message in values.messages(ref)]
            if gone := [message.ref for message in had if all(message.id != other.id for other in added)]:
                later = (at for at, call in enumerate(run.calls) if (call.step or 0) > index and not call.summarises)
                kind: Literal["summary", "removed"] = (
                    "summary" if any(is_summary(m, values) for m in added) else "removed"
                )
                yield Compaction(kind, index, next(later, None), gone, [message.ref for message in added])


def is_summary(message: Message, values: Values) -> bool:
    marks = values.fields(values.fields(values.extra(message.ref)).get("additional_kwargs"))
    return values.plain(marks.get("lc_source")) == "summarization"


def _of_windows(run: Run) -> Iterator[Compaction]:
    """A result is cleared when the window has a few words where the state has it whole."""
    values, told = run.values, set[tuple[str, str | None]]()
    for index, call in enumerate(run.calls):
        if call.step is None or call.task is None:
            continue
        state = values.fields(run.steps[call.step].tasks[call.task].input)
        held = {item for ref in state.values() for item in values.items(ref)}
        edited = [values.message(ref) for ref in values.items(call.window) if ref not in held]
        edited = [each for each in edited if each.type == "tool" and (call.agent, each.tool_call_id) not in told]
        whole = {each.tool_call_id: each for ref in (held if edited else ()) for each in values.messages(ref)}
        pairs = [(whole[each.tool_call_id], each) for each in edited if each.tool_call_id in whole]
        if pairs := [(old, new) for old, new in pairs if len(new.text) < min(100, len(old.text) / 2)]:
            told |= {(call.agent, new.tool_call_id) for _, new in pairs}
            yield Compaction("cleared", call.step, index, [old.ref for old, _ in pairs], [new.ref for _, new in pairs])
