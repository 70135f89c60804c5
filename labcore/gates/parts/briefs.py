"""One or more briefs, given to a real team of workers."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Literal

from labcore.briefs.effects import coverage_by_subtopic
from labcore.briefs.faults import Rule as WordingRule
from labcore.briefs.faults import doubts, faults
from labcore.briefs.reader import read_brief
from labcore.briefs.split import forecast
from labcore.experiments.briefs import MAX_BRIEF, team_of
from labcore.gates.parts.base import Part
from labcore.gates.variants import Variant
from labcore.gates.verdicts import NotGraded, Verdict, crashed, failed, passed, quote
from labcore.runner.cache import cached_run
from labcore.runner.request import Request
from labcore.scoring import score
from labcore.scoring.activity import executed_calls
from labcore.trace.run import Run

Rule = WordingRule | Literal["coverage", "no_overlap"]


class Briefs(Part):
    """The answer maps a worker's letter to its brief. The learner writes those that `start` has."""

    type: Literal["briefs"]
    team: dict[str, str]  # each worker's letter, from `a` on, and the subtopic that it should cover
    rules: dict[Rule, str]  # the check that each counts for
    start: dict[str, str]

    def judge(self, answer: Any, variant: Variant) -> Iterator[Verdict]:
        written = answer if isinstance(answer, dict) else {}
        # A leading @ would name one of the lab's ready-made briefs.
        briefs = {letter: str(written.get(letter) or "").lstrip("@") for letter in self.start}
        if (size := max(map(len, briefs.values()))) > MAX_BRIEF:
            raise NotGraded(variant.say("problem.long_brief", size=size, limit=MAX_BRIEF))
        verdicts = list(self._verdicts(briefs, self.run(briefs, variant), variant))
        unsure = [doubt for brief in briefs.values() for doubt in doubts(brief, variant.archive, variant.language)]
        first = next((at for at, verdict in enumerate(verdicts) if verdict.reason), None)
        if unsure and first is not None:
            if variant.gate.one_try:
                raise NotGraded(variant.say("problem.unclear", doubts=" ".join(unsure)))
            verdicts[first] = replace(verdicts[first], notes=(*verdicts[first].notes, *unsure))
        yield from verdicts

    def run(self, briefs: dict[str, str], variant: Variant) -> Run:
        team = [briefs.get(letter, f"@{own}") for letter, own in self.team.items()]
        subtopics = [subtopic.id for subtopic in variant.archive.subtopics]
        reach = max(map(subtopics.index, self.team.values())) + 1
        run = cached_run(Request.on_builtin("briefs", team_of(team, reach), variant.language)).model_copy()
        score(run, variant.archive, list(self.team.values()))
        return run

    def _verdicts(self, briefs: dict[str, str], run: Run, variant: Variant) -> Iterator[Verdict]:
        for rule, check in self.rules.items():
            if rule != "coverage" and rule != "no_overlap":
                for letter, brief in briefs.items():
                    yield from self._wording(check, rule, letter, brief, run, variant) or [passed(check, run)]
            elif run.error:
                yield crashed(check, run.error, run)
            elif rule == "coverage":
                yield from self._gaps(check, briefs, run, variant)
                yield passed(check, run, notes=tuple(self._account(briefs, run, variant)))
            else:
                yield _overlap(check, run) or passed(check, run)

    def _wording(
        self, check: str, rule: WordingRule, letter: str, brief: str, run: Run, variant: Variant
    ) -> list[Verdict]:
        steps = _steps_of(run, f"worker_{letter}")
        # A missing format shows in the reply. The rest show from the moment that the worker is handed its brief.
        step = steps[-1 if rule == "format" else 0] if steps else None
        whose = variant.say("brief.whose", letter=letter.upper()) if len(self.start) > 1 else ""
        return [
            failed(check, fault.reason, run, step, why=f"{whose}{fault.why}")
            for fault in faults(rule, brief, variant.archive, variant.language)
            if fault.reason != "writes" or "no_writing" not in self.rules
        ]

    def _gaps(self, check: str, briefs: dict[str, str], run: Run, variant: Variant) -> Iterator[Verdict]:
        """A subtopic is covered when its worker brings something back. How much is the writer's choice."""
        writing = _steps_of(run, "supervisor")[-2]
        plans = {letter: forecast(brief, variant.archive) for letter, brief in briefs.items()}
        for subtopic in (s for s in variant.archive.subtopics if s.id in map(self.team.get, briefs)):
            owners = [letter for letter, plan in plans.items() if subtopic.id in plan.subtopics]
            readers = [letter for letter in owners if subtopic.id in _subtopics_read(run, letter, variant)]
            if not any(_claims_of(run, letter) for letter in readers):
                reason = "too_short" if readers else "unread" if owners else "gap"
                yield failed(check, reason, run, writing, name=subtopic.name)

    def _account(self, briefs: dict[str, str], run: Run, variant: Variant) -> Iterator[str]:
        """What each worker understood and did, and what that cost the report."""
        names = {subtopic.id: subtopic.name for subtopic in variant.archive.subtopics}
        for letter, brief in briefs.items():
            calls = [call for call in executed_calls(run) if call.agent == f"worker_{letter}"]
            queries = [f"`{quote(call.args['consulta'])}`" for call in calls if call.name == "buscar"]
            read = [names[subtopic] for subtopic in _subtopics_read(run, letter, variant)]
            objective = read_brief(brief).objective
            yield " ".join(
                [
                    variant.say(
                        f"brief.{'understood' if objective else 'aimless'}",
                        letter=letter.upper(),
                        objective=quote(objective),
                    ),
                    *([variant.say("brief.searched", queries=queries)] if queries else []),
                    variant.say(
                        f"brief.{'read' if read else 'read_nothing'}", count=len(calls) - len(queries), names=read
                    ),
                ]
            )
        for row in coverage_by_subtopic(run):
            if row.subtopic in map(self.team.get, briefs):
                cost = "cost" if 0 < row.found < 0.75 * row.total else "facts"
                yield variant.say(f"brief.{cost}", name=names[row.subtopic], found=row.found, total=row.total)
        if wrong := run.metrics.get("wrong_claims"):
            yield variant.say("brief.wrong", count=wrong)


def _steps_of(run: Run, agent: str) -> list[int]:
    return [call.step for call in run.calls if call.agent == agent and call.step is not None]


def _subtopics_read(run: Run, letter: str, variant: Variant) -> list[str]:
    read = (doc_id for doc_id, readers in run.evidence["reads"].items() if f"worker_{letter}" in readers)
    return list(dict.fromkeys(variant.archive.documents[doc_id].subtopic for doc_id in read))


def _claims_of(run: Run, letter: str) -> bool:
    own = (section for section in run.evidence["report"] if section["title"].startswith(f"{letter.upper()}:"))
    return any(section["text"].startswith("- ") for section in own)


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
