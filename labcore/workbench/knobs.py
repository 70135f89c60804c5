"""Describes controls for knobs.js, which binds each to a parameter of the address.

An experiment's words are `<experiment>.setting.<name>.label` and `.help`, and if given `.placeholder` and
`.values.<value>`.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from labcore.content import has, text
from labcore.settings import Control, LabSettings, Layout, More, Switches, spell

Knob = dict[str, Any]


def choice(name: str, label: str, options: Mapping[str, str], default: str, **more: Any) -> Knob:
    """Buttons side by side or, with `kind="select"`, a list that drops down."""
    return {"kind": "choice", "name": name, "label": label, "options": [*options.items()], "default": default} | more


def knob(control: Control, label: str, default: Any, language: str, **more: Any) -> Knob:
    described: Knob = {"name": control.name, "label": label, "default": spell(default)}
    if control.choices:
        described |= {"kind": "choice", "options": [(value, value) for value in control.choices]}
    elif control.kind is bool:
        described |= {"kind": "switch"}
    elif control.kind is str:
        described |= {"kind": "text", "high": control.high}
    else:
        step = 0.1 if control.kind is float else 1000 if control.high > 10_000 else 1
        described |= {"kind": "number", "low": control.low, "high": control.high, "step": step}
        described |= {"whole": control.kind is int, "allowed": control.allowed(language)}
    return described | more


@lru_cache(maxsize=256)
def experiment_knobs(
    experiment: str, base: LabSettings, language: str, layout: Layout | None, only: tuple[str, ...] | None
) -> list[Knob]:
    """Every setting is described, so that the browser knows a readable one. Those that do not show are `hidden`."""
    controls = base.controls()

    def say(name: str, part: str, otherwise: str = "") -> str:
        key = f"{experiment}.setting.{name}.{part}"
        return text(key, language) if has(key) or part == "label" else otherwise

    def one(name: str) -> Knob:
        words = {"help": say(name, "help"), "placeholder": say(name, "placeholder")}
        described = knob(controls[name], say(name, "label"), getattr(base, name), language, **words)
        if controls[name].choices:
            described["options"] = [(value, say(name, f"values.{value}", value)) for value in controls[name].choices]
        return described

    unplaced, knobs = dict.fromkeys(controls), list[Knob]()
    for entry in layout or controls:
        names = [name for name in ((entry,) if isinstance(entry, str) else entry.names) if only is None or name in only]
        members = [unplaced.pop(name) or one(name) for name in names]
        if isinstance(entry, Switches) and members:
            knobs.append({"kind": "pills", "label": say(entry.group, "label"), "knobs": members})
        elif isinstance(entry, More) and only is None:  # a link that names a control wants it in sight
            knobs.append({"kind": "more", "label": text("controls.more", language), "knobs": members})
        else:
            knobs += members
    return knobs + [one(name) | {"hidden": True} for name in unplaced]


def idle_reasons(settings: LabSettings, language: str) -> dict[str, str]:
    return {name: text(key, language) for name, key in settings.idle().items()}
