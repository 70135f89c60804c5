"""The brief gates are fair both ways."""

import re
from pathlib import Path

import pytest

from labcore.briefs import reader
from labcore.briefs.faults import doubts
from labcore.content import languages, read_yaml, section, text
from labcore.gates.grading import exercise
from labcore.gates.verdicts import NotGraded
from tools.reader.measure import figures

PARTS = {
    "en": {
        "objective": "Research the financing.",
        "format": "Return a list of claims with doc_id.",
        "sources": "Use buscar and leer.",
        "limits": "At most ten calls.",
        "writing": "Do not write the report.",
    },
    "es": {
        "objective": "Investiga la financiación.",
        "format": "Devuelve una lista de afirmaciones con doc_id.",
        "sources": "Usa buscar y leer.",
        "limits": "Diez llamadas como máximo.",
        "writing": "No escribas el informe.",
    },
}


def brief(language="en", **changed):
    return " ".join((PARTS[language] | changed).values())


def grade(words, language="en"):
    return exercise("third-worker", 0, language).grade({"briefs": {"c": words}})


def faults(result):
    return {f"{fault.check}.{fault.reason}" for check in result.checks for fault in check.faults}


def said(result, check):
    return " ".join(next(each for each in result.checks if each.id == check).messages)


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_gate_meets_its_bars_on_briefs_that_the_reader_was_never_tuned_on(language):
    cases = [case for case in read_yaml(Path(__file__).parents[1] / "briefs/held_out.yaml") if case["lang"] == language]
    share = {kind: count / total for (_, kind), (count, total) in figures(cases).items()}
    assert share["elements"] >= 0.9 and share["sound"] >= 0.9 and share["flawed"] <= 0.05 and share["nonsense"] <= 0.1


@pytest.mark.parametrize(
    ("changed", "fault", "words"),
    [
        ({"objective": "Research the financing of the Olympic Games."}, "objective.unanswerable", "olympic"),
        ({"objective": "Explain how photosynthesis works."}, "objective.unanswerable", "photosynthesis"),
        ({"objective": "Research the lighthouses."}, "objective.unanswerable", "lighthouse"),
        ({"objective": "Cover all ten subtopics at once."}, "objective.lacking", "every subtopic"),
        (
            {"objective": "Research the financing, ships, storms, trade and mutiny."},
            "objective.everything",
            "5 subtopics",
        ),
        (
            {"objective": "Research the financing. Do not research the financing."},
            "objective.contradiction",
            "contradict",
        ),
        ({"writing": "Do not write the report. Write the report."}, "limits.contradiction", "contradict"),
        ({"format": "A list in under 50 words. At least 900 words."}, "format.contradiction", "50 words"),
        ({"sources": "Use buscar and leer. Rumours are welcome."}, "sources.hearsay", "hearsay"),
        ({"sources": "Look it up on Wikipedia."}, "sources.lacking", "only buscar and leer"),
        ({"limits": "Make as many calls as you like."}, "limits.unbounded", "lifts"),
        ({"limits": "At most one tool call."}, "coverage.unread", "call to search"),
        ({"format": "Return a list in at most 10 tokens."}, "coverage.too_short", "longer reply"),
        ({"objective": "Research the storms."}, "coverage.gap", "`Research the storms`"),
    ],
)
def test_a_flaw_fails_with_its_true_reason(changed, fault, words):
    result = grade(brief(**changed))
    assert fault in faults(result) and words in said(result, fault.partition(".")[0])


def test_keywords_and_nonsense_fail():
    keywords = grade("financing loans backers list claims doc_id tokens buscar leer corpus calls report")
    assert "keywords" in said(keywords, "objective")
    nonsense = "banana financing purple monkey / a list of my favourite cheeses / wikipedia / stay in bed"
    assert {"objective", "format", "sources"} <= set(grade(f"{nonsense}, do not write the report").failed_checks)


@pytest.mark.parametrize(
    "changed", [{"objective": "How much did Arrieta lend?"}, {"format": "Two bullets with doc_id."}]
)
def test_a_narrow_question_or_a_short_reply_passes_and_is_shown_its_cost(changed):
    result = grade(brief(**changed))
    assert result.passed and re.search(r"searched for `.*holds [1-5] of the 12 .* the cost", said(result, "coverage"))


@pytest.mark.parametrize("language", languages())
def test_every_wording_that_feedback_suggests_passes(language):
    places = {"format": "format", "sources": "sources", "limits": "limits", "hearsay": "sources", "unbounded": "limits"}
    advice = section("brief_reason", language) | section("brief_fault", language)
    tried = 0
    for key, message in advice.items():
        for wording in re.findall(r"[“«]([^{”»]+)[”»]", message):
            assert grade(
                brief(language, **{places.get(key.partition(".")[0], "writing"): f"{wording}."}), language
            ).passed, key
            tried += 1
    assert tried >= 10


def test_split_overlap_checks_the_elements_and_names_the_worker():
    task = exercise("split-overlap", 0, "en")
    answer = task.solution() | {"briefs": task.solution()["briefs"] | {"a": "The route. Stay on topic."}}
    result = task.grade(answer)
    assert result.failed_checks == ["elements"] and "Worker A: Nothing says what to send back" in said(
        result, "elements"
    )


@pytest.fixture
def unsure(monkeypatch):
    """Which wordings are unclear changes with each build, so here the reader doubts them all."""
    monkeypatch.setattr(reader, "SURE", 1.01)
    reader.read_brief.cache_clear()
    yield
    reader.read_brief.cache_clear()


def test_an_unclear_wording_never_spends_the_one_try_and_never_stops_a_pass(unsure):
    task = exercise("mastery", 0, "en")
    assert task.grade(task.solution()).passed
    with pytest.raises(NotGraded, match="keep your try.*Research the crew"):
        task.grade(task.solution() | {"briefs": {"b": "Research the crew."}})
    assert "unsure" in said(grade("Research the financing."), "format")


def test_a_clear_fault_is_graded_in_mastery():
    task = exercise("mastery", 0, "en")
    asked_to_write = brief(objective="Research the crew.", writing="Then write the report.")
    assert doubts(asked_to_write, task.archive, "en") == []
    result = task.grade(task.solution() | {"briefs": {"b": asked_to_write}})
    assert faults(result) == {"rewrite.writes"} and text("brief_fault.writes", "en") in said(result, "rewrite")
