"""Matches the report's claims with the answer key, by figures and words, so that a paraphrase counts."""

import json
import re
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from labcore.archive.documents import Archive
from labcore.words import sentences, terms

WORDS_SHARED = 0.6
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


@lru_cache(maxsize=16)
def load_key(path: Path, language: str) -> AnswerKey:
    stored = json.loads(path.read_text(encoding="utf-8"))

    def entries(name: str) -> list[KeyEntry]:
        texts = [(entry, entry["text"][language]) for entry in stored.get(name, [])]
        return [
            KeyEntry(e["id"], e["subtopic"], e["doc_id"], text, _terms(text, language), e.get("contradicts"))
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
        Claim(claim, _terms(CITATION.sub("", claim), archive.language), frozenset(CITATION.findall(claim.lower())))
        for claim in found
    ]


def stated(entry: KeyEntry, claims: list[Claim]) -> bool:
    figures = {term for term in entry.terms if term.isdigit()}
    words = entry.terms - figures
    return any(figures <= claim.terms and len(words & claim.terms) >= WORDS_SHARED * len(words) for claim in claims)


def _terms(text: str, language: str) -> frozenset[str]:
    return frozenset(re.sub("[.,]", "", term) for term in terms(text, language))
