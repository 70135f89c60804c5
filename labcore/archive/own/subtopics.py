"""Sorts a user's documents into subtopics, by subfolder or by the subtopics that were typed in."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from statistics import median
from typing import NamedTuple

import numpy as np

from labcore.archive.documents import Archive, Document, Subtopic
from labcore.archive.own import limits
from labcore.archive.own.answers import read_key, with_key
from labcore.archive.own.lists import items
from labcore.archive.own.material import Material
from labcore.archive.own.names import comparable, new_id, safe, subtopic_name
from labcore.archive.own.notes import Note, refusal
from labcore.archive.search import Index, Ranking
from labcore.content import text
from labcore.trace.values import text_tokens
from labcore.words import terms

SCOPE_WORDS = 5
SHORT_TOKENS = 350


class Shelf(NamedTuple):
    name: str
    scope: str
    members: list[int]  # positions among the material's documents


def sort_into_subtopics(material: Material, language: str, typed: str = "") -> Archive:
    """`typed` has a subtopic a line, as "name" or "name: words that describe it". It overrides the subfolders."""
    shelves, notes = _by_folder(material), list(material.notes)
    asked = _wishes(typed or material.subtopics, language)
    headings = read_key(material.key, language, [*asked, *(shelf.name for shelf in shelves)])
    headed = {heading.name: "" for heading in headings if heading.name} if len(shelves) == 1 else {}
    if wishes := asked or headed:
        wished = _by_words(material, wishes, shelves)
        notes += [Note("no_match", shelf.name) for shelf in wished if not shelf.members]
        matched = [shelf for shelf in wished if shelf.members]
        if asked and not matched:
            raise refusal("no_match", language, names=list(wishes))
        shelves = matched or shelves
    subtopics: dict[str, Subtopic] = {}
    filed: dict[int, str] = {}
    for shelf, scope in zip(shelves, _scopes(shelves, material), strict=True):
        subtopic = Subtopic(new_id(shelf.name, subtopics), shelf.name, scope)
        subtopics[subtopic.id] = subtopic
        filed |= dict.fromkeys(shelf.members, subtopic.id)
    documents = {d.id: replace(d, subtopic=filed.get(at, "")) for at, d in enumerate(material.documents)}
    archive = Archive(material.language, tuple(subtopics.values()), documents, own=True, bodies=material.bodies)
    archive = with_key(archive, headings)
    return replace(archive, notes=(*_remarks(archive), *archive.notes, *notes))


def _remarks(archive: Archive) -> list[Note]:
    documents = archive.documents.values()
    unfiled = sum(not document.subtopic for document in documents)
    typical = round(median(text_tokens(document.text) for document in documents))
    remarks = [
        (unfiled > 0, Note("unfiled", values={"count": unfiled})),
        (len(archive.subtopics) > limits.SUBTOPICS, Note("many_subtopics", values={"limit": limits.SUBTOPICS})),
        (typical < SHORT_TOKENS, Note("short", values={"tokens": typical})),
    ]
    return [note for applies, note in remarks if applies]


def _wishes(typed: str, language: str) -> dict[str, str]:
    lines = [item.text.lstrip("# ") for item in items(typed) if item.text]
    if len(lines) == 1 and ":" not in lines[0]:
        lines = re.split("[,;]", lines[0])
    wishes: dict[str, tuple[str, str]] = {}
    for line in lines:
        name, _, scope = line.partition(":")
        if subtopic_name(name):
            wishes.setdefault(comparable(name), (subtopic_name(name), safe(scope, 200).rstrip(".")))
    if len(wishes) > limits.SUBTOPICS:
        raise refusal("subtopics", language, count=len(wishes), limit=limits.SUBTOPICS)
    return dict(wishes.values())


def _by_folder(material: Material) -> list[Shelf]:
    """Files that lie beside the subfolders make the last subtopic."""
    foldered = any(subtopic_name(document.subtopic) for document in material.documents)
    loose = text("corpus.loose", material.language) if foldered else subtopic_name(material.name)
    shelves: dict[str, Shelf] = {}
    for at, document in sorted(enumerate(material.documents), key=lambda pair: not pair[1].subtopic):
        name = subtopic_name(document.subtopic) or loose or text("corpus.everything", material.language)
        shelves.setdefault(comparable(name), Shelf(name, "", [])).members.append(at)
    return list(shelves.values())


def _by_words(material: Material, wishes: dict[str, str], folders: list[Shelf]) -> list[Shelf]:
    """A subfolder's name takes that subfolder. Every other document goes to the subtopic that it matches best."""
    by_name = {comparable(folder.name): folder.members for folder in folders}
    shelves = [Shelf(name, scope, list(by_name.get(comparable(name), ()))) for name, scope in wishes.items()]
    taken = {at for shelf in shelves for at in shelf.members}
    if searching := [shelf for shelf in shelves if not shelf.members]:
        entries = Ranking((f"{d.source} {d.title} {d.summary}" for d in material.documents), material.language)
        index = Index([document.id for document in material.documents], entries, material.bodies)
        scores = np.array([index.scores(f"{shelf.name} {shelf.scope}") for shelf in searching])
        # Each against its own best match, or a subtopic with a longer description would take everything.
        scores /= np.maximum(scores.max(axis=1, keepdims=True), 1e-9)
        for at, best in enumerate(scores.argmax(axis=0)):
            if at not in taken and scores[best, at] > 0:
                searching[best].members.append(at)
    return shelves


def _scopes(shelves: list[Shelf], material: Material) -> list[str]:
    """For a brief's objective: the words that set each shelf apart. A name such as "2024" gives a search too little."""
    counts = [_words([material.documents[at] for at in shelf.members], material.language) for shelf in shelves]
    overall: Counter[str] = Counter()
    for found, _ in counts:
        overall.update(found)
    scopes = []
    for shelf, (found, spellings) in zip(shelves, counts, strict=True):
        named = terms(shelf.name, material.language)
        weights = Counter({stem: uses**3 / overall[stem] ** 2 for stem, uses in found.items() if stem not in named})
        listed = ", ".join(spellings[stem] for stem, _ in weights.most_common(SCOPE_WORDS))
        scopes.append(shelf.scope or listed or shelf.name)
    return scopes


def _words(documents: Sequence[Document], language: str) -> tuple[Counter[str], dict[str, str]]:
    """In a sample of the documents, how often each stem is used, and its commonest spelling."""
    sample = " ".join(f"{d.title} {d.text[:3000]}" for d in documents[:: len(documents) // 20 + 1])
    uses: Counter[str] = Counter()
    spellings: dict[str, str] = {}
    for word, count in Counter(re.findall(r"\b[^\W\d_]{4,24}\b", sample.lower())).most_common(300):
        for stem in terms(word, language):
            uses[stem] += count
            spellings.setdefault(stem, word)
    return uses, spellings
