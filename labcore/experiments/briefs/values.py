"""The supervisor's script never changes here; only the words do."""

from typing import Any

from labcore.briefs.split import subtopics_of
from labcore.experiments import supervisor
from labcore.experiments.briefs import Settings, written_out
from labcore.experiments.scripts import Material
from labcore.experiments.supervisor.values import Member, team_values


def values(settings: Settings, material: Material) -> dict[str, Any]:
    archive, team = material.archive, []
    names = {subtopic.id: subtopic.name for subtopic in archive.subtopics}
    for letter, setting in settings.briefs().items():
        # The supervisor's prompt wraps each brief in this tag, so the learner's own must not close it.
        brief = written_out(setting, archive, material.language).replace("</brief>", "</ brief>")
        subject = ", ".join(names[subtopic] for subtopic in subtopics_of(brief, archive))
        team.append(Member(f"worker_{letter}", f"{letter.upper()}: {subject}" if subject else letter.upper(), brief))
    return team_values(team, archive.subtopics[: settings.subtopics], supervisor.Settings(), material)
