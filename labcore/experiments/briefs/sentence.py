"""The sentence for a learner's own briefs: what was covered, and what went wrong."""

from labcore.archive.documents import builtin_archive
from labcore.briefs.effects import coverage_by_subtopic
from labcore.content import text
from labcore.experiments.supervisor import sentence as supervisor
from labcore.scoring.activity import supervisor_of
from labcore.trace.run import Run


def sentence(run: Run, language: str) -> str | None:
    if run.error is not None or "coverage" not in run.metrics:
        return supervisor.sentence(run, language)
    names = run.evidence.get("subtopics") or {s.id: s.name for s in builtin_archive(language).subtopics}
    gaps = [names.get(row.subtopic, row.subtopic) for row in coverage_by_subtopic(run) if row.is_gap]
    measured = [name for name in ("duplicate_reads", "wrong_claims", "uncited_claims") if name in run.metrics]
    values = {
        **run.metrics,
        "coverage": round(100 * run.metrics["coverage"]),
        "lead": run.peaks().get(supervisor_of(run) or "", 0),
        "subtopics": gaps,
    }
    clean = len(measured) == 3 and not any(run.metrics[name] for name in measured)
    parts = ["summary", *(["gaps"] if gaps else []), *(["clean"] if clean else measured)]
    return " ".join(text(f"briefs.told.{part}", language, **values) for part in parts)
