"""Matches the report's claims with the answer key, by figures and words, so that a paraphrase counts."""

import json
import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from labcore.archive.documents import Archive, per_archive
from labcore.briefs.amounts import numbers
from labcore.briefs.notation import number_words
from labcore.words import claim_terms, restates, sentences, words

CITATION = re.compile(r"\bdoc-\d+\b", re.IGNORECASE)
_CALLED_HEARSAY = re.compile(r"\b(hearsay|rumou?r|de oídas)\W{0,2}[:)\]|]", re.IGNORECASE)
_TRAILING_CITATION = re.compile(r"([.!?][\"”»]?)\s*([\[(][^\])]*doc-\d+[^\])]*[\])])")


@dataclass(frozen=True)
class Claim:
    text: str
    terms: frozenset[str]
    doc_ids: frozenset[str]

    @property
    def is_asserted(self) -> bool:
        """One that is labelled as hearsay is not reported as a fact."""
        return not _CALLED_HEARSAY.search(self.text)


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
        entry = KeyEntry(a.id, a.subtopic, a.doc_id, a.text, _fact_terms(a.text, archive.language), a.contradicts)
        (key.false_claims if a.false else key.facts).append(entry)
    return key


@lru_cache(maxsize=16)
def load_key(path: Path, language: str) -> AnswerKey:
    stored = json.loads(path.read_text(encoding="utf-8"))

    def entries(name: str) -> list[KeyEntry]:
        # A long fact is matched by its gist, since a report need not repeat its asides.
        matched = [(e, _fact_terms(e.get("gist", e["text"])[language], language)) for e in stored.get(name, [])]
        return [
            KeyEntry(e["id"], e["subtopic"], e["doc_id"], e["text"][language], terms, e.get("contradicts"))
            for e, terms in matched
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
        Claim(claim, claim_terms(bare, archive.language) | _spelled(bare), frozenset(CITATION.findall(claim.lower())))
        for claim, bare in zip(found, (CITATION.sub("", claim) for claim in found), strict=True)
    ]


def _spelled(text: str) -> frozenset[str]:
    """The figures that are written in words. "One" and "una" are seldom figures."""
    return frozenset(str(int(size)) for size in numbers(" ".join(words(re.sub(r"\d+", " x ", text)))) if size >= 2)


def _fact_terms(text: str, language: str) -> frozenset[str]:
    """A fact with no digits needs its spelled figure stated, in words or in digits."""
    if re.search(r"\d", text) or not _spelled(text):
        return claim_terms(text, language)
    return claim_terms(" ".join(word for word in words(text) if word not in number_words()), language) | _spelled(text)


def stated(entry: KeyEntry, claims: list[Claim]) -> bool:
    return any(restates(claim.terms, entry.terms) for claim in claims)
