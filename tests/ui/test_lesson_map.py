import re
from html import unescape

import pytest

from labcore.address import Address
from labcore.clinic import entries
from labcore.course import steps
from labcore.course.standing import REFLECT
from labcore.experiments import experiments
from labcore.findings.examples import scripts
from labcore.gates import catalog
from labcore.ui.features.home.lesson_map import lessons, map_html
from labcore.ui.shell.menu import groups


def test_every_numbered_section_and_exercise_of_the_lessons_is_on_the_map():
    first, second, _ = ({each.heading for part in parts.values() for each in part} for parts in lessons().values())
    counts = {"Pattern": 3, "Estrategia": 3, "Problema": 5, "Ejercicio": 6}
    assert {f"{name} {number + 1}" for name, count in counts.items() for number in range(count)} <= first
    assert {f"3.{number}" for number in (1, 2, 3, 4, 5, 7, 8, 9)} | {"3.6 Ejercicio A", "3.6 Ejercicio B"} == second


@pytest.mark.parametrize("language", ["en", "es"])
def test_every_link_leads_somewhere_and_every_gate_and_belief_has_one(language):
    places = [Address.of_url(unescape(url)) for url in re.findall(r'href="([^"]+)"', map_html(language))]

    def named(page, parameter):
        return {place.settings[parameter] for place in places if place.page == page}

    assert {place.page for place in places} <= {name for names in groups().values() for name in names}
    assert {place.language for place in places} == {language}
    assert {place.at for place in places} <= {*steps(), REFLECT, None}
    assert named("gates", "gate") == catalog().keys()
    assert named("clinic", "entry") == {name for name, entry in entries().items() if entry.group == "beliefs"}
    assert named("playground", "start") <= scripts(language).keys()
    for place in places:
        if place.page in experiments():
            assert experiments()[place.page].Settings().parse(place.settings, language)[1] == []
