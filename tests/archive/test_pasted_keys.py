"""An answer key scores the same however it was pasted."""

import itertools
import random
import re

import pytest

from labcore.archive.own.answers import read_key
from tests.archive.making import SAMPLE, pdf, sample_files, unzipped, uploaded

CLEAN = (SAMPLE / "answer_key.md").read_text(encoding="utf-8")
BULLETS = [*"•◦▪■●○‣⁃·➢➤✓→–—*+>§Øüo?☐✅\uf0b7\uf0a7\uf0d8", "✔\ufe0f", "- [ ]", "\\-", "\u200b•", "->"]
NUMBERS = ["{n}.", "{n})", "({n})", "{n}.-", "{n}º", "1.{n}", "1.{n}.", "{n}\\.", "{a}.", "{a})", "({i})", "{I}."]
GAPS = [" ", "\t", "\xa0" * 6 + " ", " \t"]


def understood(key, files=None):
    documents = {name: data for name, data in (files or sample_files()).items() if name != "answer_key.md"}
    archive = unzipped(documents | (key if isinstance(key, dict) else {"answer_key.md": key}))
    return archive.answer_key, [(s.id, s.question) for s in archive.subtopics], len(archive.documents), archive.notes


def marked(mark, gap, key=CLEAN):
    count, romans = itertools.count(1), ["i", "ii", "iii", "iv", "v", "vi", "vii"]

    def each(_):
        n = next(count)
        return mark.format(n=n, a=chr(96 + n), i=romans[n - 1], I=romans[n - 1].upper()) + gap

    return re.sub("(?m)^- ", each, key)


@pytest.mark.parametrize("gap", GAPS)
def test_any_bullet_or_numbering_reads_as_the_clean_key(gap):
    assert [mark for mark in BULLETS + NUMBERS if read_key(marked(mark, gap), "en") != read_key(CLEAN, "en")] == []


HABITS = {
    "no bullets": lambda key: re.sub("(?m)^- ", "", key),
    "no space after the bullet": lambda key: re.sub("(?m)^- ", "•", key),
    "bullets on lines of their own": lambda key: re.sub("(?m)^- ", "•\n", key),
    "styled headings": lambda key: re.sub("(?m)^# (.+)", lambda found: found[1].title(), key),
    "numbered headings": lambda key: re.sub("(?m)^# (.+)", r"1.\t**\1:**", key),
    "a title": lambda key: f"Answer key\n\n{key}",
    "a chat's fence": lambda key: f"```markdown\n# Answer key\n{key}```\n",
    "no blank lines": lambda key: re.sub("\n+", "\n", key),
    "double spacing": lambda key: key.replace("\n", "\r\n\r\n"),
    "indentation": lambda key: re.sub("(?m)^", "\t", key),
    "hard spaces": lambda key: key.replace(" ", "\xa0"),
    "soft hyphens": lambda key: key.replace("church", "church\xad"),
    "soft line breaks": lambda key: key.replace("killed the", "killed\x0bthe"),
    "styled labels": lambda key: key.replace("False:", "*FALSE:*").replace("Question:", "**Question** \u2013"),
}


@pytest.mark.parametrize("habit", HABITS)
def test_a_word_processors_habits_change_nothing(habit):
    assert understood(HABITS[habit](CLEAN)) == understood(CLEAN)


@pytest.mark.parametrize("seed", range(12))
def test_nor_do_they_together_in_any_encoding(seed):
    pick, key = random.Random(seed), CLEAN
    for habit in pick.sample(["styled headings", "a title", "no blank lines", "soft hyphens", "styled labels"], 3):
        key = HABITS[habit](key)
    key = HABITS["hard spaces"](marked(pick.choice(BULLETS + NUMBERS), pick.choice(GAPS), key))
    assert understood(key.encode(pick.choice(["utf-8", "utf-8-sig", "utf-16"]))) == understood(CLEAN)


def test_headings_with_no_sign_are_the_subtopics_of_loose_files_too():
    loose = {name.rpartition("/")[2]: data for name, data in sample_files().items()}
    assert understood(HABITS["styled headings"](CLEAN), loose)[:2] == understood(CLEAN, loose)[:2]


def test_curly_quotes_find_the_same_sentence():
    key = "“The ‘Queen’s’ hive gave 40 kilos.”\n• “False: The Queen’s hive gave 90 kilos.”"
    files = {"a.txt": "The \"Queen's\" hive gave 40 kilos. They say the Queen's hive gave 90 kilos."}
    answers = uploaded(files | {"answer_key.txt": key}).answer_key
    assert [(answer.doc_id, answer.false) for answer in answers] == [("doc-001", False), ("doc-001", True)]


@pytest.mark.parametrize(
    "fact",
    [
        "212 kilos were sold.",
        "3.5 tons were pressed.",
        "1.2 GW were used.",
        "1.450 litros salieron de la prensa.",
        "-5 degrees killed the blossom.",
        "€ 40 was the price.",
        "A swarm was caught.",
        "I bought 3 hives.",
        "O sea, hubo 4 enjambres.",
        "¿Hubo 4 enjambres?",
    ],
)
def test_a_fact_keeps_whatever_it_begins_with(fact):
    for mark in ("", "- ", "1. ", "o\t"):
        assert read_key(f"{mark}{fact}", "en")[0].lines == [(fact, False)]


@pytest.mark.parametrize("name", ["Answer Key (1).txt", "answer_key.md.txt", "answer-key.pdf"])
def test_a_key_under_a_near_name_is_no_document(name):
    key = pdf(CLEAN.splitlines()) if name.endswith(".pdf") else CLEAN
    assert understood({name: key}) == understood(CLEAN)


def test_each_subfolder_may_have_its_own_key():
    _, bees, orchard = re.split("# .+", CLEAN)
    assert understood({"bees/answer_key.md": bees, "orchard/answer_key.md": orchard}) == understood(CLEAN)


def test_facts_under_no_subtopics_name_go_to_that_of_their_document():
    for key in (CLEAN.replace("# bees", "# Apiculture"), re.sub("(?m)^(#|Question).*", "", CLEAN)):
        assert set(understood(key)[0]) == set(understood(CLEAN)[0])
    assert understood(CLEAN.replace("# bees", "# Apiculture"))[1] == understood(CLEAN)[1]
