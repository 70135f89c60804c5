"""A string that is missing in any language fails here."""

import re
from string import Formatter

import pytest

from labcore.content import catalog, languages, section, text
from labcore.experiments import EXPERIMENTS, experiment
from labcore.paths import APP_ROOT, PACKAGE

ENGLISH = catalog("en")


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


def test_every_key_that_the_code_names_exists():
    sources = [*PACKAGE.rglob("*.py"), *(APP_ROOT / "pages").glob("*.py")]
    named = {
        key for path in sources for key in re.findall(r'\b(?:t|text)\(\s*"(\w+\.[\w.]+)"', path.read_text("utf-8"))
    }
    assert len(named) > 50 and sorted(named - ENGLISH.keys()) == []


def test_every_key_that_the_workbench_names_exists():
    scripts = "".join(path.read_text("utf-8") for path in (PACKAGE / "ui/assets").glob("*.js"))
    named = set(re.findall(r'\bsay\("([\w.]+)"', scripts))
    assert len(named) > 30 and sorted(named - section("workbench", "en").keys()) == []


@pytest.mark.parametrize("name", ["supervisor", "reducers", "state", "architectures"])
def test_every_setting_has_a_label_and_help(name):
    assert name in EXPERIMENTS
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
