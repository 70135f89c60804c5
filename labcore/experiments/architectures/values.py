"""The four tasks, as subtasks with a brief each. A brief holds the call budget, so no architecture gets more."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from labcore.archive.documents import Subtopic
from labcore.content import has
from labcore.experiments import supervisor
from labcore.experiments.architectures import Settings, Task
from labcore.experiments.scripts import Material
from labcore.experiments.supervisor.values import Member

NO_FACTS = "-"  # as a target: the run is scored, though on no part of the answer key


class Assignment(NamedTuple):
    request: str
    team: list[Member]
    targets: tuple[str, ...]  # for scoring; no agent sees them


def values(settings: Settings, material: Material) -> dict[str, Any]:
    def prompt(role: str, members: Sequence[Member]) -> str:
        if settings.architecture == "router":  # it has no second round, in which to send what had to wait
            members = [member._replace(after="") for member in members]
        answering = f"architectures.prompt.answering.{role}"
        key = answering if not writing and has(answering) else f"architectures.prompt.{role}"
        return "\n".join([material.text(key), *(member.tagged() for member in members)])

    writing = "" if settings.task == "two_turns" else "write"  # a conversation has answers, and no report
    assignment = assign(settings.task, material.archive.subtopics[: settings.subtopics], material)
    teams = dict(zip(("team_a", "team_b"), _halves(assignment.team), strict=False))
    orders = []
    for name, share in teams.items():
        sections = [member.section for member in share]
        orders.append(Member(name, ", ".join(sections), material.text("architectures.prompt.order", sections=sections)))
    # The workers and the handoff are those of the Supervisor page.
    shared = dict(supervisor.Settings(window=settings.window))
    return {**shared, **assignment._asdict(), "prompt": prompt, "teams": teams, "orders": orders, "writing": writing}


def assign(task: Task, subtopics: Sequence[Subtopic], material: Material) -> Assignment:
    def member(name: str, section: str, objective: str, after: str = "") -> Member:
        calls, tokens = (2, 200) if task in ("small", "two_turns") else (10, 2000)
        brief = material.text("architectures.prompt.brief", objective=objective, calls=calls, tokens=tokens)
        return Member(f"worker_{name}", section.capitalize(), brief, after)

    if task == "two_turns":
        first = subtopics[0]
        question = first.question or first.name
        return Assignment(question, [member(first.id, first.name, question)], (NO_FACTS,))
    if task == "small":
        team = [member(s.id, s.name, s.question or s.name) for s in subtopics]
        return Assignment(material.text("architectures.prompt.questions"), team, tuple(f"{s.id}-1" for s in subtopics))
    survey = "corpus.brief.survey" if material.archive.own else "architectures.prompt.survey"
    team = [member(s.id, s.name, material.text(survey, name=s.name, scope=s.scope)) for s in subtopics]
    targets = tuple(s.id for s in subtopics)
    if task == "chained" and not material.archive.own:  # its follow-up is about the expedition
        # Where to look for the answer is one of the first subtask's findings.
        section, objective = (material.text(f"architectures.prompt.{key}") for key in ("sequel", "follow_up"))
        team.insert(1, member("sequel", section, objective, after=team[0].name))
        targets += ("chained",)
    return Assignment(material.text("prompt.assignment", names=[each.section.lower() for each in team]), team, targets)


def _halves(team: Sequence[Member]) -> list[Sequence[Member]]:
    middle = (len(team) + 1) // 2
    while middle < len(team) and team[middle].after:  # it stays with the subtask that it waits for
        middle += 1
    return [half for half in (team[:middle], team[middle:]) if half]
