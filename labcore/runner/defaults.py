"""The defaults that depend on the corpus."""

from typing import TypeVar

from labcore.archive.documents import Archive
from labcore.archive.own import limits
from labcore.experiments import experiments
from labcore.settings import LabSettings, spell

Settings = TypeVar("Settings", bound=LabSettings)


def covering(experiment: str, settings: Settings, archive: Archive) -> Settings:
    """People who bring documents expect a report on all of them, unless they gave the size themselves."""
    size = experiments()[experiment].size
    if not archive.own or size is None or size in settings.model_fields_set:
        return settings
    return settings.model_copy(update={size: min(len(archive.subtopics), limits.SUBTOPICS)})


def as_linked(experiment: str, settings: LabSettings, archive: Archive) -> dict[str, str]:
    """The settings that a link must spell out for a page that reads this corpus."""
    base = covering(experiment, type(settings)(), archive)
    return {name: spell(value) for name, value in settings if value != getattr(base, name)}
