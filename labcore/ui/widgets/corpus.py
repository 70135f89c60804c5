"""Says whose documents a page reads."""

import streamlit as st

from labcore.settings import LabSettings
from labcore.ui.server.own_corpus import accept_loss, is_lost, own_corpus, use_corpus
from labcore.ui.session import t
from labcore.ui.widgets.markup import as_text

NAMES_SHOWN = 3


def loss_notice(*, with_link: bool = True) -> None:
    if not is_lost():
        return
    st.warning(t("corpus.own.lost"), icon=":material/folder_off:")
    with st.container(horizontal=True, vertical_alignment="center"):
        if with_link:
            st.page_link("pages/corpus.py", label=t("corpus.own.load_again"), icon=":material/upload:")
        st.button(t("corpus.own.go_on"), key="corpus-go-on", on_click=accept_loss)


def back_button() -> None:
    st.button(t("corpus.own.back"), icon=":material/undo:", type="tertiary", on_click=use_corpus, args=(None,))


def corpus_notice(settings: LabSettings) -> None:
    """One line that says whose documents are read, for an experiment that reads any."""
    own, values = own_corpus(), dict(settings)
    wanted = values.get("subtopics") or values.get("workers")
    if wanted:
        loss_notice()
    if own is None or not wanted:
        return
    archive = own.archive
    names = [subtopic.name for subtopic in archive.subtopics]
    shown = ", ".join(names[:NAMES_SHOWN]) + ("…" if names[NAMES_SHOWN:] else "")
    parts = [t("corpus.own.notice", documents=len(archive.documents), count=len(names), names=shown)]
    parts += [t("corpus.own.fewer")] if wanted > len(names) else []
    parts += [t("corpus.own.no_chain")] if values.get("task") == "chained" else []
    parts += [] if archive.answer_key else [t("corpus.own.no_key")]
    with st.container(horizontal=True, vertical_alignment="center", key="corpus-notice"):
        st.caption(f":material/folder_open: {as_text(' '.join(parts))}")
        st.page_link("pages/corpus.py", label=t("corpus.own.browse"))
        back_button()
