"""Finds documents in the supervisor's window by comparing content."""

import re
from collections import Counter
from functools import lru_cache
from itertools import pairwise

from labcore.archive.documents import Archive, Document, per_archive
from labcore.scoring.activity import supervisor_of
from labcore.trace.run import Run
from labcore.words import sentences

LEAKED_SHARE = 1 / 3
FEW_SENTENCES = 600  # characters. So much is a quotation, even when it is most of a short document
_CITATION = re.compile(r" [\[(]doc-\d+[\])]")
_HELD = re.compile(r'^\| ([^|\n]+[.!?]) \||^(?:\s*\{"\w+": )?"([^"\n]+[.!?])"(?=[,}]|$)', re.MULTILINE)


@lru_cache(maxsize=512)
def passages(text: str) -> frozenset[str]:
    """A text's sentences and table rows, without list marks and citations, and the sentences in its cells or JSON."""
    bare = _CITATION.sub("", text)
    rows = [line.strip() for line in bare.splitlines() if line.startswith("|")]
    held = (cell or field for cell, field in _HELD.findall(bare))
    return frozenset(passage for passage in [*sentences(bare), *rows, *held] if len(passage) >= 20)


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


@per_archive
def _by_first_line(archive: Archive) -> dict[str, list[Document]]:
    found: dict[str, list[Document]] = {}
    for document in archive.documents.values():
        found.setdefault(document.text.partition("\n")[0], []).append(document)
    return found


def documents_in(texts: list[str], archive: Archive) -> list[str]:
    """The documents that are in these texts as `leer` returns them, or of which they quote over a third at length."""
    owners, totals = _distinctive(archive)
    seen = _sizes({passage for text in texts for passage in passages(text)}, owners)
    quoted = {doc_id for doc_id, size in seen.items() if size > max(totals[doc_id] * LEAKED_SHARE, FEW_SENTENCES)}
    starts = _by_first_line(archive)
    whole = {
        document.id
        for text in texts
        for line in starts.keys() & text.split("\n")
        for document in starts[line]
        if f"{document.text}\n" in f"{text}\n"
    }
    return sorted(quoted | whole)


def leaked_documents(run: Run, archive: Archive) -> list[str] | None:
    """None when there is no supervisor, or it never had a turn after a worker's, in which to be sent anything."""
    supervisor = supervisor_of(run)
    if not any(earlier.agent != later.agent == supervisor for earlier, later in pairwise(run.calls)):
        return None
    refs = {ref for call in run.calls if call.agent == supervisor for ref in run.values.items(call.window)}
    return documents_in([run.values.message(ref).text for ref in refs], archive)
