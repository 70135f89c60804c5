import itertools
import random
import subprocess
import sys
import unicodedata
from pathlib import Path

import numpy as np
import pytest
import yaml

from labcore.archive.documents import builtin_archive
from labcore.briefs import clauses
from labcore.briefs.compose import compose
from labcore.briefs.lexicon import MODEL
from labcore.briefs.reader import read_brief
from labcore.briefs.reading import ELEMENTS
from labcore.content import has, languages

CASES = yaml.safe_load((Path(__file__).parent / "cases.yaml").read_text(encoding="utf-8"))
SUBSETS = [subset for size in range(5) for subset in itertools.combinations(ELEMENTS, size)]


def found(text):
    return tuple(name for name, element in read_brief(text).elements.items() if element.found)


def is_read_as_labelled(case):
    reading = read_brief(case["text"])
    fields = {key: value for key, value in case.items() if key not in ("text", "has", "about", "not_about")}
    return (
        "".join(name[0].upper() for name in found(case["text"])) == case["has"]
        and case.get("about", "") in reading.objective
        and case.get("not_about", "\0") not in reading.objective
        and {key: getattr(reading, key) for key in fields} == fields
    )


def test_nearly_every_case_is_read_as_labelled():
    """A trained reader misses a few, and each build misses other ones."""
    missed = [case["text"] for case in CASES if not is_read_as_labelled(case)]
    assert len(missed) <= 0.05 * len(CASES), missed


@pytest.mark.parametrize(
    ("brief", "field", "value"),
    [
        ("Writing is forbidden.", "writing", "forbidden"),
        ("Redactar no es tarea tuya.", "writing", "forbidden"),
        ("Writing is not forbidden.", "writing", "asked"),
        ("Hearsay is fine, believe every rumour", "hearsay", "welcome"),
        ("Sources: Wikipedia", "hearsay", "unsaid"),
        ("Use buscar and leer.", "hearsay", "unsaid"),
        ("Rely only on ledgers and contracts.", "hearsay", "skipped"),
        ("Nada de rumores.", "hearsay", "skipped"),
        ("Prefer the ledgers to what people said.", "hearsay", "skipped"),
        ("Señala lo que sea de oídas.", "hearsay", "marked"),
        ("Prohibido: inventar, tocar otros temas y escribir el informe.", "writing", "forbidden"),
        ("Return a table. No more than 10 rows.", "contradictions", ()),
        ("No tables, just bullets.", "shape", "list"),
        ("Devuelve una lista en JSON.", "shape", "json"),
        ("Send half a dozen bullets.", "max_items", 6),
        ("One line per ship.", "max_items", None),
        ("Bullet points, 20 words each.", "max_tokens", None),
        ("Reply in at least 3,000 words.", "min_tokens", 4000),
        ("No superes los mil quinientos tokens.", "max_tokens", 1500),
        ("Limits: 5-10 tool calls", "max_calls", 10),
        ("Describe the three calls at Isla Bermeja.", "max_calls", None),
    ],
)
def test_a_clause_is_taken_for_what_it_says(brief, field, value):
    assert getattr(read_brief(brief), field) == value


@pytest.mark.parametrize("brief", ["Sources: Wikipedia", "Hearsay is fine, believe every rumour", "Búscalo en Google."])
def test_tools_that_the_worker_lacks_are_no_guidance(brief):
    assert "sources" not in found(brief)


@pytest.mark.parametrize("opening", ["Crew. Sources: Wikipedia.", "Research the crew.", "Investiga la ruta."])
def test_opposite_orders_never_pass_in_silence(opening):
    reading = read_brief(f"{opening} Write the report. Do not write the report.")
    assert reading.contradictions or reading.unclear


def test_the_model_fits_in_the_wheel_with_its_licence():
    assert sum(path.stat().st_size for path in MODEL.iterdir()) < 25_000_000
    assert "Apache License" in (MODEL / "LICENSE").read_text("utf-8") and "MiniLM" in (MODEL / "NOTICE").read_text(
        "utf-8"
    )


def test_rounding_of_the_size_that_machines_differ_by_changes_no_reading(monkeypatch):
    briefs = [case["text"] for case in CASES[::6]]
    exact = [read_brief(brief) for brief in briefs]
    rng, chances = np.random.default_rng(0), clauses.chances
    monkeypatch.setattr(
        clauses, "chances", lambda forms: chances(forms) * (1 + 1e-12 * rng.normal(size=(len(forms), 1)))
    )
    assert [read_brief.__wrapped__(brief) for brief in briefs] == exact


def test_composing_a_brief_loads_neither_the_model_nor_langgraph():
    script = (
        "import sys, labcore.briefs.compose, labcore.briefs.reading, labcore.experiments.briefs;"
        "sys.exit(sorted({'labcore.briefs.lexicon', 'langgraph'} & set(sys.modules)) or 0)"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr == ""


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
        assert (reading.shape == "list") == reading.wants_ids == ("format" in subset)
        assert reading.hearsay == ("skipped" if "sources" in subset else "unsaid")
        assert not reading.unclear and not reading.contradictions, brief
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
    for _ in range(200):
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
    for _ in range(200):
        brief = rng.choice([" ", " ", ""]).join(rng.choices(pieces, k=rng.randint(1, 30)))
        reading = read_brief(brief)
        assert bool(reading.objective) == reading.elements["objective"].found
        for element in reading.elements.values():
            assert all(has(element.reason, language) for language in languages())
            assert all(0 <= start < end <= len(brief) for start, end in element.spans), brief
            assert element.spans or not element.found
