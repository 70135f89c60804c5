"""The briefs that the page runs: those in the address or, if it has none, those of the visitor's draft."""

from labcore.experiments.briefs import LETTERS, MAX_BRIEF, MAX_WORKERS, Settings, team_of
from labcore.ui.session import address
from labcore.ui.widgets.editor import Draft, Link
from labcore.ui.widgets.form import Form

PARAMETERS = ("workers", *(f"brief_{letter}" for letter in LETTERS))


def value_of(settings: Settings) -> dict[str, list[str]]:
    return {"briefs": list(settings.briefs().values())}


def briefs_in(draft: Draft) -> list[str]:
    """An imported file could have put anything there. team_link.js reads it alike."""
    held = draft.value["briefs"]
    sound = isinstance(held, list) and held and all(isinstance(brief, str) for brief in held)
    return [brief[:MAX_BRIEF] for brief in (held if sound else draft.start["briefs"])[:MAX_WORKERS]]


class Team:
    def __init__(self) -> None:
        self.form = Form("briefs", scope=["workers"])
        self.is_linked = any(name in address().settings for name in PARAMETERS)
        self._start = value_of(Settings())
        linked = value_of(self.settings) if self.is_linked else None
        self._link = Link("ui/features/briefs/team_link.js", PARAMETERS, linked)
        if not self.is_linked and (own := briefs_in(self.open_draft())) != self._start["briefs"]:
            # They may be too long for an address, so the workbench must not ask for another run of them by itself.
            base = team_of(own, dict(self.form.base)["subtopics"])
            self.form = Form("briefs", base=base, scope=["workers", "subtopics"])
        self.archive = self.form.request.archive

    @property
    def settings(self) -> Settings:
        assert isinstance(self.form.settings, Settings)
        return self.form.settings

    def open_draft(self) -> Draft:
        return Draft("briefs", self._start, self._link)
