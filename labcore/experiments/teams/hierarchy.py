"""Supervisors of supervisors. A compiled team is an agent like any other, and its lead condenses what goes up."""

from collections.abc import Sequence
from typing import Any

from labcore.experiments.setup import Lab
from labcore.experiments.teams.assignment import Subtask
from labcore.experiments.teams.library_supervisor import supervise
from labcore.experiments.teams.parts import prompt, reader, writing_tool


def build(subtasks: Sequence[Subtask], lab: Lab) -> Any:
    teams, orders = [], []
    for name, share in zip(("team_a", "team_b"), halves(subtasks), strict=False):
        workers = [reader(subtask, lab) for subtask in share]
        # The lead has its team's name, so that the top supervisor can tell whose reply it holds.
        teams.append(supervise(name, workers, prompt("lead", share, lab), [], lab).compile(name=name))
        sections = [subtask.section for subtask in share]
        orders.append(Subtask(name, ", ".join(sections), lab.text("architectures.prompt.order", sections=sections)))
    return supervise("supervisor", teams, prompt("supervisor", orders, lab), [writing_tool(lab)], lab).compile()


def halves(subtasks: Sequence[Subtask]) -> list[Sequence[Subtask]]:
    middle = (len(subtasks) + 1) // 2
    while middle < len(subtasks) and subtasks[middle].after:  # it stays with the subtask that it waits for
        middle += 1
    return [half for half in (subtasks[:middle], subtasks[middle:]) if half]
