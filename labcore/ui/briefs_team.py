"""The briefs on the page, and every way to change them. The URL holds what was run; a draft is what is being typed."""

from collections.abc import Callable

import streamlit as st

from labcore.experiments.briefs import BLANK, LETTERS, MAX_BRIEF, Settings, team_of, written_out
from labcore.ui.form import Form
from labcore.ui.language import language


class Team:
    def __init__(self, form: Form) -> None:
        assert isinstance(form.settings, Settings)
        self.form, self.settings, self.archive = form, form.settings, form.request.archive
        self.texts = {
            letter: written_out(brief, self.archive, language()) for letter, brief in self.settings.briefs().items()
        }
        self._drafts: dict[str, tuple[str, str]] = st.session_state.setdefault("briefs_drafts", {})

    @staticmethod
    def key(letter: str) -> str:
        return f"brief-text-{letter}"

    def typed(self, letter: str) -> str:
        """What the text area shows now, which may not have been run yet."""
        began_as, draft = self._drafts.get(letter, (None, ""))
        return draft if began_as == self.texts[letter] else self.texts[letter]

    @property
    def before_last_change(self) -> Settings | None:
        return st.session_state.get("briefs_undo")

    # The rest are callbacks.

    def note_draft(self, letter: str, draft: str) -> None:
        self._drafts[letter] = (self.texts[letter], draft[:MAX_BRIEF])

    def commit(self) -> None:
        self._change(lambda briefs: briefs)

    def add(self) -> None:
        self._change(lambda briefs: [*briefs, BLANK][: len(LETTERS)])

    def remove(self, letter: str) -> None:
        at = LETTERS.index(letter)
        st.session_state["briefs_undo"] = self._held()
        self._change(lambda briefs: briefs[:at] + briefs[at + 1 :] or briefs)

    def start_from(self, settings: Settings) -> None:
        st.session_state["briefs_undo"] = self._held()
        self._apply(settings)

    def undo(self) -> None:
        if (earlier := self.before_last_change) is not None:
            self.start_from(earlier)

    def _held(self) -> Settings:
        """From all the widgets, since one click can both leave a text area and press a button."""
        briefs = []
        for letter, setting in self.settings.briefs().items():
            held = st.session_state.get(self.key(letter), self.texts[letter])
            briefs.append(setting if held == self.texts[letter] else held[:MAX_BRIEF])
        return team_of(
            briefs, self.form.chosen("subtopics") if self.form.shows("subtopics") else self.settings.subtopics
        )

    def _change(self, edit: Callable[[list[str]], list[str]]) -> None:
        held = self._held()
        self._apply(team_of(edit(list(held.briefs().values())), held.subtopics))

    def _apply(self, settings: Settings) -> None:
        self._drafts.clear()
        self.form.apply(settings)
