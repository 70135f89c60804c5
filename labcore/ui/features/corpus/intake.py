"""The top of the Corpus page: which corpus is in use, the form that brings another, and how its files were read."""

from dataclasses import replace
from html import escape
from pathlib import Path
from typing import Any

import streamlit as st

from labcore.archive.documents import Archive
from labcore.archive.own import limits
from labcore.archive.own.files import File, in_uploads
from labcore.archive.own.material import Material, read_material, with_side_files
from labcore.archive.own.subtopics import sort_into_subtopics
from labcore.textfiles import UnreadableFile
from labcore.trace.values import text_tokens
from labcore.ui.server.own_corpus import OwnCorpus, own_corpus, use_corpus
from labcore.ui.session import language, t
from labcore.ui.widgets.components import component
from labcore.ui.widgets.corpus import back_button
from labcore.ui.widgets.markup import as_text, table

NOTES_SHOWN = 200
NOTES_UNFOLDED = 5


def banner(archive: Archive) -> None:
    kind = "own" if archive.own else "fiction"
    if isinstance(archive.answer_key, tuple):
        key = t("corpus.key.own", count=sum(not answer.false for answer in archive.answer_key))
    else:
        key = t("corpus.key.builtin" if archive.answer_key else "corpus.key.none")
    facts = t(
        "corpus.facts",
        documents=len(archive.documents),
        subtopics=len(archive.subtopics),
        tokens=sum(text_tokens(document.text) for document in archive.documents.values()),
        language=t(f"corpus.languages.{archive.language}"),
        key=key,
    )
    with st.container(horizontal=True, vertical_alignment="center", key="corpus-banner"):
        st.html(
            f'<b class="corpus-badge corpus-{kind}">{escape(t(f"corpus.{kind}.badge"))}</b> '
            f'{escape(t(f"corpus.{kind}.text"))}<br><span class="lab-soft">{escape(facts)}</span>'
        )
        if archive.own:
            st.page_link("pages/supervisor.py", label=t("corpus.own.try"), icon=":material/play_arrow:")
            back_button()


def intake() -> None:
    own = own_corpus()
    # New keys after each success fold the form, and let Streamlit drop the uploaded bytes.
    turn = st.session_state.setdefault("corpus_turn", 0)
    component("folder_drop", Path(__file__).with_name("folder_drop.js"))(key="corpus-drop", height=0)
    title = t("corpus.bring.change" if own else "corpus.bring.title")
    with st.container(key=f"corpus-intake-{turn}"), st.expander(title, icon=":material/upload:"):
        with st.form(f"corpus_form_{turn}", border=False):
            left, middle, right = st.columns([4, 3, 4], gap="medium")
            files = left.file_uploader(t("corpus.bring.files"), accept_multiple_files=True, key=f"corpus_files_{turn}")
            folder = left.file_uploader(
                t("corpus.bring.folder"), accept_multiple_files="directory", key=f"corpus_folder_{turn}"
            )
            left.caption(_limits())
            typed = middle.text_area(
                t("corpus.bring.subtopics"),
                own.typed if own else "",
                max_chars=3000,
                placeholder=t("corpus.bring.subtopics_example"),
                key=f"corpus_typed_{turn}",
            )
            middle.caption(t("corpus.bring.subtopics_help"))
            right.caption(as_text(t("corpus.bring.key")))
            right.code(t("corpus.bring.key_example"), language=None, wrap_lines=True)
            submitted = left.form_submit_button(t("corpus.bring.use"), type="primary")
        outcome = left.empty()
    if submitted and _load([*files, *folder], typed, outcome):
        st.session_state["corpus_turn"] += 1
        st.rerun()


def _limits() -> str:
    sizes = {"file": limits.FILE_MEGABYTES, "total": limits.TOTAL_MEGABYTES, "text": limits.TEXT_MEGABYTES}
    return t("corpus.bring.limits", documents=limits.DOCUMENTS, upload=st.get_option("server.maxUploadSize"), **sizes)


def _load(uploads: list[Any], typed: str, outcome: Any) -> bool:
    """With no new documents, the documents in use are sorted into the typed subtopics."""
    own = own_corpus()
    if not uploads and own is None:
        outcome.warning(t("corpus.bring.no_files"))
        return False
    try:
        files = in_uploads(((upload.name, upload.getvalue()) for upload in uploads), language())
        kept = own and (with_side_files(own.material, files, language()) if uploads else own.material)
        material = kept or _read(files, outcome)
        typed_key = own.typed_key if own and material.key in ("", own.typed_key) else ""
        material = replace(material, key=material.key or typed_key)
        use_corpus(OwnCorpus(sort_into_subtopics(material, language(), typed), material, typed, typed_key))
    except UnreadableFile as problem:
        outcome.error("\n\n".join([*map(as_text, str(problem).splitlines()), t("corpus.bring.kept")]))
        return False
    return True


def _read(files: list[File], bar: Any) -> Material:
    def progress(stage: str, done: int, total: int) -> None:
        if done % (total // 50 + 1) == 0 or done == total:  # each update is a message to the browser
            share = 0.7 * done / total if stage == "reading" else 0.7 + 0.3 * done / total
            bar.progress(min(share, 1.0), t(f"corpus.progress.{stage}", done=done, total=total))

    progress("reading", 0, max(len(files), 1))
    return read_material(files, language(), progress)


def reading_notes(archive: Archive) -> None:
    groups = {
        "skipped": [note for note in archive.notes if note.skipped],
        "others": [note for note in archive.notes if not note.skipped],
    }
    with st.container(horizontal=True, key="corpus-notes"):
        for name, notes in groups.items():
            if not notes:
                continue
            icon = ":material/warning:" if name == "skipped" else ":material/info:"
            with st.expander(t(f"corpus.notes.{name}", count=len(notes)), len(notes) <= NOTES_UNFOLDED, icon=icon):
                if name == "skipped":
                    rows = [(note.name, note.reason(language())) for note in notes[:NOTES_SHOWN]]
                    table([t("corpus.notes.file"), t("corpus.notes.reason")], rows)
                else:
                    items = "".join(f"<li>{escape(note.line(language()))}</li>" for note in notes[:NOTES_SHOWN])
                    st.html(f"<ul>{items}</ul>")
                if notes[NOTES_SHOWN:]:
                    st.caption(t("corpus.notes.more", count=len(notes) - NOTES_SHOWN))
