"""Matches the report's claims with the answer key, by figures and words, so that a paraphrase counts."""

import json
import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from labcore.archive.documents import Archive, per_archive
from labcore.words import claim_terms, restates, sentences

CITATION = re.compile(r"\bdoc-\d+\b", re.IGNORECASE)
_TRAILING_CITATION = re.compile(r"([.!?][\"”»]?)\s*([\[(][^\])]*doc-\d+[^\])]*[\])])")


@dataclass(frozen=True)
class Claim:
    text: str
    terms: frozenset[str]
    doc_ids: frozenset[str]


@dataclass(frozen=True)
class KeyEntry:
    id: str
    subtopic: str
    doc_id: str
    text: str
    terms: frozenset[str]
    contradicts: str | None


@dataclass(frozen=True)
class AnswerKey:
    facts: list[KeyEntry]
    false_claims: list[KeyEntry]


@per_archive
def key_of(archive: Archive) -> AnswerKey:
    if isinstance(archive.answer_key, Path):
        return load_key(archive.answer_key, archive.language)
    key = AnswerKey([], [])
    for a in archive.answer_key or ():
        entry = KeyEntry(a.id, a.subtopic, a.doc_id, a.text, claim_terms(a.text, archive.language), a.contradicts)
        (key.false_claims if a.false else key.facts).append(entry)
    return key


@lru_cache(maxsize=16)
def load_key(path: Path, language: str) -> AnswerKey:
    stored = json.loads(path.read_text(encoding="utf-8"))

    def entries(name: str) -> list[KeyEntry]:
        texts = [(entry, entry["text"][language]) for entry in stored.get(name, [])]
        return [
            KeyEntry(e["id"], e["subtopic"], e["doc_id"], text, claim_terms(text, language), e.get("contradicts"))
            for e, text in texts
        ]

    return AnswerKey(entries("facts") + entries("chained"), entries("false_claims"))


def claims_in(text: str, archive: Archive) -> list[Claim]:
    """A list item or table row is one claim. In prose, so is each sentence that gives a figure or a source."""
    found = []
    for line in map(str.strip, text.splitlines()):
        if re.match(r"[-*•] |\d+[.)] ", line):
            found.append(line.split(" ", 1)[1])
        else:
            parts = [line] if line.startswith("|") else sentences(_TRAILING_CITATION.sub(r" \2\1", line))
            found += [part for part in parts if re.search(r"\d", part)]
    return [
        Claim(claim, claim_terms(CITATION.sub("", claim), archive.language), frozenset(CITATION.findall(claim.lower())))
        for claim in found
    ]


def stated(entry: KeyEntry, claims: list[Claim]) -> bool:
    return any(restates(claim.terms, entry.terms) for claim in claims)
