"""Browses and searches a corpus. The address holds `doc`, `q` and `subtopic`."""

import re
from collections import Counter
from html import escape

import streamlit as st
from markdown_it import MarkdownIt

from labcore.archive.documents import Archive, Document
from labcore.trace.values import text_tokens
from labcore.ui.session import address, t
from labcore.ui.widgets.controls import address_button, button_html, knobs
from labcore.ui.widgets.markup import as_text
from labcore.words import terms
from labcore.workbench.knobs import choice

PAGE = 8
LONGEST_QUERY = 300
ALL = "*"
# Nothing that can load or link to anything.
_MARKDOWN = MarkdownIt("zero", {"breaks": True}).enable(
    ["list", "table", "emphasis", "newline", "backticks", "heading", "blockquote", "code", "escape"]
)
_TAG_OR_WORD = re.compile(r"<[^>]*>|&\w+;|(\d+(?:[.,]\d+)*|[^\W\d_]+)")


def browser(archive: Archive) -> None:
    left, right = st.columns([2, 3], gap="medium")
    with left:
        query, subtopic = _filters(archive)
    found = archive.search(query, len(archive.documents)) if query else list(archive.documents.values())
    found = [document for document in found if subtopic in (ALL, document.subtopic)]
    linked = address().settings.get("doc", "")
    chosen = archive.find(linked)
    if linked and chosen is None:
        first, *_, last = [*archive.documents] * 2
        right.warning(as_text(t("corpus.browse.unknown", doc_id=linked[:40], first=first, last=last)))
    chosen = chosen or next(iter(found), None)
    with left:
        _listing(archive, found, chosen, ranked=bool(query))
    if chosen:
        with right:
            _document(archive, chosen, query)


def _filters(archive: Archive) -> tuple[str, str]:
    sizes = Counter(document.subtopic for document in archive.documents.values())
    labels = {ALL: t("corpus.browse.all")} | {s.id: f"{s.name} ({sizes[s.id]})" for s in archive.subtopics}
    query, linked = address().settings.get("q", "")[:LONGEST_QUERY].strip(), address().settings.get("subtopic", ALL)
    subtopic = linked if linked in labels else ALL
    words = {"label": t("corpus.browse.search"), "placeholder": t("corpus.browse.placeholder"), "high": LONGEST_QUERY}
    search = {"kind": "text", "name": "q", "default": "", **words}
    listed = choice("subtopic", t("corpus.browse.subtopic"), labels, ALL, kind="select")
    knobs("corpus-filters", [each | {"clears": ["doc"]} for each in (search, listed)])
    return query, subtopic


def _listing(archive: Archive, found: list[Document], chosen: Document | None, *, ranked: bool) -> None:
    """Shows the page of the list that holds the chosen document, so a link needs no page number."""
    if not found:
        st.info(t("corpus.browse.none"))
        return
    start = found.index(chosen) // PAGE * PAGE if chosen in found else 0
    shown = found[start : start + PAGE]
    entries = (
        button_html(
            f"<span><strong>{escape(document.title)}</strong><br>{escape(_catalogue_line(archive, document))}</span>",
            {"doc": document.id},
            key=f"open_{document.id}",
            look="primary" if document is chosen else "secondary",
        )
        for document in shown
    )
    st.html(f'<div class="corpus-list">{"".join(entries)}</div>')
    with st.container(horizontal=True, vertical_alignment="center"):
        span = {"first": start + 1, "last": start + len(shown), "total": len(found)}
        st.caption(t("corpus.browse.ranked" if ranked else "corpus.browse.range", **span))
        for name, at in (("previous", start - PAGE), ("next", start + PAGE)):
            target = found[at].id if 0 <= at < len(found) else None
            address_button(t(f"corpus.browse.{name}"), {"doc": target}, key=f"corpus_{name}", disabled=target is None)


def _catalogue_line(archive: Archive, document: Document) -> str:
    hearsay = f"⚠ {t('corpus.browse.hearsay')}" if document.hearsay else ""
    size = t("corpus.browse.tokens", tokens=text_tokens(document.text))
    return " · ".join(filter(None, (document.id, archive.series(document), size, hearsay)))


def _document(archive: Archive, document: Document, query: str) -> None:
    wanted = set(terms(query, archive.language))

    def mark(found: re.Match[str]) -> str:
        return f"<mark>{found[0]}</mark>" if found[1] and wanted & set(terms(found[1], archive.language)) else found[0]

    body = _MARKDOWN.render(document.text)
    origin = document.source if archive.own else t("corpus.fiction.badge")
    # A key of its own, so that the next document opens at its top.
    with st.container(key=f"corpus-reader-{document.id}"):
        st.html(
            f'<article class="corpus-document" lang="{archive.language}" tabindex="0">'
            f'<p class="lab-soft">{escape(f"{origin} · {_catalogue_line(archive, document)}")}</p>'
            f"{_TAG_OR_WORD.sub(mark, body) if wanted else body}</article>"
        )
    cited = [] if archive.own else sorted(set(re.findall(r"doc-\d+", document.text)) - {document.id})
    if cited:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.caption(t("corpus.browse.cites"), width="content")
            for doc_id in cited:
                address_button(doc_id, {"doc": doc_id}, key=f"cited_{doc_id}", title=archive.documents[doc_id].title)
