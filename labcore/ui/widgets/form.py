"""An experiment's settings, as the address gives them, and its knobs."""

from collections.abc import Mapping, Sequence
from html import escape
from typing import Any

import streamlit as st

from labcore.archive.documents import Archive
from labcore.experiments import experiment
from labcore.runner.defaults import covering
from labcore.runner.request import Request
from labcore.settings import LabSettings, spell
from labcore.ui import session
from labcore.ui.server.own_corpus import archive_in_use, own_corpus
from labcore.ui.session import address, language, t
from labcore.ui.widgets.controls import address_button, button_html, ignored, knobs, section
from labcore.ui.widgets.corpus import corpus_notice
from labcore.workbench.knobs import Knob, experiment_knobs, idle_reasons
from labcore.workbench.routes import CORPUS, view_path


class Form:
    def __init__(
        self,
        name: str,
        *,
        base: LabSettings | None = None,
        only: Sequence[str] | None = None,
        archive: Archive | None = None,
        scope: Sequence[str] = (),
    ) -> None:
        """The link's settings are changes to `base`. `only`, or `controls=a,b` in the link, hides other knobs.

        `scope` names the parameters that decided these arguments, if any did.
        """
        self.experiment, self._scope, linked = experiment(name), scope, address()
        archive = archive or archive_in_use()
        self.base: LabSettings = base or covering(name, self.experiment.Settings(), archive)
        parsed: tuple[Any, list[str]] = self.base.parse({**self.base.changed(), **linked.settings}, language())
        self.settings, self.problems = parsed
        self.request = Request(name, self.settings, language(), archive)
        self.only = linked.controls if linked.controls is not None or only is None else tuple(only)

    @property
    def family(self) -> str:
        """What stays the same while the knobs are flipped."""
        return " ".join([self.experiment.name, *(session.drawing().query.get(name, "") for name in self._scope)])

    def described(self, *, flat: bool = False, only: tuple[str, ...] | None = None) -> list[Knob]:
        layout, shown = None if flat else self.experiment.knobs, self.only if only is None else only
        return experiment_knobs(self.experiment.name, self.base, language(), layout, shown)

    def knobs(self, described: Sequence[Knob] | None = None, *, key: str = "controls", **options: Any) -> None:
        idle = idle_reasons(self.settings, language())
        knobs(key, described or self.described(), experiment=True, idle=idle, **options)

    def source(self) -> dict[str, Any]:
        """How the browser fetches the run of other settings: see bench.js."""
        own = own_corpus() if self.request.archive.own else None
        return {
            "experiment": self.experiment.name,
            "path": view_path(self.experiment.name),
            "base": self.base.changed(),
            "fixed": {"lang": language()} | ({CORPUS: own.id} if own else {}),
            "scope": self._scope,
            "ahead": own is None and self.experiment.linkable,
            "idle": idle_reasons(self.settings, language()),
        }

    def changes_to(self, settings: LabSettings) -> dict[str, str | None]:
        return {name: None if value == getattr(self.base, name) else spell(value) for name, value in settings}

    def preset_button(self, label: str, settings: LabSettings, *, key: str, **options: Any) -> None:
        """A preset changes many settings, so a link that hides some offers none."""
        if self.only is None:
            address_button(label, self.changes_to(settings), key=key, **options)

    def preset_menu(self, presets: Mapping[str, LabSettings]) -> None:
        if self.only is not None:
            return
        entries = "".join(
            button_html(
                escape(name)
                + "".join(
                    f" <code>{key}={escape(value)}</code>" for key, value in settings.changed().items() if value != name
                ),
                self.changes_to(settings),
                key=f"preset-{name}",
                look="tertiary",
            )
            for name, settings in presets.items()
        )
        summary = f'<summary class="lab-button">{escape(t("controls.presets"))}</summary>'
        panel = f'<div class="knob-panel"><p class="lab-soft">{escape(t("controls.presets_help"))}</p>{entries}</div>'
        st.html(f'<details class="knob-dropdown lab-presets">{summary}{panel}</details>', width="content")

    def notices(self) -> None:
        """What was wrong with the link, and whose documents are in use."""
        with section("notices"):
            ignored(self.problems)
            if self.request.archive is archive_in_use():
                corpus_notice(self.settings)
