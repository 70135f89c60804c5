"""A string that is missing in any language fails here."""

import re
from string import Formatter

import pytest
import yaml

from labcore.content import catalog, languages, read_yaml, section, text
from labcore.experiments import experiment, experiments
from labcore.paths import APP_ROOT, PACKAGE

ENGLISH = catalog("en")
YAML_FILES = [path for folder in ("labcore", "corpus", "tests") for path in (APP_ROOT / folder).rglob("*.yaml")]


def placeholders(value):
    try:
        return {name for _, name, _, _ in Formatter().parse(value) if name} if isinstance(value, str) else None
    except ValueError:  # code with braces, which is never formatted
        return None


@pytest.mark.parametrize("language", [language for language in languages() if language != "en"])
def test_every_language_has_every_string(language):
    other = catalog(language)
    assert sorted(other.keys() ^ ENGLISH.keys()) == []
    assert [key for key in ENGLISH if placeholders(ENGLISH[key]) != placeholders(other[key])] == []


@pytest.mark.parametrize("language", languages())
def test_no_string_was_cut_by_an_unquoted_comma(language):
    assert [key for key, value in catalog(language).items() if value is None] == []


def test_every_yaml_file_reads_the_same_without_libyaml():
    faults = []
    for path in YAML_FILES:
        try:
            if yaml.load(path.read_bytes(), yaml.SafeLoader) != read_yaml(path):
                faults.append(f"{path} reads differently")
        except yaml.YAMLError as error:
            faults.append(f"{path}: {error}")
    assert len(YAML_FILES) > 100 and faults == []


def test_the_projects_yaml_is_read_in_one_place():
    sources = [path for folder in ("labcore", "corpus", "pages") for path in (APP_ROOT / folder).rglob("*.py")]
    readers = {path for path in sources if re.search(r"yaml\.\w*load", path.read_text("utf-8"))}
    assert readers == {PACKAGE / "content/__init__.py", PACKAGE / "gates/files.py"}  # the second reads a user's file


def test_every_key_that_the_code_names_exists():
    sources = [*PACKAGE.rglob("*.py"), *(APP_ROOT / "pages").glob("*.py")]
    named = {
        key for path in sources for key in re.findall(r'\b(?:t|text)\(\s*"(\w+\.[\w.]+)"', path.read_text("utf-8"))
    }
    assert len(named) > 50 and sorted(named - ENGLISH.keys()) == ["course.about", "course.title"]  # an own course's


def test_every_key_that_the_workbench_names_exists():
    scripts = "".join(path.read_text("utf-8") for path in (PACKAGE / "workbench/assets").glob("*.js"))
    named = set(re.findall(r'\bsay\("([\w.]+)"', scripts))
    assert len(named) > 30 and sorted(named - section("workbench", "en").keys() - section("knobs", "en").keys()) == []


@pytest.mark.parametrize("name", [name for name, each in experiments().items() if each.linkable])
def test_every_setting_has_a_label_and_help(name):
    keys = [
        f"{name}.setting.{setting}.{part}"
        for setting in experiment(name).Settings.controls()
        for part in ("label", "help")
    ]
    assert [key for key in keys if key not in ENGLISH] == []


def test_numbers_and_lists_follow_the_language():
    assert (
        text("controls.sweep_progress", "es", done=12345.5, total=["a", "b", "c"]) == "12.345,5 de a, b y c ejecuciones"
    )


@pytest.mark.parametrize(("language", "word"), [("en", "steps?"), ("es", "pasos?")])
def test_a_step_is_only_ever_one_of_the_path(language, word):
    about_the_path = ("course.", "path.", "map.", "page.path.")
    of_a_plan = "gate.plan-review."  # the lesson's own exercise
    shown = {key: re.sub(r"\{\w+\}", "", value) for key, value in catalog(language).items() if isinstance(value, str)}
    using = [key for key, value in shown.items() if re.search(rf"(?<!\|)\b{word}\b(?!\|)", value, re.IGNORECASE)]
    assert [key for key in using if not key.startswith((*about_the_path, of_a_plan))] == []


def test_spanish_has_one_word_for_a_gate_and_one_for_a_leak():
    spanish = catalog("es")

    def not_said_with(english, word):
        saying = (key for key, value in ENGLISH.items() if re.search(english, str(value), re.IGNORECASE))
        return [key for key in saying if re.search(word, str(spanish[key]), re.IGNORECASE)]

    assert not_said_with(r"\bgates?\b", r"\b(prueba|puerta)s?\b") == not_said_with(r"\bleak", "filtr") == []
