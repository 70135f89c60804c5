"""Puts text on a page as text. Anything that a user, a model or a document wrote goes through here."""

import re
from collections.abc import Iterable, Sequence
from html import escape
from typing import Any, NamedTuple

import streamlit as st
from markdown_it import MarkdownIt

# Lists, tables and emphasis, and nothing that can load or link to anything.
_MARKDOWN = MarkdownIt("zero", {"breaks": True}).enable(
    ["list", "table", "emphasis", "newline", "backticks", "heading"]
)


def as_text(text: str) -> str:
    """For Streamlit's Markdown. The word joiner keeps addresses and :directives: from being recognised."""
    escaped = re.sub(r"[!-/:-@\[-`{-~]", lambda match: "\\" + match[0], text)
    return re.sub(r"(\\[:@]|(?i:www))(?=\S)", "\\1\u2060", escaped)


def safe_html(markdown: str) -> str:
    return _MARKDOWN.render(markdown)


def inline_html(markdown: str) -> str:
    return _MARKDOWN.renderInline(markdown)


class Tile(NamedTuple):
    label: str
    value: str
    note: str = ""
    bad: bool = False


def tiles(items: Iterable[Tile]) -> None:
    st.html(tiles_html(items))


def tiles_html(items: Iterable[Tile]) -> str:
    cells = (
        f'<div class="lab-tile">{escape(tile.label)}<b class="{"lab-bad" if tile.bad else ""}">'
        f"{'⚠ ' if tile.bad else ''}{escape(tile.value)}</b><small>{escape(tile.note)}</small></div>"
        for tile in items
    )
    return f'<div class="lab-tiles">{"".join(cells)}</div>'


def scrolling(html: str, look: str = "") -> str:
    """A table too wide for a phone scrolls sideways, and so must be in the keyboard's reach."""
    return f'<div class="lab-scroll {look}" tabindex="0">{html}</div>'


def table(header: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    head = "".join(f"<th>{escape(cell)}</th>" for cell in header)
    body = "".join(f"<tr>{''.join(f'<td>{escape(str(cell))}</td>' for cell in row)}</tr>" for row in rows)
    st.html(scrolling(f'<table class="lab-table"><tr>{head}</tr>{body}</table>'))
