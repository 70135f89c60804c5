import textwrap

from hypothesis import given, settings
from hypothesis import strategies as st

from labcore.archive.documents import builtin_archive
from labcore.archive.own.limits import PART_CHARACTERS
from labcore.archive.own.prose import parts_of, tidy
from labcore.words import sentences
from tests.archive.making import uploaded

seeded = settings(max_examples=40, derandomize=True, deadline=None)


def paragraphs(language, number):
    lines = builtin_archive(language).documents[f"doc-{number:03}"].text.splitlines()
    return [line for line in lines if line[:1].isalpha()]


@seeded
@given(st.sampled_from(["en", "es"]), st.integers(1, 200), st.integers(60, 120))
def test_wrapping_at_any_width_leaves_the_sentences_whole(language, number, width):
    original = paragraphs(language, number)
    wrapped = "\n\n".join(textwrap.fill(paragraph, width, break_on_hyphens=False) for paragraph in original)
    assert sentences(tidy(f"# Title\n\n{wrapped}").body) == sentences("\n".join(original))


def test_markdown_gives_plain_claims():
    prose = tidy(
        '---\ntitle: "Notes: spring"\ndescription: What we saw.\n---\nHives\n-----\n<!-- draft -->\n'
        "* The **blue** hive has [a queen](https://example.org/q)\n  of 2 years.\n• The red one has none\n"
        "1. Feed them\n2. Close up\n\n```\n# not a heading\n```\n"
    )
    assert (prose.title, prose.summary) == ("Notes: spring", "What we saw.")
    assert sentences(prose.body) == [
        "The blue hive has a queen of 2 years.",
        "The red one has none",
        "Feed them",
        "Close up",
    ]
    assert prose.body.startswith("## Hives\n") and prose.body.endswith("\n    # not a heading")


def test_a_long_file_becomes_announced_parts_and_loses_nothing():
    book = "\n\n".join(paragraph for number in range(1, 30) for paragraph in paragraphs("en", number))
    for text in (book, book.replace("\n\n", " ")):
        archive = uploaded({"book.txt": text})
        parts = [document.text.partition("\n\n")[2] for document in archive.documents.values()]
        assert len(parts) > 10 and max(map(len, parts)) <= PART_CHARACTERS
        assert sentences("\n".join(parts)) == sentences(text)
        assert f"became {len(parts)} documents" in archive.notes[-1].line("en")


@seeded
@given(st.text("ab .\n|#-", min_size=1, max_size=12), st.integers(1, 9000))
def test_any_text_is_cut_to_size(unit, times):
    parts = parts_of(unit * times)
    assert all(len(part) <= PART_CHARACTERS for part in parts)
    assert "".join("".join(parts).split()) == "".join((unit * times).split())
