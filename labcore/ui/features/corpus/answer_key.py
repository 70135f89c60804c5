"""The answer key of the visitor's own corpus, which can be added, replaced or removed without the documents."""

from dataclasses import replace

import streamlit as st

from labcore.archive.own import limits
from labcore.archive.own.files import in_uploads
from labcore.archive.own.material import side_text
from labcore.archive.own.notes import Skip
from labcore.archive.own.subtopics import sort_into_subtopics
from labcore.textfiles import UnreadableFile
from labcore.ui.server.own_corpus import OwnCorpus, own_corpus, use_corpus
from labcore.ui.session import language, t
from labcore.ui.widgets.markup import as_text


def key_form() -> None:
    own = own_corpus()
    if own is None:
        return
    turn, key = st.session_state["corpus_turn"], own.material.key
    title = t("corpus.answers.change" if key else "corpus.answers.add")
    with st.container(key=f"corpus-answers-{turn}"), st.expander(title, icon=":material/checklist:"):
        with st.form(f"corpus_key_form_{turn}", border=False):
            left, right = st.columns([7, 4], gap="medium")
            example = t("corpus.bring.key_example")
            typed = left.text_area(t("corpus.answers.text"), key, 220, key=f"corpus_key_{turn}", placeholder=example)
            upload = right.file_uploader(t("corpus.answers.file"), max_upload_size=limits.FILE_MEGABYTES)
            right.caption(as_text(t("corpus.answers.help")))
            with left.container(horizontal=True):
                used = st.form_submit_button(t("corpus.answers.use"), type="primary")
                removed = bool(key) and st.form_submit_button(t("corpus.answers.remove"))
        if not used and not removed:
            return
        try:
            key = "" if removed else _read(upload.name, upload.getvalue()) if upload else typed
            material = replace(own.material, key=key.strip())
            archive = sort_into_subtopics(material, language(), own.typed)
            if used and not archive.answer_key:
                raise UnreadableFile(t("corpus.answers.empty"))
        except UnreadableFile as problem:
            st.error(f"{as_text(str(problem))}\n\n{t('corpus.bring.kept')}")
            return
    use_corpus(OwnCorpus(archive, material, own.typed, typed_key=material.key))
    st.session_state["corpus_turn"] += 1
    st.rerun()


def _read(name: str, data: bytes) -> str:
    try:
        return "\n".join(side_text(file) for file in in_uploads([(name, data)], language()))
    except Skip as skip:
        raise UnreadableFile(skip.note(name).line(language())) from skip
