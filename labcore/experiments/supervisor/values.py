"""The team, its briefs and the supervisor's prompt."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from labcore.archive.documents import Subtopic
from labcore.briefs.compose import compose
from labcore.briefs.reading import ELEMENTS
from labcore.experiments.scripts import Material
from labcore.experiments.supervisor import Settings


class Member(NamedTuple):
    name: str  # ASCII, for the provider's sake
    section: str
    brief: str
    after: str = ""  # the member whose work must be finished first

    def tagged(self) -> str:
        after = f' after="{self.after}"' if self.after else ""
        return f'<brief to="{self.name}" section="{self.section}"{after}>\n{self.brief}\n</brief>'


def values(settings: Settings, material: Material) -> dict[str, Any]:
    subtopics, own = material.archive.subtopics[: settings.workers], material.archive.own
    elements = [element for element in ELEMENTS if getattr(settings, f"brief_{element}")]
    team = [
        Member(
            f"worker_{each.id}",
            each.name.capitalize(),
            compose(each.name, each.scope, material.language, elements, writes=settings.workers_write, own=own),
        )
        for each in subtopics
    ]
    return team_values(team, subtopics, settings, material)


def team_values(
    team: Sequence[Member], assigned: Sequence[Subtopic], settings: Settings, material: Material
) -> dict[str, Any]:
    role = material.text("prompt.supervisor" if settings.handoff == "brief" else "prompt.supervisor_history")
    ending = material.text("prompt.supervisor_waits" if settings.workers_write else "prompt.supervisor_writes")
    return {
        **dict(settings),
        "team": team,
        "prompt": "\n".join([role, ending, *(member.tagged() for member in team)]),
        "request": material.text("prompt.assignment", names=[subtopic.name for subtopic in assigned]),
        "targets": [subtopic.id for subtopic in assigned],
    }
