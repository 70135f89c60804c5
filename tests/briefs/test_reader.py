import itertools
import random
import unicodedata
from pathlib import Path

import pytest
import yaml

from labcore.archive.documents import builtin_archive
from labcore.briefs.compose import compose
from labcore.briefs.reader import read_brief
from labcore.briefs.reading import ELEMENTS
from labcore.content import has, languages

CASES = yaml.safe_load((Path(__file__).parent / "cases.yaml").read_text(encoding="utf-8"))
SUBSETS = [subset for size in range(5) for subset in itertools.combinations(ELEMENTS, size)]


def found(text):
    return tuple(name for name, element in read_brief(text).elements.items() if element.found)


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["text"][:50])
def test_a_brief_is_read_as_labelled(case):
    reading = read_brief(case["text"])
    assert "".join(name[0].upper() for name in found(case["text"])) == case["has"]
    assert case.get("about", "") in reading.objective
    assert case.get("not_about", "\0") not in reading.objective
    fields = {key: value for key, value in case.items() if key not in ("text", "has", "about", "not_about")}
    assert {key: getattr(reading, key) for key in fields} == fields


def test_the_held_out_briefs_are_read_as_well_as_the_manual_says():
    def read_right(case):
        caps = [key for key in ("max_tokens", "max_calls") if key in case]
        initials = "".join(name[0].upper() for name in found(case["text"]))
        return initials == case["has"] and all(getattr(read_brief(case["text"]), key) == case[key] for key in caps)

    cases = yaml.safe_load((Path(__file__).parent / "held_out.yaml").read_text(encoding="utf-8"))
    assert len(cases) == 60
    assert sum(map(read_right, cases)) >= 54


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("writes", [False, True])
def test_every_composed_brief_is_read_exactly(language, writes):
    for subtopic, subset in itertools.product(builtin_archive(language).subtopics, SUBSETS):
        brief = compose(subtopic.name, subtopic.scope, language, subset, writes=writes)
        reading = read_brief(brief)
        assert found(brief) == subset, brief
        assert reading.language == language
        assert (subtopic.scope in reading.objective) == (subtopic.name in reading.objective) == ("objective" in subset)
        assert "OBJETIVO" not in reading.objective and "escribir_seccion" not in reading.objective
        assert reading.max_tokens == (2000 if "format" in subset else None)
        assert reading.wants_claims == reading.wants_ids == ("format" in subset)
        assert reading.checks_sources == ("sources" in subset)
        assert (reading.max_calls, reading.stays_on_topic) == ((10, True) if "limits" in subset else (None, False))
        assert reading.writing == ("asked" if writes else "forbidden" if "limits" in subset else "unsaid")


def test_the_marked_words_are_the_ones_typed_even_with_decomposed_accents():
    brief = unicodedata.normalize("NFD", "\ufeff🧭 Averigua la financiación. Como máximo diez llamadas.")
    marked = {name: [brief[slice(*span)] for span in it.spans] for name, it in read_brief(brief).elements.items()}
    assert marked["objective"] == [unicodedata.normalize("NFD", "Averigua la financiación")]
    assert marked["limits"] == [unicodedata.normalize("NFD", "Como máximo diez llamadas")]


def test_the_reason_tells_an_empty_heading_from_a_vague_request_and_from_silence():
    reasons = [
        element.reason.rpartition(".")[2] for element in read_brief("Look into it.\nFormat: ___").elements.values()
    ]
    assert reasons == ["vague", "hollow", "missing", "missing"]


HEADINGS = {
    "objective": ["OBJETIVO", "Objective", "Goal", "Tarea"],
    "format": ["FORMATO DE SALIDA", "Output format", "Formato"],
    "sources": ["TOOLS/FUENTES", "Tools and sources", "Herramientas"],
    "limits": ["LÍMITES", "Limits", "Restricciones"],
}
BODIES = {
    "objective": ["Find out who lent the money", "Averigua quién dirigió el motín", "Investigate the storms"],
    "format": ["Return claims with doc_id in 2k tokens", "Devuelve una lista de 2.000 tokens como máximo"],
    "sources": ["Use buscar and leer", "Usa solo este corpus", "Skip hearsay"],
    "limits": ["Make at most ten calls", "No hagas más de 10 llamadas", "Stop after 10 tool calls"],
}
HOLLOW = ["___", "TODO", "whatever works", "lo que sea", "...", "", "[fill in]", "no limits", "ninguno"]
STYLES = ["{h}: {b}.", "**{h}:** {b}.", "## {h}\n{b}.", "- {h} — {b}.", "{n}. {h}: {b}.", "{n}) {h}\n   {b}."]


def test_order_layout_case_and_accents_never_change_the_reading():
    rng = random.Random(4)
    for _ in range(400):
        subset, style = rng.choice(SUBSETS), rng.choice([*STYLES, None])
        parts = []
        for number, name in enumerate(rng.sample(ELEMENTS, 4), 1):
            body = rng.choice(BODIES[name] if name in subset else HOLLOW)
            if style:
                parts.append(style.format(n=number, h=rng.choice(HEADINGS[name]), b=body))
            elif name in subset:
                parts.append(f"{body}.")
        brief = rng.choice(["\n", "\r\n", "\n\n"] + ([] if style else [" "])).join(parts)
        brief = rng.choice([str, str.lower, str.upper])(brief)
        if rng.random() < 0.5:
            brief = (
                unicodedata.normalize("NFD", brief).encode("ascii", "ignore").decode() if "—" not in brief else brief
            )
        assert found(brief) == subset, brief
        assert read_brief(brief).max_calls == (10 if "limits" in subset else None), brief
        assert read_brief(brief).max_tokens == (2000 if "format" in subset else None), brief


def test_any_text_gets_a_reading_whose_spans_lie_inside_it():
    rng = random.Random(7)
    pieces = [word for case in CASES for word in case["text"].split(" ")] + list(
        "\n\t\0ﬁİß½²٣…()[]<>{}|:¿?\u0301\u200b"
    )
    for _ in range(500):
        brief = rng.choice([" ", " ", ""]).join(rng.choices(pieces, k=rng.randint(1, 30)))
        reading = read_brief(brief)
        assert bool(reading.objective) == reading.elements["objective"].found
        for element in reading.elements.values():
            assert all(has(element.reason, language) for language in languages())
            assert all(0 <= start < end <= len(brief) for start, end in element.spans), brief
            assert element.spans or not element.found
