"""The sentence for a supervisor and its workers: the two peaks, and then what stands out most."""

from functools import partial

from labcore.content import text
from labcore.scoring.activity import supervisor_of
from labcore.trace.run import Run
from labcore.views import timeline


def sentence(run: Run, language: str) -> str | None:
    say = partial(_say, language)
    findings = {finding.code for finding in run.findings}
    refused = next((call for call in run.calls if call.error and call.error.type == "ContextOverflowError"), None)
    if refused:
        return say("overflow", agent=refused.agent, tokens=refused.context_tokens, window=run.settings.get("window", 0))
    if run.error is not None:
        return say("orphan") if "orphan_tool_call" in findings else None
    peaks = run.peaks()
    lead = peaks.pop(supervisor_of(run) or "", 0)
    remarks = _remarks(run, findings, language)
    return " ".join([say("peaks", lead=lead, worker=max(peaks.values(), default=0)), *remarks[:2]])


def _say(language: str, key: str, **values: object) -> str:
    return text(f"supervisor.told.{key}", language, **values)


def _left_by_command(run: Run) -> bool:
    """Whether a worker ended with a parent command. The supervisor's handoffs are such commands too."""
    supervisor = supervisor_of(run)
    inside_workers = (step for step in run.steps if step.scope and step.scope[0] != supervisor)
    return any(task.status == "parent_command" for step in inside_workers for task in step.tasks)


def _remarks(run: Run, findings: set[str], language: str) -> list[str]:
    say, metrics = partial(_say, language), run.metrics
    leaked = run.evidence.get("leaked_documents", [])
    isolated = metrics.get("leaked_documents") == 0  # absent when there was nothing to measure
    together = max((len(step.nodes) for step in run.steps if not step.scope), default=0)
    coverage = round(100 * metrics.get("coverage", 1))
    seconds = timeline.total_seconds(timeline.measured(run) if run.timed else timeline.modelled(run))
    remarks = {
        "handoff_lost": "handoff_lost" in findings,
        "bypassed": "output_mode_bypassed" in findings,
        "leaked": leaked,
        "history": "history_forwarded" in findings,
        "gaps": coverage < 80,
        "uncited": metrics.get("uncited_claims"),
        "wrong": metrics.get("wrong_claims"),
        "duplicates": metrics.get("duplicate_reads"),
        "clashes": run.evidence.get("clashes"),
        "together": together > 1,
        "reply_alone": isolated and _left_by_command(run) and "output_mode_bypassed" not in findings,
    }
    values = {
        **metrics,
        "coverage": coverage,
        "documents": ", ".join(leaked[:3]) + ("…" if leaked[3:] else ""),
        "clashes": len(run.evidence.get("clashes", [])),
        "together": together,
        "seconds": round(seconds, 1),
        "timing": say("measured" if run.timed else "modelled"),
    }
    chosen = [name for name, applies in remarks.items() if applies]
    if isolated and not chosen:
        chosen = ["healthy" if "coverage" in metrics else "no_leak"]
    return [say(name, **values) for name in chosen]
