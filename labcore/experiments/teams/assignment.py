"""The three tasks, as subtasks with a brief each. A brief holds the call budget, so no architecture gets more."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from labcore.archive.documents import Subtopic
from labcore.experiments.setup import Lab

Task = Literal["breadth", "chained", "small"]


class Subtask(NamedTuple):
    worker: str  # ASCII, for the provider's sake
    section: str
    brief: str
    after: str = ""  # the worker whose subtask must be finished first


class Assignment(NamedTuple):
    request: str
    subtasks: list[Subtask]
    targets: tuple[str, ...]  # for scoring; no agent sees them


def assign(task: Task, subtopics: Sequence[Subtopic], lab: Lab) -> Assignment:
    if task == "small":
        subtasks = [
            _subtask(s.id, s.name, _brief(s.question or s.name, lab, calls=2, tokens=200), "") for s in subtopics
        ]
        return Assignment(lab.text("architectures.prompt.questions"), subtasks, tuple(f"{s.id}-1" for s in subtopics))
    objectives = (lab.text("architectures.prompt.survey", name=s.name, scope=s.scope) for s in subtopics)
    subtasks = [_subtask(s.id, s.name, _brief(o, lab), "") for s, o in zip(subtopics, objectives, strict=True)]
    targets = tuple(s.id for s in subtopics)
    if task == "chained":
        # Where to look for the answer is one of the first subtask's findings.
        brief = _brief(lab.text("architectures.prompt.follow_up"), lab)
        subtasks.insert(1, _subtask("sequel", lab.text("architectures.prompt.sequel"), brief, subtasks[0].worker))
        targets += ("chained",)
    return Assignment(lab.text("prompt.assignment", names=[s.section.lower() for s in subtasks]), subtasks, targets)


def _subtask(name: str, section: str, brief: str, after: str) -> Subtask:
    return Subtask(f"worker_{name}", section.capitalize(), brief, after)


def _brief(objective: str, lab: Lab, *, calls: int = 10, tokens: int = 2000) -> str:
    return lab.text("architectures.prompt.brief", objective=objective, calls=calls, tokens=tokens)
