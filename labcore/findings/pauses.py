"""Pauses that never reach the caller, and answers that never reach the pause."""

from collections.abc import Iterator

from labcore.findings.survey import Survey, Visit, found
from labcore.trace.run import Finding
from labcore.trace.threads import brings_input


def pause_swallowed(survey: Survey) -> Iterator[Finding]:
    for visit in survey.visits:
        if visit.task.status in ("done", "failed") and _was_asked(survey, visit):
            yield found("pause_swallowed", visit.index, [visit.node])


def _was_asked(survey: Survey, visit: Visit) -> bool:
    """By its own call of `interrupt()`, or by a subgraph's."""
    inner = (each for each in survey.inside(visit) if survey.caller(each.step) is visit)
    raised = (each for each in inner if not survey.run.invocations[each.step.invocation].paused)  # or it returned
    return visit.task.asked or any(each.task.status == "interrupted" for each in raised)


def answer_ignored(survey: Survey) -> Iterator[Finding]:
    """Those that one invocation shows by itself."""
    run = survey.run
    top = run.invocations[0] if run.invocations else None
    if top is None or top.thread is None or not top.thread.kept or run.error or not _command_part(survey, "resume"):
        return
    answers = {task.answer for step in run.steps for task in step.tasks}
    if not top.thread.continued:
        yield found("resume_ignored", 0 if run.steps else None, [], variant="other_thread", thread=top.thread.id)
    elif top.thread.rewound and "old" in answers and "new" not in answers:
        visit = next(visit for visit in survey.visits if visit.task.answer == "old")
        yield found("resume_ignored", visit.index, [visit.node], variant="old_answer")


def resumed_wrongly(earlier: list[Survey], survey: Survey, is_last: bool) -> Iterator[Finding]:
    run, before = survey.run, earlier[-1].run
    top, step = run.invocations[0], 0 if run.steps else None
    if top.thread is None or top.thread.rewound or run.error:
        return
    if before.status == "interrupted" and top.paused and _place_of_pause(earlier[-1]) == _place_of_pause(survey):
        nodes = _place_of_pause(survey)
        if brings_input(run, top):
            yield found("resume_ignored", step, nodes, maybe=True, variant="restarted")
        elif is_last and top.thread.questions and survey.values.plain(top.input) is None:
            yield found("resume_ignored", step, nodes, variant="no_answer")
    elif before.status == "done" and not run.steps and not top.paused:
        # A real model might have asked for the tool that pauses, where the simulated one did not.
        if _command_part(survey, "resume") and all(each.run.model != "simulated" for each in earlier):
            yield found("resume_ignored", None, [], maybe=True, variant="finished")
        elif _command_part(survey, "update") and not _command_part(survey, "resume"):
            yield found("resume_ignored", None, [], maybe=True, variant="update_only")


def _command_part(survey: Survey, name: str) -> bool:
    given = survey.run.invocations[0].input
    is_command = survey.values.class_name(given) == "Command"
    return is_command and survey.values.plain(survey.values.fields(given).get(name)) is not None


def _place_of_pause(survey: Survey) -> list[str]:
    """The nodes that asked or, at a breakpoint, those that were to run next."""
    last = survey.by_step[survey.steps_of[0][-1]] if survey.steps_of[0] else []
    asking = [visit.node for visit in last if visit.task.status == "interrupted"]
    return sorted(set(asking or (node for visit in last for node in visit.task.next)))
