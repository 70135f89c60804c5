"""An experiment's controls, made from its Settings. The URL is the truth, and the widgets mirror it."""

from collections.abc import Sequence
from typing import Any

import streamlit as st

from labcore.content import has
from labcore.experiments import experiment
from labcore.runner.request import Request
from labcore.settings import LabSettings, spell
from labcore.ui.corpus import corpus_notice, current_corpus
from labcore.ui.language import language, t
from labcore.ui.markup import inert

# Parts of a link that are not settings. So is any name with a dot, or with a tracker's prefix.
RESERVED = ("lang", "step", "controls", "lesson", "at", "vs", "present", "embed", "embed_options", "fbclid", "gclid")


class Form:
    """Labels come from the content: `<experiment>.setting.<name>.label`, `.help`, and `.values.<value>` if given."""

    def __init__(self, name: str, *, base: LabSettings | None = None, only: Sequence[str] | None = None) -> None:
        """The link's settings are changes to `base`. `only`, or `controls=a,b` in the link, hides other controls."""
        self.experiment = name
        self._declaration = experiment(name).Settings
        self._controls = self._declaration.controls()
        self._groups: dict[str, list[str]] = {}
        linked = {key: value for key, value in st.query_params.items() if _is_setting(key)}
        self._base = base or self._declaration()
        self.settings, self.problems = self._declaration.parse(self._base.changed() | linked, language())
        self._only = st.query_params["controls"].split(",") if "controls" in st.query_params else only

    @property
    def request(self) -> Request:
        return Request(self.experiment, self.settings, language(), current_corpus())

    def shows(self, *names: str) -> bool:
        return self._only is None or any(name in self._only for name in names)

    def apply(self, settings: LabSettings) -> None:
        """For a callback: makes these the page's settings."""
        kept = {key: value for key, value in st.query_params.items() if not _is_setting(key) and key != "step"}
        changed = {name: spell(value) for name, value in settings if value != getattr(self._base, name)}
        st.query_params.from_dict({**changed, **kept})

    def notices(self, key: str = "notices") -> None:
        """What was wrong with the link, and whose documents are in use."""
        with st.container(key=key):
            for problem in self.problems:
                st.warning(f"{inert(problem)} {t('controls.ignored')}")
            corpus_notice(self.settings)

    def control(self, name: str, *, width: Any = "content", on_change: Any = None) -> None:
        if not self.shows(name):
            return
        control, key = self._controls[name], self._key(name)
        st.session_state[key] = getattr(self.settings, name)
        idle = self.settings.idle().get(name)
        label = self._text(name, "label") + (f" ({t('controls.no_effect')})" if idle else "")
        about = (f"**{t(idle)}**\n\n" if idle else "") + self._text(name, "help")
        common: dict[str, Any] = {"key": key, "help": about, "on_change": on_change or self._read_widgets}
        if control.kind is bool:
            st.toggle(label, **common)
        elif control.choices:
            labels = {value: self._value_label(name, value) for value in control.choices}
            st.segmented_control(
                label, control.choices, format_func=labels.__getitem__, required=True, wrap=True, **common
            )
        elif control.kind is str:
            st.text_input(label, max_chars=control.high, width=320 if width == "content" else width, **common)
        else:
            step = 0.1 if control.kind is float else 1000 if control.high > 10_000 else 1
            low, high = control.kind(control.low), control.kind(control.high)
            st.number_input(label, low, high, step=step, width=130 if width == "content" else width, **common)

    def switches(self, group: str, names: Sequence[str]) -> None:
        """Several true-or-false settings as one row of pills."""
        shown = [name for name in names if self.shows(name)]
        if not shown:
            return
        key, self._groups[group] = self._key(group), shown
        st.session_state[key] = on = [name for name in shown if getattr(self.settings, name)]
        labels = {name: self._text(name, "label") for name in shown}

        label = f"{self._text(group, 'label')} · {len(on)}/{len(shown)}"
        about = "\n\n".join(f"**{labels[name]}**: {self._text(name, 'help')}" for name in shown)
        st.pills(
            label,
            shown,
            selection_mode="multi",
            format_func=labels.__getitem__,
            key=key,
            on_change=self._read_widgets,
            help=about,
        )

    def mention(self, names: Sequence[str]) -> None:
        """Names those of these settings that are changed, for when their controls are out of sight."""
        changed = [f"`{name}={value}`" for name, value in self.settings.changed().items() if name in names]
        if changed:
            st.caption(" ".join(changed))

    def chosen(self, name: str) -> Any:
        """For a callback: what the widget holds now."""
        return st.session_state[self._key(name)]

    def _read_widgets(self) -> None:
        # All of them, since the browser may send a second change before it has taken in the URL of the first.
        held = {name: st.session_state.get(self._key(name)) for name in self._controls}
        for group, names in self._groups.items():
            held |= {name: name in self.chosen(group) for name in names}
        written = self.settings.changed() | {name: spell(value) for name, value in held.items() if value is not None}
        self.apply(self._declaration.parse(written, language())[0])

    def _key(self, name: str) -> str:
        return f"{self.experiment}_{name}"

    def _text(self, name: str, part: str) -> str:
        return t(f"{self.experiment}.setting.{name}.{part}")

    def _value_label(self, name: str, value: str) -> str:
        return self._text(name, f"values.{value}") if has(f"{self.experiment}.setting.{name}.values.{value}") else value


def _is_setting(key: str) -> bool:
    return key not in RESERVED and "." not in key and not key.startswith("utm_")
