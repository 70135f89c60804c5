"""One or more briefs, given to a real team of workers."""

from collections.abc import Iterator
from typing import Any, Literal

from labcore.briefs.effects import coverage_by_subtopic
from labcore.briefs.reader import read_brief
from labcore.briefs.reading import ELEMENTS
from labcore.content import text
from labcore.experiments.briefs import MAX_BRIEF, team_of
from labcore.gates.parts.base import Part
from labcore.gates.variants import Variant
from labcore.gates.verdicts import NotGraded, Verdict, crashed, failed, passed
from labcore.runner.cache import cached_run
from labcore.runner.request import Request
from labcore.scoring import score
from labcore.trace.run import Run

Rule = Literal["objective", "format", "sources", "limits", "no_writing", "coverage", "no_overlap"]


class Briefs(Part):
    """The answer maps a worker's letter to its brief. The learner writes those that `start` has."""

    type: Literal["briefs"]
    team: dict[str, str]  # each worker's letter, from `a` on, and the subtopic that it should cover
    rules: dict[Rule, str]  # the check that each counts for
    start: dict[str, str]

    def judge(self, answer: Any, variant: Variant) -> Iterator[Verdict]:
        written = answer if isinstance(answer, dict) else {}
        briefs = {letter: str(written.get(letter) or "") for letter in self.start}
        if (size := max(map(len, briefs.values()))) > MAX_BRIEF:
            raise NotGraded(variant.say("problem.long_brief", size=size, limit=MAX_BRIEF))
        run = self.run(briefs, variant)
        for rule, check in self.rules.items():
            if run.error and rule in ("coverage", "no_overlap"):
                yield crashed(check, run.error, run)
            elif rule == "coverage":
                yield from _gaps(check, run, variant) or [passed(check, run)]
            elif rule == "no_overlap":
                yield _overlap(check, run) or passed(check, run)
            else:
                yield from (_wording(check, rule, letter, brief, run, variant) for letter, brief in briefs.items())

    def run(self, briefs: dict[str, str], variant: Variant) -> Run:
        # A leading @ would name one of the lab's ready-made briefs.
        team = [briefs[letter].lstrip("@") if letter in briefs else f"@{own}" for letter, own in self.team.items()]
        subtopics = [subtopic.id for subtopic in variant.archive.subtopics]
        reach = max(map(subtopics.index, self.team.values())) + 1
        run = cached_run(Request("briefs", team_of(team, reach), variant.language)).model_copy()
        score(run, variant.archive, list(self.team.values()))
        return run


def _wording(check: str, rule: Rule, letter: str, brief: str, run: Run, variant: Variant) -> Verdict:
    reading, steps = read_brief(brief), _steps_of(run, f"worker_{letter}")
    # A missing format shows in the reply. The rest show from the moment that the worker is handed its brief.
    step = steps[-1 if rule == "format" else 0] if steps else None
    if rule == "no_writing":
        return passed(check, run) if reading.writing == "forbidden" else failed(check, "may_write", run, step)
    element = reading.elements[next(name for name in ELEMENTS if name == rule)]
    if element.found:
        return passed(check, run)
    reason = "hollow" if element.reason.endswith("hollow") else "lacking"
    return failed(check, reason, run, step, why=text(element.reason, variant.language))


def _steps_of(run: Run, agent: str) -> list[int]:
    return [call.step for call in run.calls if call.agent == agent and call.step is not None]


def _gaps(check: str, run: Run, variant: Variant) -> list[Verdict]:
    names = {subtopic.id: subtopic.name for subtopic in variant.archive.subtopics}
    writing = _steps_of(run, "supervisor")[-2]
    return [
        failed(check, "gap", run, writing, name=names[coverage.subtopic], found=coverage.found, total=coverage.total)
        for coverage in coverage_by_subtopic(run)
        if coverage.is_gap
    ]


def _overlap(check: str, run: Run) -> Verdict | None:
    repeated = {doc_id: readers for doc_id, readers in run.evidence["reads"].items() if len(readers) > 1}
    if not repeated:
        return None
    doc_id, readers = next(iter(repeated.items()))
    asking = [
        call.step
        for call in run.calls
        if call.reply is not None
        and any(asked["args"].get("doc_id") == doc_id for asked in run.values.message(call.reply).tool_calls)
    ]
    workers = [f"`{reader}`" for reader in readers]
    return failed(check, "overlap", run, asking[-1], count=len(repeated), doc_id=doc_id, readers=workers)
