"""The supervisor's team, with briefs that the learner wrote."""

from itertools import product
from string import ascii_lowercase
from typing import Annotated

from pydantic import Field

from labcore.archive.documents import Archive
from labcore.briefs.compose import compose
from labcore.briefs.reading import ELEMENTS
from labcore.content import has, text
from labcore.experiments import Experiment, supervisor
from labcore.settings import LabSettings

MAX_WORKERS = 10
MAX_BRIEF = 4000  # characters
LETTERS = ascii_lowercase[:MAX_WORKERS]
BLANK = "@blank"

Brief = Annotated[str, Field(max_length=MAX_BRIEF)]


class Settings(LabSettings):
    """A brief is free text, or @name for a ready-made one, which follows the lab's language."""

    workers: int = Field(3, ge=1, le=MAX_WORKERS)
    subtopics: int = Field(3, ge=1, le=10)  # the report is scored on the archive's first ones
    brief_a: Brief = "@route"
    brief_b: Brief = "@casual"
    brief_c: Brief = "@vague"
    brief_d: Brief = BLANK
    brief_e: Brief = BLANK
    brief_f: Brief = BLANK
    brief_g: Brief = BLANK
    brief_h: Brief = BLANK
    brief_i: Brief = BLANK
    brief_j: Brief = BLANK

    def briefs(self) -> dict[str, str]:
        return {letter: getattr(self, f"brief_{letter}") for letter in LETTERS[: self.workers]}

    def idle(self) -> dict[str, str]:
        return {f"brief_{letter}": "briefs.idle" for letter in LETTERS[self.workers :]}


def team_of(briefs: list[str], subtopics: int = 3) -> Settings:
    written = {f"brief_{letter}": brief for letter, brief in zip(LETTERS, briefs, strict=False)}
    return Settings.model_validate({"workers": len(briefs), "subtopics": subtopics, **written})


def written_out(brief: str, archive: Archive, language: str) -> str:
    name = brief[1:] if brief.startswith("@") else ""
    subtopics = {subtopic.id: subtopic for subtopic in archive.subtopics}
    if archive.own:  # the ready-made briefs are about the expedition's first three subtopics, so take the user's
        first, second, third = (archive.subtopics * 3)[:3]
        subtopics = {"route": first, "crew": second, "financing": third} | subtopics
        if name in ("casual", "route_and_financing") and name not in subtopics:
            return text(f"corpus.brief.{name}", language, first=first.name, second=second.name, third=third.name)
    if name in subtopics:
        return compose(subtopics[name].name, subtopics[name].scope, language, own=archive.own)
    return text(f"briefs.example.{name}", language) if has(f"briefs.example.{name}") else brief


STARTS = {
    "mixed": Settings(),
    "complete": team_of(["@route", "@crew", "@financing"]),
    "overlap": team_of(["@route_and_financing", "@crew", "@financing"]),
    "vague": team_of(["@vague_1", "@vague_2", "@vague"]),
    "blank": team_of([BLANK] * 3),
}


def combinations(workers: int) -> list[supervisor.Settings]:
    """The lab's own briefs with every choice of the four elements, the fullest first."""
    names = [f"brief_{element}" for element in ELEMENTS]
    choices = sorted(product((True, False), repeat=len(names)), key=sum, reverse=True)
    return [
        supervisor.Settings.model_validate({"workers": workers, **dict(zip(names, on, strict=True))}) for on in choices
    ]


EXPERIMENT = Experiment(
    __name__,
    Settings,
    group="orchestration",
    order=20,
    knobs=("subtopics",),
    linkable=False,
    offers_tool_form=True,
    recorded={
        "brief_a": ("@route", "@route_and_financing"),
        "brief_b": ("@casual", "@crew"),
        "brief_c": ("@vague", "@financing"),
    },
)
