import re

import pytest

from labcore.content import text
from labcore.course import steps
from labcore.ui.widgets.glossary import Definer, terms


def defined(html):
    return re.findall(r'popovertarget="term-here-(\w+)">([^<]+)', html)


def test_a_term_is_defined_once_and_never_inside_code_or_another_word():
    definer = Definer("en", "here")
    html = definer.html("`brief` and briefly <b>: Key facts, a leak, and leaks again.")
    assert defined(html) == [("key_fact", "Key facts"), ("leak", "leak")] and "&lt;b&gt;:" in html
    assert defined(definer.html("A leak in a brief.")) == [("brief", "brief")]


@pytest.mark.parametrize("language", ["en", "es"])
def test_the_path_explains_with_every_term_of_the_glossary(language):
    told = " ".join(text(f"path.{step}.explain", language) for step in steps())
    used = {term for term, _ in defined(Definer(language, "here").html(told))}
    assert {"superstep", "reducer", "distillate", "key_fact", "leak", "expedition"} <= used
    assert set(terms(language)) - used == {"moment"}  # the scrubber's word
