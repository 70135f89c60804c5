"""The sentence for a learner's own briefs: what was covered, and what went wrong."""

from labcore.archive.documents import builtin_archive
from labcore.briefs.effects import coverage_by_subtopic
from labcore.content import text
from labcore.narration import supervisor
from labcore.trace.run import Run


def sentence(run: Run, language: str) -> str | None:
    if run.error is not None or "coverage" not in run.metrics:
        return supervisor.sentence(run, language)
    names = {subtopic.id: subtopic.name for subtopic in builtin_archive(language).subtopics}
    gaps = [names.get(row.subtopic, row.subtopic) for row in coverage_by_subtopic(run) if row.is_gap]
    faulty = any(run.metrics[name] for name in ("duplicate_reads", "wrong_claims", "uncited_claims"))
    values = {
        **run.metrics,
        "coverage": round(100 * run.metrics["coverage"]),
        "lead": run.peaks().get("supervisor", 0),
        "subtopics": gaps,
    }
    parts = ["summary", *(["gaps"] if gaps else []), "faults" if faulty else "clean"]
    return " ".join(text(f"briefs.told.{part}", language, **values) for part in parts)
