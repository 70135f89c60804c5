"""What a site is made of: which runs are recorded, and what is kept of each run and each step."""

from dataclasses import dataclass
from typing import Any

from labcore.content import has, text
from labcore.course import PathStep, settle, steps
from labcore.course.mixes import Grid, grid, mixes
from labcore.experiments import experiment
from labcore.runner.cache import cached_run
from labcore.runner.request import Request
from labcore.settings import LabSettings, spell
from labcore.ui.features.path.prose import explanation_html, verdict_html
from labcore.ui.features.path.teaching import exhibit_data
from labcore.ui.widgets.markup import Tile, inline_html, tiles_html
from labcore.ui.widgets.results import report_html
from labcore.views.narration.metrics import metric_lines
from labcore.workbench.knobs import Knob, experiment_knobs
from labcore.workbench.served import Made, pack


@dataclass(frozen=True)
class Bench:
    """An experiment's page or a step's. Every mix of its knobs is recorded, so none leads nowhere."""

    experiment: str
    base: LabSettings
    values: Grid

    @classmethod
    def of_experiment(cls, name: str) -> "Bench":
        base, recorded = experiment(name).Settings(), experiment(name).recorded
        usual = grid(base, recorded and [setting for setting, values in recorded.items() if not values])
        return cls(name, base, usual | {setting: values for setting, values in (recorded or {}).items() if values})

    @classmethod
    def of_step(cls, step: PathStep) -> "Bench":
        base = experiment(step.experiment).Settings(**step.settings)
        return cls(step.experiment, base, grid(base, step.controls))

    def runs(self) -> dict[str, LabSettings]:
        """By the key that site.js makes of the knobs."""
        names = sorted(self.values)
        return {" ".join(spell(getattr(each, name)) for name in names): each for each in mixes(self.base, self.values)}

    def knobs(self, language: str) -> list[Knob]:
        def offered(knob: Knob) -> Knob:
            if knob["kind"] not in ("number", "text"):
                return knob | {"hidden": False}
            keys = {spell(value): f"course.site.value.{value}" for value in self.values[knob["name"]]}
            options = [(value, text(key, language) if has(key) else value) for value, key in keys.items()]
            return knob | {"kind": "choice", "options": options, "hidden": False}

        layout = experiment(self.experiment).knobs
        described = experiment_knobs(self.experiment, self.base, language, layout, tuple(self.values))
        return [offered(knob) for knob in described if "knobs" in knob or knob["name"] in self.values]


def record_run(name: str, settings: LabSettings, language: str) -> Made:
    run = cached_run(request := Request.on_builtin(name, settings, language))
    if "report" not in run.evidence:
        return pack(request, run, results="")
    figures = tiles_html(Tile(*line) for line in metric_lines(run, language))
    return pack(request, run, results=figures + report_html(run, language))


def record_step(name: str, language: str) -> dict[str, Any]:
    settled = settle(step := steps()[name], language)
    return {
        "id": name,
        "lesson": step.lesson,
        "title": text(f"path.{name}.title", language),
        "explanation": explanation_html(step, language),
        "exhibit": exhibit_data(step, settled.run, language),
        "question": inline_html(text(f"path.{name}.question", language)),
        "options": [(option, inline_html(text(f"path.{name}.options.{option}", language))) for option in step.options],
        "right": settled.option,
        "verdicts": {option: verdict_html(step, settled, option, language) for option in ("", *step.options)},
    }
