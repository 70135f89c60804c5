"""Finds documents in the supervisor's window by comparing content."""

import re
from collections import Counter
from functools import lru_cache

from labcore.archive.documents import Archive, per_archive
from labcore.scoring.activity import SUPERVISOR
from labcore.trace.run import Run
from labcore.words import sentences

LEAKED_SHARE = 1 / 3
_CITATION = re.compile(r" [\[(]doc-\d+[\])]")


@lru_cache(maxsize=512)
def passages(text: str) -> frozenset[str]:
    """The sentences and table rows of a text, without list marks and citations."""
    bare = _CITATION.sub("", text)
    rows = [line.strip() for line in bare.splitlines() if line.startswith("|")]
    return frozenset(passage for passage in [*sentences(bare), *rows] if len(passage) >= 20)


@per_archive
def _distinctive(archive: Archive) -> tuple[dict[str, str], Counter[str]]:
    """The one document that each distinctive passage belongs to, and how much such text each document has."""
    by_document = {doc_id: passages.__wrapped__(document.text) for doc_id, document in archive.documents.items()}
    uses = Counter(passage for found in by_document.values() for passage in found)
    owners = {passage: doc_id for doc_id, found in by_document.items() for passage in found if uses[passage] == 1}
    return owners, _sizes(set(owners), owners)


def _sizes(found: set[str], owners: dict[str, str]) -> Counter[str]:
    sizes: Counter[str] = Counter()
    for passage in found & owners.keys():
        sizes[owners[passage]] += len(passage)
    return sizes


def documents_in(texts: list[str], archive: Archive) -> list[str]:
    """The documents that have over a third of their distinctive text in these texts."""
    owners, totals = _distinctive(archive)
    seen = _sizes({passage for text in texts for passage in passages(text)}, owners)
    return sorted(doc_id for doc_id, size in seen.items() if size > totals[doc_id] * LEAKED_SHARE)


def leaked_documents(run: Run, archive: Archive) -> list[str]:
    refs = {ref for call in run.calls if call.agent == SUPERVISOR for ref in run.values.items(call.window)}
    return documents_in([run.values.message(ref).text for ref in refs], archive)
