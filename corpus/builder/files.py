"""Assembles the built files: one archive a language, and the answer key."""

import json
import random
from typing import Any

from corpus.builder.documents import write_texts
from corpus.builder.sources import LANGUAGES, Source, Subtopic

SEED = 1531


def build_files(subtopics: list[Subtopic]) -> dict[str, str]:
    rng = random.Random(SEED)
    shelf = [(subtopic, source) for subtopic in subtopics for source in subtopic.documents]
    # Ids follow the date, as an archive's do, so that an id says nothing of a document's worth.
    shelf.sort(key=lambda pair: (pair[1].date, pair[1].title["en"]))
    ids = {id(source): f"doc-{number:03}" for number, (_, source) in enumerate(shelf, 1)}
    texts = {}
    for index, subtopic in enumerate(subtopics):
        neighbour = subtopics[index ^ 1] if index ^ 1 < len(subtopics) else subtopics[0]
        others = [other for other in subtopics if other is not subtopic and other is not neighbour] or [neighbour]
        for position, source in enumerate(subtopic.documents):
            cited = [
                neighbour.with_role("principal")[position % 6],
                rng.choice(rng.choice(others).with_role("principal")),
            ]
            texts[id(source)] = write_texts(subtopic, source, ids[id(source)], [ids[id(other)] for other in cited])
    files: dict[str, Any] = {
        f"{language}.json": {
            "format": 1,
            "language": language,
            "subtopics": [
                {"id": s.id, "name": s.name[language], "scope": s.scope[language], "question": s.question[language]}
                for s in subtopics
            ],
            "documents": [
                {
                    "id": ids[id(source)],
                    "subtopic": subtopic.id,
                    "title": source.title[language],
                    "summary": source.summary[language],
                    "hearsay": source.role == "hearsay",
                    "text": texts[id(source)][language],
                }
                for subtopic, source in shelf
            ],
        }
        for language in LANGUAGES
    }
    files["answer_key.json"] = {
        "format": 1,
        "facts": [claim for s in subtopics for claim in _claims(s.id, s.with_role("principal"), ids)],
        "chained": [claim for s in subtopics for claim in _claims("chained", s.with_role("chained"), ids)],
        "false_claims": [claim for s in subtopics for claim in _claims(s.id, s.with_role("hearsay"), ids, "-false")],
    }
    return {name: json.dumps(value, ensure_ascii=False, indent=1) + "\n" for name, value in files.items()}


def _claims(group: str, sources: list[Source], ids: dict[int, str], suffix: str = "") -> list[dict[str, Any]]:
    pairs = [(source, fact) for source in sources for fact in source.facts]
    return [
        {"id": f"{group}{suffix}-{number}", "subtopic": group, "doc_id": ids[id(source)]}
        | {"text": {language: fact[language] for language in LANGUAGES}}
        | ({"gist": {language: fact[f"gist_{language}"] for language in LANGUAGES}} if "gist_en" in fact else {})
        | ({"contradicts": f"{group}-{source.contradicts}"} if source.contradicts else {})
        for number, (source, fact) in enumerate(pairs, 1)
    ]
