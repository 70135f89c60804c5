"""The rules in the corpus's README that a program can check."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator

import Stemmer

from corpus.builder.documents import LONGEST, SHORTEST, write_texts
from corpus.builder.registers import NUMBER_RANGE
from corpus.builder.sources import LANGUAGES, Register, Source, Subtopic

NAMES = {
    "en": "route crew financing ships provisions sickness mutiny trade storms homecoming",
    "es": "ruta tripulación financiación naves víveres enfermedades motín comercio tormentas regreso",
}


def problems(subtopic: Subtopic) -> Iterator[str]:
    roles = Counter(source.role for source in subtopic.documents)
    if (roles["principal"], roles["hearsay"], roles.total()) != (6, 2, 20):
        yield f"needs 20 documents, 6 principal and 2 hearsay; has {dict(roles)}"
    for name, uses in Counter(source.table for source in subtopic.documents).items():
        if uses > 5:
            yield f"register {name} serves {uses} documents; five at most"
    broken = [f"{name}: {fault}" for name, table in subtopic.registers.items() for fault in _register_problems(table)]
    yield from broken
    for source in [] if broken else subtopic.documents:
        texts = write_texts(subtopic, source, "doc-000", ["doc-000"] * 2)
        for language in LANGUAGES:
            for fault in _source_problems(subtopic, source, language, texts[language]):
                yield f"{source.title['en']} [{language}]: {fault}"


def _register_problems(register: Register) -> Iterator[str]:
    width = 0
    for column in register.columns:
        entries = column if isinstance(column, list) else [""]
        cells = entries[0].partition("||")[0].count("|")
        width += cells + 1
        for entry in entries:
            english, _, spanish = entry.partition("||")
            spanish = spanish or english
            if NUMBER_RANGE.findall(english) != NUMBER_RANGE.findall(spanish):
                yield f"the ranges differ between languages in {entry!r}"
            if not english.count("|") == spanish.count("|") == cells:
                yield f"wrong number of cells in {entry!r}"
    if any(header.count("|") + 1 != width for header in register.header.values()):
        yield f"the header needs {width} cells"


def _source_problems(subtopic: Subtopic, source: Source, language: str, text: str) -> Iterator[str]:
    prose = source.text[language]
    if not SHORTEST <= len(text) <= LONGEST:
        yield f"comes to {len(text)} characters; needs {SHORTEST} to {LONGEST}"
    if len(prose) < 3200:
        yield f"only {len(prose)} characters of prose"
    if "{register}" not in prose or "{" in text:
        yield "needs {register}, and no placeholder other than it and its facts"
    if len(source.facts) != {"routine": 0, "hearsay": 1}.get(source.role, 2):
        yield "wrong number of facts for its role"
    if (source.role == "hearsay") != (source.contradicts is not None):
        yield "`contradicts` goes with hearsay"
    for fact in (fact[language] for fact in source.facts):
        if len(fact) > 200 or fact not in text:
            yield f"a fact needs its placeholder and 200 characters at most; has {len(fact)}: {fact}"
        if len(_stems(fact, language) & _stems(source.summary[language], language)) < 2:
            yield f"shares under two content words with the summary: {fact}"
    own = _stems(subtopic.name[language], language) if source.role in ("principal", "hearsay") else set()
    entry = _stems(f"{source.title[language]} {source.summary[language]}", language)
    if not own <= _stems(source.title[language], language):
        yield "the title needs the subtopic's name"
    if foreign := entry & _stems(NAMES[language], language) - own:
        yield f"the title or summary holds a subtopic's name: {sorted(foreign)}"


def _stems(text: str, language: str) -> set[str]:
    plain = unicodedata.normalize("NFKD", text.lower()).encode("ascii", "ignore").decode()
    words = [word for word in re.findall(r"[a-z]+", plain) if len(word) > 3 or word == "men"]
    return set(Stemmer.Stemmer(language).stemWords(words))
