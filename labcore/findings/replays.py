"""Work that is done twice because a resumed node starts again from its first line."""

from collections.abc import Iterator

from labcore.findings.script import Script
from labcore.findings.survey import Survey, Visit, found
from labcore.trace.run import Finding


def node_replayed(surveys: list[Survey], script: Script) -> Iterator[list[Finding]]:
    """The findings of each run. Every resumed node runs again: it is a fault only if it acted before it paused."""
    paused: dict[tuple[str, ...], tuple[Survey, Visit]] = {}
    for survey in surveys:
        findings = []
        for visit in survey.visits if _resumes(survey) else ():
            if earlier := paused.pop((*visit.step.scope, visit.node), None):
                findings += _repeated_work(*earlier, visit, script)
        for visit in survey.visits:
            passed_up = any(inner.task.status == "interrupted" for inner in survey.inside(visit))
            if visit.task.status == "interrupted" and not passed_up:
                paused[*visit.step.scope, visit.node] = survey, visit
        yield findings


def _resumes(survey: Survey) -> bool:
    return any(survey.values.class_name(top.input) == "Command" for top in survey.run.invocations[:1])


def _repeated_work(survey: Survey, first: Visit, again: Visit, script: Script) -> list[Finding]:
    tool = survey.values.fields(survey.values.fields(first.task.input).get("tool_call")).get("name")
    name = first.node if tool is None else str(survey.values.plain(tool))
    if effect := script.effect_before_interrupt(name):
        return [found("node_replayed", again.index, [again.node], maybe=True, line=effect.line, effect=effect.code)]
    if any((call.step, call.task) == (first.index, first.position) for call in survey.run.calls):
        return [found("node_replayed", again.index, [again.node], maybe=True, variant="model")]
    return []
