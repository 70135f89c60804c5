"""Where the learner is, and taking their progress away or bringing it back."""

from functools import partial

import streamlit as st

from labcore.course import steps
from labcore.course.standing import Standing
from labcore.course.summary import summary_html
from labcore.gates import catalog
from labcore.store.outages import StoreUnavailable
from labcore.store.progress import Progress
from labcore.store.progress_file import LIMIT, export_progress, import_progress, read_progress
from labcore.textfiles import UnreadableFile
from labcore.ui.features.path.stops import stop_title
from labcore.ui.server.access import is_shared
from labcore.ui.server.outage import failure_words
from labcore.ui.session import language, t
from labcore.ui.shell.menu import page
from labcore.ui.widgets.markup import as_text


def next_up(standing: Standing) -> None:
    stop = standing.next_step()
    if standing.done or standing.tried:
        done = {"steps": len(standing.done), "gates": len(standing.passed)}
        st.caption(t("course.home.where", **done, all_steps=len(steps()), all_gates=len(catalog())), width="content")
    label = t("course.home.resume", title=stop_title(stop)) if standing.done else t("course.home.start")
    with st.container(key="next-up", width="content"):
        st.page_link(page("path"), label=f"{label} →", query_params={"at": stop})


def weak_spots(standing: Standing) -> None:
    spots = standing.weak_spots(language())
    if not spots:
        st.caption(t("course.summary.no_weak"))
    for step, why in spots:
        st.page_link(page("path"), label=f"**{stop_title(step)}** · {why} →", query_params={"at": step})


def data_buttons(progress: Progress, standing: Standing) -> None:
    def take_in() -> None:
        if upload := st.session_state["progress_upload"]:
            try:
                count = import_progress(progress, read_progress(upload.getvalue(), upload.name, language()))
                st.session_state["import_outcome"] = (st.success, t("course.summary.imported", count=count))
            except UnreadableFile as error:
                st.session_state["import_outcome"] = (st.error, as_text(str(error)))
            except StoreUnavailable as failure:
                words = f"{failure_words(failure)} {t('store.outcome.not_done')}"
                st.session_state["import_outcome"] = (st.error, as_text(words))

    st.caption(t("course.summary.data_shared" if is_shared() else "course.summary.data_local"))
    summary = summary_html(standing, (st.context.url or "").removesuffix("/progress"), language())
    with st.container(horizontal=True):
        icon = ":material/download:"
        # With no rerun, which would withdraw the file that the click is asking for.
        download = partial(st.download_button, on_click="ignore", icon=icon)
        download(t("course.summary.download"), summary, "superstep-lab-summary.html", "text/html")
        name = "superstep-lab-progress.json"
        download(t("course.summary.export"), lambda: export_progress(progress), name, "application/json")
    st.file_uploader(
        t("course.summary.import"), key="progress_upload", on_change=take_in, max_upload_size=LIMIT // 10**6, width=560
    )
    if outcome := st.session_state.pop("import_outcome", None):
        show, message = outcome
        show(message)
