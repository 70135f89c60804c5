"""Some of an experiment's settings, to be chosen so that its run keeps within limits."""

from collections.abc import Iterator
from typing import Any, Literal

from labcore.content import text
from labcore.experiments import experiment
from labcore.gates.parts.base import Part
from labcore.gates.variants import Variant
from labcore.gates.verdicts import NotGraded, Verdict, crashed, failed, passed
from labcore.runner.cache import cached_run
from labcore.runner.request import Request
from labcore.views.cost import Price
from labcore.views.outcomes import Outcome


class Levers(Part):
    """The answer gives each lever's value, spelt as in a link. It is judged on the checks fits, cost and coverage."""

    type: Literal["levers"]
    experiment: str
    settings: dict[str, Any]  # those that the learner cannot change
    dollars: float  # at most, with a cache, at the example prices
    coverage: int  # at least, in per cent

    def options(self, lever: str) -> tuple[str, ...]:
        return experiment(self.experiment).Settings.controls()[lever].choices or ("false", "true")

    def label(self, lever: str, language: str) -> str:
        return text(f"{self.experiment}.setting.{lever}.label", language)

    def judge(self, answer: Any, variant: Variant) -> Iterator[Verdict]:
        given = answer if isinstance(answer, dict) else {}
        if strangers := [str(name)[:60] for name in given if name not in self.start]:
            raise NotGraded(variant.say("problem.no_lever", name=strangers[0], allowed=", ".join(self.start)))
        settings, problems = experiment(self.experiment).Settings.parse(given | self.settings, variant.language)
        if problems:
            raise NotGraded(problems[0])
        run = cached_run(Request.on_builtin(self.experiment, settings, variant.language))
        if run.error:
            yield crashed("fits", run.error, run)
            return
        outcome = Outcome.of(run, self.id)
        yield passed("fits", run, (variant.say("levers.peak", peak=outcome.peak),))
        dollars, covered = outcome.usage.dollars_with_cache(Price()), round(100 * (outcome.coverage or 0))
        figures = {"spent": round(dollars, 2), "share": round(100 * outcome.usage.cached_share), "covered": covered}
        for check, is_met in (("cost", round(dollars, 2) <= self.dollars), ("coverage", covered >= self.coverage)):
            told = (variant.say(f"levers.{check}", **figures),)
            yield passed(check, run, told) if is_met else failed(check, f"off_{check}", run, None, **figures)
