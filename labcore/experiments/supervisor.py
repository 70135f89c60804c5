"""Magallanes on create_supervisor: workers read in their own windows, and one place writes."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from langgraph_supervisor import create_supervisor
from pydantic import Field

from labcore.archive.tools import make_tools
from labcore.briefs.compose import compose
from labcore.briefs.reading import ELEMENTS
from labcore.experiments.handoff import dispatcher, handoff_tool
from labcore.experiments.setup import Lab, Setup
from labcore.experiments.worker import build_worker
from labcore.settings import LabSettings


class Settings(LabSettings):
    workers: int = Field(2, ge=1, le=10)
    output_mode: Literal["last_message", "full_history"] = "last_message"
    parallel_tool_calls: bool = False
    brief_objective: bool = True
    brief_format: bool = True
    brief_sources: bool = True
    brief_limits: bool = True
    handoff: Literal["brief", "history"] = "brief"
    worker_return: Literal["normal", "parent_command"] = "normal"
    acknowledge: bool = True
    workers_write: bool = False
    window: int = Field(128_000, ge=100, le=2_000_000)
    model_delay: float = Field(0, ge=0, le=5)

    def idle(self) -> dict[str, str]:
        reasons = {
            "output_mode": self.worker_return == "parent_command",
            "acknowledge": self.handoff == "history",
            "parallel_tool_calls": self.workers == 1,
        }
        return {name: f"supervisor.idle.{name}" for name, applies in reasons.items() if applies}


class Member(NamedTuple):
    name: str  # ASCII, for the provider's sake
    section: str
    brief: str


def build(settings: Settings, lab: Lab) -> Setup:
    subtopics = lab.archive.subtopics[: settings.workers]
    elements = [element for element in ELEMENTS if getattr(settings, f"brief_{element}")]
    team = [
        Member(
            name=f"worker_{subtopic.id}",
            section=subtopic.name.capitalize(),
            brief=compose(subtopic.name, subtopic.scope, lab.language, elements, writes=settings.workers_write),
        )
        for subtopic in subtopics
    ]
    assignment = lab.text("prompt.assignment", names=[subtopic.name for subtopic in subtopics])
    return Setup(build_team(team, settings, lab), {"messages": [("user", assignment)]}, tuple(s.id for s in subtopics))


def build_team(team: Sequence[Member], settings: Settings, lab: Lab) -> Any:
    buscar, leer, escribir_seccion = make_tools(lab.archive)
    by_brief = settings.handoff == "brief"
    names = [member.name for member in team]
    workers = [
        build_worker(
            member.name,
            lab.model,
            [buscar, leer, escribir_seccion] if settings.workers_write else [buscar, leer],
            # The stock handoff takes no arguments, so there the brief can only live in the worker's prompt.
            lab.text("prompt.worker", worker=member.name)
            + ("" if by_brief else f"\n<brief>\n{member.brief}\n</brief>"),
            parent_command=settings.worker_return == "parent_command",
        )
        for member in team
    ]
    tools = [] if settings.workers_write else [escribir_seccion]
    if by_brief:
        tools += [handoff_tool(name, lab.language) for name in names]
    return create_supervisor(
        workers,
        model=lab.model,
        tools=list(tools),
        prompt=supervisor_prompt(team, settings, lab),
        post_model_hook=dispatcher(names, lab.language, acknowledge=settings.acknowledge) if by_brief else None,
        output_mode=settings.output_mode,
        parallel_tool_calls=settings.parallel_tool_calls,
    ).compile()


def supervisor_prompt(team: Sequence[Member], settings: Settings, lab: Lab) -> str:
    return "\n".join(
        [
            lab.text("prompt.supervisor" if settings.handoff == "brief" else "prompt.supervisor_history"),
            lab.text("prompt.supervisor_waits" if settings.workers_write else "prompt.supervisor_writes"),
            *(f'<brief to="{member.name}" section="{member.section}">\n{member.brief}\n</brief>' for member in team),
        ]
    )


# Each stage of "As in the lesson" is the one before it with one fix.
LESSON = (
    Settings(handoff="history", worker_return="parent_command"),
    Settings(handoff="history"),
    Settings(),
)
