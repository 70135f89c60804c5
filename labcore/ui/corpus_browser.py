"""Browses and searches a corpus. The URL is the truth (`doc`, `q`, `subtopic`), and the widgets mirror it."""

import re
from collections import Counter
from html import escape

import streamlit as st
from markdown_it import MarkdownIt

from labcore.archive.documents import Archive, Document
from labcore.trace.values import text_tokens
from labcore.ui.language import language, t
from labcore.ui.markup import inert
from labcore.words import terms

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
    linked = st.query_params.get("doc", "")
    chosen = archive.find(linked)
    if linked and chosen is None:
        first, *_, last = [*archive.documents] * 2
        right.warning(inert(t("corpus.browse.unknown", doc_id=linked[:40], first=first, last=last)))
    chosen = chosen or next(iter(found), None)
    with left:
        _listing(archive, found, chosen, ranked=bool(query))
    if chosen:
        with right:
            _document(archive, chosen, query)


def _filters(archive: Archive) -> tuple[str, str]:
    sizes = Counter(document.subtopic for document in archive.documents.values())
    labels = {ALL: t("corpus.browse.all")} | {s.id: f"{s.name} ({sizes[s.id]})" for s in archive.subtopics}
    query, linked = st.query_params.get("q", "")[:LONGEST_QUERY].strip(), st.query_params.get("subtopic", ALL)
    subtopic = linked if linked in labels else ALL
    # One list a language, or the closed list would keep showing the label in the language before.
    shelf = f"corpus_subtopic_{language()}"
    st.session_state["corpus_query"], st.session_state[shelf] = query, subtopic

    def refilter() -> None:
        held = {"q": st.session_state["corpus_query"].strip(), "subtopic": st.session_state[shelf].strip(ALL)}
        kept = {name: value for name, value in st.query_params.items() if name not in ("doc", *held)}
        st.query_params.from_dict(kept | {name: value for name, value in held.items() if value})

    words, shelves = st.columns([3, 2])
    hint = t("corpus.browse.placeholder")
    words.text_input(t("corpus.browse.search"), placeholder=hint, key="corpus_query", on_change=refilter)
    shelves.selectbox(
        t("corpus.browse.subtopic"), labels, format_func=labels.__getitem__, key=shelf, on_change=refilter
    )
    return query, subtopic


def _open(doc_id: str) -> None:
    st.query_params["doc"] = doc_id


def _listing(archive: Archive, found: list[Document], chosen: Document | None, *, ranked: bool) -> None:
    """Shows the page of the list that holds the chosen document, so a link needs no page number."""
    if not found:
        st.info(t("corpus.browse.none"))
        return
    start = found.index(chosen) // PAGE * PAGE if chosen in found else 0
    shown = found[start : start + PAGE]
    with st.container(key="corpus-list", gap=None):
        for document in shown:
            label = f"**{inert(document.title)}**  \n{inert(_catalogue_line(archive, document))}"
            look = "primary" if document is chosen else "secondary"
            st.button(label, f"open_{document.id}", on_click=_open, args=(document.id,), type=look, width="stretch")  # type: ignore[arg-type]
    with st.container(horizontal=True, vertical_alignment="center"):
        span = {"first": start + 1, "last": start + len(shown), "total": len(found)}
        st.caption(t("corpus.browse.ranked" if ranked else "corpus.browse.range", **span))
        for name, at in (("previous", start - PAGE), ("next", start + PAGE)):
            target = found[at].id if 0 <= at < len(found) else None
            st.button(t(f"corpus.browse.{name}"), on_click=_open, args=(target,), disabled=target is None)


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
                title = inert(archive.documents[doc_id].title)
                st.button(doc_id, f"cited_{doc_id}", title, on_click=_open, args=(doc_id,))
