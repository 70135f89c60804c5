import gc
import re
import weakref

import pytest

from labcore.archive.documents import builtin_archive
from labcore.archive.own.folder import load_folder
from labcore.experiments import experiment
from labcore.experiments.architectures import ARCHITECTURES
from labcore.runner.execution import execute
from labcore.runner.request import Request
from labcore.textfiles import UnreadableFile
from tests.archive.making import SAMPLE, sample_files, unzipped, uploaded


def run(archive, name="supervisor", language="en", **settings):
    result = execute(Request(name, experiment(name).Settings(**settings), language, archive))
    assert result.error is None
    return result


def shelves(archive):
    return {s.name: [d.source for d in archive.documents.values() if d.subtopic == s.id] for s in archive.subtopics}


def plain_folders(names, language="en", size=5):
    """Documents of a usual size, with no heading, catalogue line or key, under other names."""
    source = builtin_archive(language)
    files = {}
    for name, subtopic in zip(names, source.subtopics, strict=False):
        for document in [d for d in source.documents.values() if d.subtopic == subtopic.id][:size]:
            prose = [line for line in document.text.splitlines() if line[:1].isalpha() and "doc-" not in line]
            files[f"{name}/{len(files)}.txt"] = "\n\n".join(prose)
    return unzipped(files)


def loose_files():
    return {name.rpartition("/")[2]: data for name, data in sample_files().items() if "/" in name}


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_sample_is_scored_against_its_key_with_fewer_subtopics_than_workers(language):
    archive = load_folder(SAMPLE, language)
    careful, trusting = (run(archive, language=language, workers=5, brief_sources=on) for on in (True, False))
    assert [section["title"] for section in careful.evidence["report"]] == ["Bees", "Orchard"]
    assert (careful.metrics["coverage"], careful.metrics["wrong_claims"]) == (1, 0)
    assert trusting.evidence["wrong_claims"] == [
        {
            "text": "The hives gave 500 kilos of honey in 2023.",
            "doc_id": "doc-003",
            "truth": "The hives gave 212 kilos of honey in 2023.",
        }
    ]


@pytest.mark.parametrize("architecture", ARCHITECTURES)
def test_every_architecture_covers_the_sample(architecture):
    for task in ("breadth", "small"):
        result = run(load_folder(SAMPLE, "en"), "architectures", architecture=architecture, task=task, subtopics=3)
        assert (result.metrics["coverage"], result.metrics["uncited_claims"]) == (1, 0)


def test_typed_briefs_work_and_their_overlap_is_measured():
    brief = "Find out about the {}. Return a list of claims with their doc_id."
    briefs = {
        f"brief_{letter}": brief.format(name) for letter, name in zip("abc", ["bees", "orchard", "bees"], strict=True)
    }
    result = run(load_folder(SAMPLE, "en"), "briefs", **briefs)
    assert (result.metrics["coverage"], result.metrics["duplicate_reads"]) == (1, 3)


def test_with_no_key_leaks_and_duplicates_are_measured_on_a_corpus_in_another_language():
    archive = plain_folders(["derrota", "gente"], "es")
    clean, leaky = run(archive), run(archive, output_mode="full_history")
    twins = run(archive, "briefs", workers=2, brief_a="@derrota", brief_b="@derrota")
    assert archive.language == "es" and not {"coverage", "wrong_claims"} & clean.metrics.keys()
    assert [clean.metrics[name] for name in ("leaked_documents", "duplicate_reads", "uncited_claims")] == [0, 0, 0]
    assert leaky.metrics["leaked_documents"] == len(leaky.evidence["reads"]) == 10
    assert twins.metrics["duplicate_reads"] == 5
    claims = re.findall(r"- (.+) \[(doc-\d{3})\]", "\n".join(section["text"] for section in clean.evidence["report"]))
    assert len(claims) > 10 and all(claim in archive.documents[doc_id].text for claim, doc_id in claims)


@pytest.mark.parametrize("language", ["en", "es"])
def test_odd_names_give_unique_ascii_workers_who_read_their_own_documents(language):
    names = [
        'say "hi"> <brief to="x" | {y}',
        "日本語",
        "Ελληνικά",
        "2023",
        "C++",
        "C#",
        "1. No entregados: notes",
        "chained",
    ]
    archive = plain_folders(names, size=2)
    result = run(archive, language=language, workers=10)
    ids = {subtopic.id for subtopic in archive.subtopics}
    assert len(ids) == len(result.evidence["report"]) == len(names)
    assert all(re.fullmatch("[a-z0-9_]{1,30}", name) for name in ids) and "chained" not in ids
    reads = result.evidence["reads"]
    assert all(readers == [f"worker_{archive.documents[doc_id].subtopic}"] for doc_id, readers in reads.items())
    assert {archive.documents[doc_id].subtopic for doc_id in reads} == ids


def test_a_one_line_note_and_a_bare_table_still_yield_claims():
    files = {"pigs/a.txt": "We keep 4 pigs.", "hens/b.md": "| Hens | Eggs |\n|---|---|\n| 12 | 2,900 |"}
    hens, pigs = (section["text"] for section in run(unzipped(files)).evidence["report"])
    assert "12 | 2,900 [doc-001]" in hens and pigs == "- We keep 4 pigs. [doc-002]"


def test_subfolders_are_subtopics_however_deep_and_whatever_the_files_are_called():
    names = ["part 10/notes.md", "part 2/old/notes.md", "Part 2/notes.md", "README.md"]
    archive = unzipped({f"export/all/{name}": f"This is the text of {name}." for name in names})
    assert shelves(archive) == {
        "Part 2": ["Part 2/notes.md", "part 2/old/notes.md"],
        "part 10": ["part 10/notes.md"],
        "other documents": ["README.md"],
    }


def test_loose_files_are_sorted_into_typed_subtopics():
    assert list(shelves(uploaded(loose_files()))) == ["the documents"]
    archive = uploaded(loose_files(), "fruit: apples, juice\nbeekeeping: honey, hives\nsubmarines")
    assert shelves(archive) == {
        "fruit": ["pressing.txt", "trees.md"],
        "beekeeping": ["harvest.md", "inspections.txt", "market-talk.md"],
    }
    assert [note.name for note in archive.notes if note.kind == "no_match"] == ["submarines"]
    assert "86 apple trees" in run(archive).evidence["report"][0]["text"]
    assert list(shelves(uploaded(loose_files() | {"subtopics.txt": "honey, apples"}))) == ["honey", "apples"]
    assert list(shelves(unzipped(sample_files(), "Orchard\nbees"))) == ["Orchard", "bees"]
    with pytest.raises(UnreadableFile, match="No document matches submarines"):
        uploaded(loose_files(), "submarines")


def test_a_faulty_key_is_explained_and_is_never_a_document():
    key = "A stray line.\n# Bees\n- The hives gave 212 kilos\n  of honey.\n- The hives gave 999 jars.\n# pigs\n- Oink."
    archive = unzipped(sample_files() | {"answer_key.md": key})
    assert [note.kind for note in archive.notes] == ["short", "key_headless", "key_unfound", "key_heading"]
    assert run(archive).metrics["coverage"] == 0.5 and not archive.search("stray oink", 5)
    silent = unzipped(sample_files() | {"answer_key.md": "# orchard\nThe orchard has 86 apple trees."})
    assert "coverage" not in run(silent, workers=1).metrics
    with pytest.raises(UnreadableFile, match="format 2"):
        unzipped(sample_files() | {"answer_key.md": "Format: 2"})


def test_nothing_keeps_a_corpus_alive_after_its_run():
    archive = load_folder(SAMPLE, "en")
    assert run(archive).metrics["tool_calls"]
    alive = weakref.ref(archive)
    del archive
    gc.collect()
    assert alive() is None
