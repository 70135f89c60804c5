"""Definitions at hand. They are the browser's own popovers, which a key or a touch opens."""

import re
from functools import cache
from html import escape

from labcore.content import entry, section, text
from labcore.ui.widgets.markup import inline_html


@cache
def terms(language: str) -> list[str]:
    return list(dict.fromkeys(key.partition(".")[0] for key in section("glossary.term", language)))


class Definer:
    """Turns the lab's own prose into HTML, in which the first use of each term opens its definition."""

    def __init__(self, language: str, place: str) -> None:
        """`place` tells this passage from the others on its page."""
        self._language, self._place, self._defined = language, place, set[str]()
        self._terms = {
            form: term for term in terms(language) for form in entry(f"glossary.term.{term}.forms", language)
        }
        self._pattern = re.compile(rf"<code>.*?</code>|\b(?:{'|'.join(map(re.escape, self._terms))})\b", re.IGNORECASE)

    def html(self, prose: str) -> str:
        return self._pattern.sub(self._define, inline_html(prose))

    def _define(self, found: re.Match[str]) -> str:
        term = self._terms.get(found[0].lower())
        if term is None or term in self._defined:
            return found[0]
        self._defined.add(term)
        name, meaning = _entry(term, self._language)
        target = f"term-{self._place}-{term}"
        return (
            f'<button type="button" class="term" popovertarget="{target}">{found[0]}</button>'
            f'<span class="term-meaning" id="{target}" popover role="note"><b>{name}</b>{meaning}</span>'
        )


def _entry(term: str, language: str) -> list[str]:
    return [escape(text(f"glossary.term.{term}.{part}", language)) for part in ("name", "meaning")]


@cache
def glossary_html(language: str) -> str:
    """A button that opens them all."""
    title = escape(text("glossary.title", language))
    listed = "".join("<dt>{}</dt><dd>{}</dd>".format(*_entry(term, language)) for term in terms(language))
    close = (
        f'popovertarget="glossary" popovertargetaction="hide" aria-label="{escape(text("glossary.close", language))}"'
    )
    return (
        f'<button type="button" class="lab-button" popovertarget="glossary">{title}</button>'
        f'<div class="glossary" id="glossary" popover role="region" aria-label="{title}">'
        f'<header><b>{title}</b><button type="button" class="lab-button" {close}>×</button></header>'
        f"<dl>{listed}</dl></div>"
    )
