"""Metrics from a Run and the answer key. Nothing else reads the key, and nothing here reads the settings.

A metric that had nothing to measure is left out, because its 0 would read as good news.
"""

from collections.abc import Collection

from labcore.archive.documents import Archive
from labcore.scoring.activity import executed_calls, readers_of, replies_of
from labcore.scoring.claims import Claim, claims_in, key_of, stated
from labcore.scoring.leaks import leaked_documents
from labcore.scoring.report import clashes, sections_of
from labcore.scoring.scope import assigned_facts, assigned_subtopics, left_out
from labcore.trace.evidence import Fact, WrongClaim
from labcore.trace.run import Run

ARCHIVE_TOOLS = ("buscar", "leer", "escribir_seccion")


def score(run: Run, archive: Archive, targets: Collection[str]) -> None:
    """Fills `metrics` and `evidence`. A target is a subtopic's id, "chained", or the id of one fact."""
    calls = [call for call in executed_calls(run) if call.name in ARCHIVE_TOOLS]
    sections, readers = sections_of(calls), readers_of(calls, archive)
    claims = [claim for section in sections for claim in claims_in(section.text, archive)]
    leaked = leaked_documents(run, archive) if readers else None
    run.metrics = {}
    run.evidence = {
        "report": [{"title": each.title, "text": each.text, "author": each.author} for each in sections],
        "clashes": clashes(sections),
        "reads": readers,
        "titles": {doc_id: archive.documents[doc_id].title for doc_id in [*readers, *(leaked or ())]},
        "distillates": replies_of(run),
    }
    # A run that ended with no report delivered none of the facts. One that was stopped had no chance to.
    if sections or run.status in ("done", "failed"):
        _coverage(run, archive, targets, claims)
    if claims:
        _wrong_claims(run, archive, targets, claims)
        uncited = [claim.text for claim in claims if not claim.doc_ids & readers.keys()]
        run.metrics["uncited_claims"], run.evidence["uncited_claims"] = len(uncited), uncited
    if readers:
        run.metrics["duplicate_reads"] = sum(len(agents) - 1 for agents in readers.values())
    if leaked is not None:
        run.metrics["leaked_documents"], run.evidence["leaked_documents"] = len(leaked), leaked
    run.metrics |= {"tool_calls": len(calls), "total_tokens": total_tokens(run)}
    if archive.own:  # the built-in names can be looked up, in the reader's language
        assigned = assigned_subtopics(archive, targets)
        run.evidence["subtopics"] = {s.id: s.name for s in archive.subtopics if s.id in assigned}
    if omitted := left_out(archive, targets):
        run.evidence["left_out"] = omitted


def _coverage(run: Run, archive: Archive, targets: Collection[str], claims: list[Claim]) -> None:
    facts: list[Fact] = [
        {"subtopic": fact.subtopic, "text": fact.text, "doc_id": fact.doc_id, "found": stated(fact, claims)}
        for fact in assigned_facts(archive, targets)
    ]
    if facts:
        run.metrics["coverage"] = round(sum(fact["found"] for fact in facts) / len(facts), 4)
        run.evidence["facts"] = facts


def _wrong_claims(run: Run, archive: Archive, targets: Collection[str], claims: list[Claim]) -> None:
    key, subtopics = key_of(archive), assigned_subtopics(archive, targets)
    truths = {fact.id: fact.text for fact in key.facts}
    asserted = [claim for claim in claims if claim.is_asserted]
    wrong: list[WrongClaim] = [
        {"text": claim.text, "doc_id": claim.doc_id, "truth": truths.get(claim.contradicts or "")}
        for claim in key.false_claims
        if stated(claim, asserted)
    ]
    if wrong or any(claim.subtopic in subtopics for claim in key.false_claims):
        run.metrics["wrong_claims"], run.evidence["wrong_claims"] = len(wrong), wrong


def total_tokens(run: Run) -> int:
    """In and out, over every call that the model accepted."""
    return sum(call.context_tokens + call.output_tokens for call in run.calls if call.reply is not None)
