"""Small rules that read a Run and name its faults. A false alarm misleads more than a miss, so they are strict."""

from labcore.findings import failures, handoffs, histories, lists, replays, routing, writes
from labcore.findings.build_errors import find_in_error
from labcore.findings.script import Script
from labcore.findings.survey import Survey
from labcore.findings.wording import Explanation, explain
from labcore.trace.run import Finding, Run

__all__ = ["Explanation", "explain", "find", "find_across", "find_in_error"]

RULES = (
    writes.write_conflict,
    writes.key_dropped,
    writes.state_mutated,
    writes.set_in_router,
    lists.lost_parallel_write,
    lists.overwritten_list,
    lists.duplicated_items,
    lists.reset_ignored,
    lists.thread_carried_over,
    routing.join_ran_twice,
    routing.join_never_fired,
    routing.goto_and_edge,
    routing.goto_ignored,
    handoffs.handoff_lost,
    handoffs.output_mode_bypassed,
    handoffs.history_forwarded,
    histories.orphan_tool_call,
    histories.context_overflow,
    failures.missing_key,
    failures.runaway_loop,
    failures.no_parent_graph,
)


def find(run: Run) -> list[Finding]:
    """The run's faults in step order. One that repeats, as in a loop, is reported where it first shows."""
    survey = Survey(run)
    return _first_of_each(run, [finding for rule in RULES for finding in rule(survey)])


def find_across(runs: list[Run], source: str = "") -> None:
    """Completes the findings of one script's runs, given in order, after `find`.

    Pass the script's `source`: a side effect before `interrupt()` leaves no mark on a Run, and only the code shows it.
    The code can also clear a node of suspicion, and its finding is then removed.
    """
    script = Script(source)
    surveys = [Survey(run) for run in runs]
    for survey, replayed in zip(surveys, replays.node_replayed(surveys, script), strict=True):
        kept = [finding for finding in survey.run.findings if not lists.is_refuted(finding, script)]
        survey.run.findings = _first_of_each(survey.run, [*kept, *replayed, *lists.overwritten_list(survey, script)])


def _first_of_each(run: Run, findings: list[Finding]) -> list[Finding]:
    first: dict[tuple[object, ...], Finding] = {}
    for finding in sorted(findings, key=lambda finding: finding.step or 0):
        scope = () if finding.step is None else tuple(run.steps[finding.step].scope)
        first.setdefault((finding.code, scope, finding.key or tuple(finding.nodes)), finding)
    return list(first.values())
