"""One assignment, five ways to organise it. The briefs, the tools and the model are the same in all five."""

from typing import Literal

from pydantic import Field

from labcore.experiments.setup import Lab, Setup
from labcore.experiments.teams import hierarchy, library_supervisor, monolith, swarm, tool_supervisor
from labcore.experiments.teams.assignment import Task, assign
from labcore.settings import LabSettings

BUILDERS = {
    "monolith": monolith.build,
    "supervisor": library_supervisor.build,
    "tool_supervisor": tool_supervisor.build,
    "swarm": swarm.build,
    "hierarchical": hierarchy.build,
}


class Settings(LabSettings):
    architecture: Literal["supervisor", "monolith", "tool_supervisor", "swarm", "hierarchical"] = "supervisor"
    task: Task = "breadth"
    subtopics: int = Field(2, ge=1, le=10)
    window: int = Field(128_000, ge=100, le=2_000_000)


def build(settings: Settings, lab: Lab) -> Setup:
    assignment = assign(settings.task, lab.archive.subtopics[: settings.subtopics], lab)
    graph = BUILDERS[settings.architecture](assignment.subtasks, lab)
    return Setup(graph, {"messages": [("user", assignment.request)]}, assignment.targets)
