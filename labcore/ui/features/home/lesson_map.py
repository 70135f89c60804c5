"""The lessons, section by section, with where the lab takes each up.

It is on the first page that a new server draws, so it reads only words and imports nothing that runs a graph.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from html import escape

import streamlit as st

from labcore.address import Address
from labcore.content import has, read_yaml, text
from labcore.paths import COURSE
from labcore.ui.session import language, t
from labcore.ui.widgets.glossary import glossary_html
from labcore.ui.widgets.markup import inline_html


@dataclass(frozen=True)
class Section:
    id: str
    heading: str
    to: Sequence[str]
    differs: Sequence[str] = ()


@cache
def lessons() -> dict[int, dict[str, list[Section]]]:
    return {
        lesson: {part: [Section(**each) for each in sections] for part, sections in parts.items()}
        for lesson, parts in read_yaml(COURSE / "map.yaml").items()
    }


def lesson_map() -> None:
    st.header(t("map.title"), anchor=False)
    st.html(map_html(language()))


@cache
def map_html(language: str) -> str:
    columns = []
    for lesson, parts in lessons().items():
        title, about = (escape(text(f"{key}.lesson.{lesson}", language)) for key in ("course", "map"))
        lists = (
            f"<h4>{escape(text(f'map.part.{part}', language))}</h4>"
            f"<ul>{''.join(_row(section, language) for section in sections)}</ul>"
            for part, sections in parts.items()
        )
        columns.append(f'<section><h3>{title}</h3><p class="lab-soft">{about}</p>{"".join(lists)}</section>')
    path = _link(Address("path"), escape(text("map.from_the_start", language)), language)
    lead = (
        f'<div class="map-lead"><span>{escape(text("map.lead", language))} {path}</span>{glossary_html(language)}</div>'
    )
    return f'{lead}<div class="map">{"".join(columns)}</div>'


def _row(section: Section, language: str) -> str:
    name = f"<b>{escape(section.heading)}</b> {escape(text(f'map.section.{section.id}', language))}"
    links = "".join(_destination(Address.of_url(link), language) for link in section.to)
    notes = "; ".join(
        _link(Address("clinic", {"entry": case}), inline_html(text(f"map.differs.{case}", language)), language)
        for case in section.differs
    )
    note = notes and f'<p class="map-note">⚠ {escape(text("map.note", language))} {notes}.</p>'
    return f'<li><span>{name}</span><span class="map-links">{links}</span>{note}</li>'


def _destination(place: Address, language: str) -> str:
    if place.at:
        kind, key = "path", f"path.{place.at}.title"
        key = key if has(key) else f"course.{place.at}.title"
    elif "gate" in place.settings:
        kind, key = "gates", f"gate.{place.settings['gate']}.title"
    else:
        kind, key = "page", f"page.{place.page}.title"
    label = f"<small>{escape(text(f'map.kind.{kind}', language))}</small> {escape(text(key, language))}"
    return _link(place, label, language)


def _link(place: Address, content: str, language: str) -> str:
    url = replace(place, language=language).url(".")
    return f'<a href="{escape(url)}" data-page="{place.page}">{content}</a>'
