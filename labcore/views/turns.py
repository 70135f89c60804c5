"""The top graph's invocations, as stretches of the scrubber."""

from typing import Literal, NamedTuple

from labcore.trace.run import Run
from labcore.trace.threads import brings_input


class Turn(NamedTuple):
    invocation: int
    kind: Literal["turn", "resume", "replay"]
    number: int  # of the inputs so far
    frame: int  # of its input
    end: int
    paused: bool


def turns_of(run: Run, frames: list[int]) -> list[Turn]:
    ends = {step.invocation: frame for step, frame in zip(run.steps, frames, strict=True)}
    turns: list[Turn] = []
    for index in run.turns():
        top, start = run.invocations[index], turns[-1].end + 1 if turns else 0
        number = turns[-1].number if turns else 0
        # LangGraph's own `get_state(...).config` names the newest checkpoint, so a paused thread may only be resumed.
        answering = bool(turns) and turns[-1].paused
        kind: Literal["turn", "resume", "replay"] = "resume"
        if brings_input(run, top):
            kind, number = "turn", number + 1
        elif top.thread and top.thread.rewound and not answering:
            kind = "replay"
        turns.append(Turn(index, kind, number, start, ends.get(index, start), top.paused))
    return turns
