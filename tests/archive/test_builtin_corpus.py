import json
import re
from collections import Counter
from itertools import combinations, product

import numpy as np
import pytest

from corpus.builder.checks import problems
from corpus.builder.files import build_files
from corpus.builder.sources import SUBTOPICS, load_subtopic
from labcore.archive.documents import builtin_archive
from labcore.archive.tools import make_tools
from labcore.paths import CORPUS
from labcore.scoring.claims import claims_in, load_key, stated
from labcore.scoring.leaks import documents_in
from labcore.trace.values import text_tokens
from labcore.words import sentences


@pytest.fixture(params=["en", "es"])
def archive(request):
    return builtin_archive(request.param)


def test_the_committed_files_are_what_the_sources_build():
    subtopics = [load_subtopic(name) for name in SUBTOPICS]
    assert [fault for subtopic in subtopics for fault in problems(subtopic)] == []
    for name, text in build_files(subtopics).items():
        assert json.loads(text) == json.loads((CORPUS / name).read_text(encoding="utf-8")), f"rebuild {name}"


def test_its_size(archive):
    documents = archive.documents.values()
    assert Counter(document.subtopic for document in documents) == dict.fromkeys(SUBTOPICS, 20)
    assert all(1900 <= text_tokens(document.text) <= 2500 for document in documents)
    assert sum(document.hearsay for document in documents) == 20


def test_no_sentence_is_in_more_than_five_documents(archive):
    uses = Counter(s for document in archive.documents.values() for s in set(sentences(document.text)))
    assert uses.most_common(1)[0][1] <= 5


def test_each_fact_is_in_its_document_and_no_hearsay_passes_for_one(archive):
    key = load_key(archive.answer_key, archive.language)
    assert Counter(fact.subtopic for fact in key.facts) == {**dict.fromkeys(SUBTOPICS, 12), "chained": 6}
    assert all(entry.text in archive.documents[entry.doc_id].text for entry in key.facts + key.false_claims)
    truths, lies = (
        claims_in("\n".join(f"- {e.text}" for e in part), archive) for part in (key.facts, key.false_claims)
    )
    assert [fact.id for fact in key.facts if not stated(fact, truths) or stated(fact, lies)] == []
    assert [lie.id for lie in key.false_claims if stated(lie, truths) or not stated(lie, lies)] == []


def test_the_chained_facts_are_found_only_by_a_name_from_another_subtopic(archive):
    key = load_key(archive.answer_key, archive.language)
    chained = {fact.doc_id for fact in key.facts if fact.subtopic == "chained"}
    assert chained <= {document.id for document in archive.search("Calandria", 4)}
    others = [d.subtopic for d in archive.documents.values() if "Calandria" in d.text and d.id not in chained]
    assert others == ["route"]


def test_search_stems_ignores_accents_and_marks_hearsay():
    buscar = make_tools(builtin_archive("es")).buscar
    hits = buscar.invoke("financiación")
    assert hits == buscar.invoke("FINANCIACION") == buscar.invoke("financiaciones")
    assert hits.count("| RUMOR |") == 2


def test_the_tools_answer_bad_arguments_in_words(archive):
    tools = make_tools(archive)
    assert "doc-999" in tools.leer.invoke("doc-999") and "buscar" in tools.leer.invoke("doc-999")
    assert "doc-" not in tools.buscar.invoke("  ") + tools.buscar.invoke("zzzzqq")


def test_a_leak_is_over_a_third_of_a_document(archive):
    document = archive.documents["doc-100"]
    assert documents_in([document.text[: len(document.text) // 2]], archive) == [document.id]
    assert documents_in([document.text[: len(document.text) // 5]], archive) == []


def test_no_form_picks_out_the_key(archive):
    """Tries each mix of lengths and marks that finds a fifth of the key, in the documents that hold it."""
    key = load_key(archive.answer_key, archive.language)
    entries = {entry.text for entry in key.facts + key.false_claims}
    said = [
        s
        for doc_id in {entry.doc_id for entry in key.facts + key.false_claims}
        for s in sentences(archive.documents[doc_id].text)
    ]
    is_key, sizes = np.array([s in entries for s in said]), np.array([len(s) for s in said])
    forms = [r"\d", r"\d[.,]\d|\d{3}", r"\b\d\b", r"(?<=\w )[A-ZÁÉÍÓÚ]\w", ",", r"(?i)\b(?:i|we|my|you|yo|me|mi|nos)\b"]
    marks = [np.array([bool(re.search(form, s)) for s in said]) for form in forms]
    precisions = []
    for sides in product((True, False, None), repeat=len(marks)):
        marked = np.all([mark == side for mark, side in zip(marks, sides, strict=True) if side is not None], axis=0)
        for low, high in combinations([0, 35, 60, 80, 100, 120, 140, 200, 9999], 2):
            picked = marked & (sizes > low) & (sizes <= high)
            if (picked & is_key).sum() >= len(entries) / 5:
                precisions.append(((picked & is_key).sum() / picked.sum(), sides, low, high))
    assert is_key.sum() == len(entries) and max(precisions, key=lambda found: found[0])[0] <= 0.35


def test_a_fact_is_stated_by_its_gist_and_a_spelled_figure_must_be_right():
    archive = builtin_archive("en")
    facts = {fact.id: fact for fact in load_key(archive.answer_key, "en").facts}
    for fact, claim, holds in [
        ("homecoming-9", "Osorio paid the survivors 2,270,000 maravedís in back pay.", True),
        ("route-9", "The crossing of the Mar Callado lasted 66 days.", True),
        ("route-9", "The crossing of the Mar Callado lasted sixty-two days, without a single anchorage.", False),
    ]:
        assert stated(facts[fact], claims_in(f"- {claim}", archive)) == holds, claim
