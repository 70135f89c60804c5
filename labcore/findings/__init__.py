"""Small rules that read a Run and name its faults. A false alarm misleads more than a miss, so they are strict."""

from collections.abc import Callable, Hashable
from itertools import product

from labcore.findings import (
    compacting,
    failures,
    handoffs,
    histories,
    inputs,
    lists,
    loops,
    memory,
    middleware,
    pauses,
    raw_output,
    reducers,
    replays,
    routing,
    writes,
)
from labcore.findings.build_errors import find_in_error
from labcore.findings.checks import Checks
from labcore.findings.placeholders import placeholder_left
from labcore.findings.script import Script
from labcore.findings.survey import Survey
from labcore.findings.wording import Explanation, explain
from labcore.trace.run import Finding, Run
from labcore.trace.threads import threads_of

__all__ = ["Checks", "Explanation", "explain", "find", "find_across", "find_in_error", "placeholder_left", "together"]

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
    histories.context_truncated,
    failures.missing_key,
    loops.runaway_loop,
    failures.no_parent_graph,
    failures.state_not_saved,
    reducers.history_replaced,
    reducers.reducer_skipped,
    reducers.reducer_failed,
    reducers.removal_ignored,
    reducers.left_in_subgraph,
    inputs.input_dropped,
    inputs.input_repeated,
    inputs.prompt_repeated,
    routing.node_unreachable,
    histories.stranded_tool_result,
    pauses.pause_swallowed,
    pauses.answer_ignored,
    raw_output.raw_output_returned,
    compacting.summary_lost_task,
    compacting.summariser_idle,
    compacting.summariser_every_turn,
    compacting.cleared_unread,
    middleware.hidden_tool_ran,
    middleware.limit_notice_passed_on,
    middleware.prefix_changes,
)
# Each takes a thread's earlier invocations, the present one, and whether that is the last.
THREAD_RULES = (
    pauses.resumed_wrongly,
    memory.subgraph_forgets,
    memory.stale_state,
    middleware.prefix_changes_in_thread,
)
# On one key, the first says all that the second would.
_EXPLAINS = {
    "history_replaced": "lost_write",
    "reducer_skipped": "lost_write",
    "missing_key": "input_dropped",
    "goto_ignored": "node_unreachable",
}
_REFUTABLE = {"reset_ignored": lists.reset_ignored, "duplicated_items": lists.duplicated_items}


def find(run: Run, checks: Checks | None = None) -> list[Finding]:
    """The run's faults in step order. One that repeats, as in a loop, is reported where it first shows."""
    survey, checks = Survey(run), checks or Checks()
    return _first_of_each(run, [finding for rule in RULES for finding in checks.attempt(rule, survey)])


def find_across(runs: list[Run], source: str = "", checks: Checks | None = None) -> None:
    """Completes the findings of one script's runs, given in order, after `find`.

    Pass the script's `source`: a side effect before `interrupt()` leaves no mark on a Run, and only the code shows it.
    The code can also clear a node of suspicion, and its finding is then removed.
    """
    script, checks = Script(source), checks or Checks()
    surveys = [Survey(run) for run in runs]
    replayed = iter(checks.attempt(replays.node_replayed, surveys, script))
    for survey, finding in checks.attempt(memory.thread_not_kept, surveys):
        survey.run.findings.append(finding)
    for thread in ([surveys[index] for index in group] for group in threads_of(runs)):
        for (at, survey), rule in product(list(enumerate(thread))[1:], THREAD_RULES):
            survey.run.findings += checks.attempt(rule, thread[:at], survey, survey is thread[-1])
    for survey in surveys:
        suspected = {finding.code for finding in survey.run.findings} & _REFUTABLE.keys()
        kept = [finding for finding in survey.run.findings if finding.code not in suspected]
        kept = [handoffs.with_its_cause(finding, script) for finding in kept if not _ran_after_all(finding, surveys)]
        kept += [finding for code in sorted(suspected) for finding in checks.attempt(_upheld, code, survey, script)]
        from_code = [*next(replayed, []), *checks.attempt(lists.overwritten_list, survey, script)]
        survey.run.findings = _first_of_each(survey.run, [*kept, *from_code])


def _upheld(code: str, survey: Survey, script: Script) -> list[Finding]:
    """From the rule again, since the code may clear one of a finding's nodes and not another."""
    return [finding for finding in _REFUTABLE[code](survey) if not lists.is_refuted(finding, script)]


def _ran_after_all(finding: Finding, surveys: list[Survey]) -> bool:
    return finding.code == "node_unreachable" and any(routing.has_run_any(each, finding.nodes) for each in surveys)


def _first_of_each(run: Run, findings: list[Finding]) -> list[Finding]:
    def identity(finding: Finding) -> Hashable:
        scope = () if finding.step is None else tuple(run.steps[finding.step].scope)
        return finding.code, scope, finding.key or finding.details.get("supervisor") or tuple(finding.nodes)

    explained = {(_EXPLAINS[each.code], each.key) for each in findings if each.code in _EXPLAINS}
    kept = [finding for finding in findings if (finding.code, finding.key) not in explained]
    return together(sorted(kept, key=lambda finding: finding.step or 0), identity)


def together(findings: list[Finding], identity: Callable[[Finding], Hashable]) -> list[Finding]:
    """The first of each identity, which also names the others' nodes, in `nodes` and in its detail `same_in`."""
    first: dict[Hashable, Finding] = {}
    for finding in findings:
        held = first.setdefault(identity(finding), finding)
        if more := [node for node in finding.nodes if node not in held.nodes]:
            details = held.details | {"same_in": [*held.details.get("same_in", ()), *more]}
            first[identity(finding)] = held.model_copy(update={"nodes": [*held.nodes, *more], "details": details})
    return list(first.values())
