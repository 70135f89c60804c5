"""Metrics from a Run and the answer key. Nothing else reads the key, and nothing here reads the settings."""

from collections.abc import Collection
from dataclasses import asdict

from labcore.archive.documents import Archive
from labcore.scoring.activity import executed_calls, readers_of, replies_of
from labcore.scoring.claims import claims_in, key_of, stated
from labcore.scoring.leaks import leaked_documents
from labcore.scoring.report import clashes, sections_of
from labcore.trace.run import Run

ARCHIVE_TOOLS = ("buscar", "leer", "escribir_seccion")


def score(run: Run, archive: Archive, targets: Collection[str]) -> None:
    """Fills `metrics` and `evidence`. A target is a subtopic's id, "chained", or the id of one fact."""
    calls = [call for call in executed_calls(run) if call.name in ARCHIVE_TOOLS]
    sections, readers = sections_of(calls), readers_of(calls, archive)
    claims = [claim for section in sections for claim in claims_in(section.text, archive)]
    uncited = [claim.text for claim in claims if not claim.doc_ids & readers.keys()]
    leaked = leaked_documents(run, archive)
    run.metrics = {
        "uncited_claims": len(uncited),
        "duplicate_reads": sum(len(agents) - 1 for agents in readers.values()),
        "leaked_documents": len(leaked),
        "tool_calls": len(calls),
        "total_tokens": total_tokens(run),
    }
    run.evidence = {
        "report": [asdict(section) for section in sections],
        "clashes": clashes(sections),
        "reads": readers,
        "titles": {doc_id: archive.documents[doc_id].title for doc_id in [*readers, *leaked]},
        "leaked_documents": leaked,
        "uncited_claims": uncited,
        "distillates": replies_of(run),
    }
    key = key_of(archive)
    facts = [fact for fact in key.facts if fact.subtopic in targets or fact.id in targets]
    if not facts:  # no key, or one that is silent on these subtopics: 0% would be untrue
        return
    found = {fact.id for fact in facts if stated(fact, claims)}
    wrong = [claim for claim in key.false_claims if stated(claim, claims)]
    truths = {fact.id: fact.text for fact in key.facts}
    run.metrics = {"coverage": round(len(found) / len(facts), 4), "wrong_claims": len(wrong), **run.metrics}
    run.evidence |= {
        "facts": [{"subtopic": f.subtopic, "text": f.text, "doc_id": f.doc_id, "found": f.id in found} for f in facts],
        "wrong_claims": [{"text": c.text, "doc_id": c.doc_id, "truth": truths.get(c.contradicts or "")} for c in wrong],
    }


def total_tokens(run: Run) -> int:
    """In and out, over every call that the model accepted."""
    return sum(call.context_tokens + call.output_tokens for call in run.calls if call.reply is not None)
