"""Turns one source into its two finished texts."""

import random

from corpus.builder.registers import fill_rows, long_date
from corpus.builder.sources import LANGUAGES, Bilingual, Source, Subtopic

CHARACTERS_PER_TOKEN = 4
SHORTEST, LONGEST = 1900 * CHARACTERS_PER_TOKEN, 2500 * CHARACTERS_PER_TOKEN
LABELS = {
    "en": {"series": "Series", "see": "See also", "hearsay": "hearsay"},
    "es": {"series": "Serie", "see": "Véase también", "hearsay": "de oídas"},
}


def write_texts(subtopic: Subtopic, source: Source, doc_id: str, cites: list[str]) -> Bilingual:
    """Adds table rows until the shorter language reaches this document's seeded length."""
    seed = f"{subtopic.id}/{source.title['en']}"
    target = random.Random(seed).randint(8100, 8700)
    texts: Bilingual = {}
    for count in range(6, 200):
        rows = fill_rows(subtopic.registers[source.table], count, source.date, source.days, seed)
        longer = {
            language: _text(subtopic, source, doc_id, cites, [row[language] for row in rows], language)
            for language in LANGUAGES
        }
        if texts and max(map(len, longer.values())) > LONGEST - 40:
            break
        texts = longer
        if min(map(len, texts.values())) >= target:
            break
    return texts


def _text(subtopic: Subtopic, source: Source, doc_id: str, cites: list[str], rows: list[str], language: str) -> str:
    labels = LABELS[language]
    body = source.text[language].strip()
    for number, fact in enumerate(source.facts, 1):
        body = body.replace(f"{{fact{number}}}", fact[language])
    header = subtopic.registers[source.table].header[language]
    tables = body.count("{register}")
    for part in range(tables):
        share = rows[part * len(rows) // tables : (part + 1) * len(rows) // tables]
        table = [f"| {header} |", "|" + "---|" * (header.count("|") + 1), *share]
        body = body.replace("{register}", "\n".join(table), 1)
    kind = source.kind[language] + (f" ({labels['hearsay']})" if source.role == "hearsay" else "")
    return (
        f"# {source.title[language]}\n\n"
        f"> {doc_id} · {labels['series']}: {subtopic.name[language]} · {kind} · {long_date(source.date, language)}\n"
        f"> {source.summary[language]}\n\n{body}\n\n> {labels['see']}: {', '.join(cites)}"
    )
