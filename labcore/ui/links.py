"""The link builder. The experiment and its settings live in the page's link, the other choices in the session."""

from dataclasses import dataclass, replace
from urllib.parse import urlsplit

import streamlit as st

from labcore.classroom.addresses import addresses_to_share
from labcore.content import languages, text
from labcore.links import LINKABLE, LONGEST_BASE, BadLink, Link, is_local, qr_code, read_base, read_link
from labcore.runner.cache import cached_run
from labcore.runner.request import Request
from labcore.ui.form import Form
from labcore.ui.language import language, t
from labcore.ui.markup import inert
from labcore.ui.workbench import workbench
from labcore.views.frames import frames_of

_EXPERIMENT = "link.experiment"
_OWN_LANGUAGE = "own"


@dataclass
class _Place:
    """Where the preview's scrubber is."""

    generation: int = 0  # a new one mounts a new workbench, which has reported no step yet
    step: int | None = None
    subject: str = ""
    opened_on: int | None = None  # the step when the subject last changed


def _start_from(name: str, settings: dict[str, str], step: int | None = None) -> None:
    st.query_params.from_dict({_EXPERIMENT: name, **settings, "lang": language()})
    st.session_state["link_place"] = _Place(st.session_state.get("link_place", _Place()).generation + 1, step)


def paste_button() -> None:
    def read() -> None:
        try:
            link, st.session_state["link_problems"] = read_link(st.session_state["link_pasted"], language())
        except BadLink as problem:
            st.session_state["link_problems"] = [str(problem)] if st.session_state["link_pasted"].strip() else []
            return
        _start_from(link.experiment, link.settings.changed(), link.step)
        st.session_state["link_language"] = link.language or _OWN_LANGUAGE
        st.session_state["link_present"], st.session_state["link_hide"] = link.present, link.hide
        st.session_state["link_some"] = link.controls is not None
        st.session_state[f"link_controls_{link.experiment}"] = list(link.controls or ())

    with st.popover(t("links.paste.title"), icon=":material/content_paste:", key="link_paste"):
        st.text_input(t("links.paste.label"), key="link_pasted", on_change=read, width=460)
        for problem in st.session_state.pop("link_problems", []):
            st.warning(inert(problem))


def choose_experiment() -> Form:
    linked = st.query_params.get(_EXPERIMENT, LINKABLE[0])
    name = st.session_state["link_experiment"] = linked if linked in LINKABLE else LINKABLE[0]
    titles = {page: t(f"page.{page}.title") for page in LINKABLE}
    st.segmented_control(
        t("links.experiment"),
        LINKABLE,
        format_func=titles.__getitem__,
        required=True,
        key="link_experiment",
        on_change=lambda: _start_from(st.session_state["link_experiment"], {}),
    )
    form = Form(name)
    if linked != name:
        form.problems.append(t("problem.wrong_value", name=_EXPERIMENT, value=linked[:60], allowed=", ".join(LINKABLE)))
    return form


def choose_viewing(form: Form) -> Link:
    """All of the link but its step."""
    names = {_OWN_LANGUAGE: t("links.own_language")} | {code: text("language.name", code) for code in languages()}
    held = st.session_state.get("link_language", _OWN_LANGUAGE)
    with st.container(horizontal=True, vertical_alignment="bottom", key="link-viewing"):
        code = st.segmented_control(
            t("language.label"),
            list(names),
            default=held,
            format_func=names.__getitem__,
            required=True,
            key="link_language",
        )
        present = st.toggle(t("links.present"), key="link_present", help=t("presenting.enter_help"))
        hide = st.toggle(t("links.hide"), key="link_hide", help=t("links.hide_help"))
        some = st.toggle(t("links.some"), key="link_some", help=t("links.some_help"))
    controls = None
    if some:
        labels = {name: t(f"{form.experiment}.setting.{name}.label") for name in form.settings.controls()}
        chosen = st.pills(
            t("links.controls"),
            list(labels),
            selection_mode="multi",
            format_func=labels.__getitem__,
            key=f"link_controls_{form.experiment}",
        )
        controls = tuple(name for name in labels if name in chosen)
    return Link(form.experiment, form.settings, None, None if code == _OWN_LANGUAGE else code, controls, present, hide)


def choose_step(link: Link) -> Link:
    """The link opens where the preview stands. The preview keeps its step when a setting changes."""
    linked = st.query_params.get("step", "")
    first = int(linked) if linked.isdecimal() and len(linked) <= 6 else None
    place = st.session_state.setdefault("link_place", _Place(step=first))
    run = cached_run(Request(link.experiment, link.settings, link.language or language()))
    subject = f"{link.experiment} {link.settings.changed()}"
    if subject != place.subject:
        place.subject, place.opened_on = subject, place.step
    key = f"link_preview_{place.generation}"
    if key not in st.session_state:  # back from another page
        place.opened_on = place.step
    reported = workbench(run, subject=subject, key=key, step=place.opened_on, report_step=True, tools=False)
    place.step = place.step if reported is None else reported
    return link if place.step is None else replace(link, step=min(place.step, max(frames_of(run), default=0)))


def choose_base() -> str | None:
    held = st.session_state.get("kept_base") or _own_address()
    written = st.text_input(t("links.base"), held, key="link_base", max_chars=LONGEST_BASE, help=t("links.base_help"))
    st.session_state["kept_base"] = written  # a widget's own value is dropped on leaving the page
    try:
        base = read_base(written, language())
    except BadLink as problem:
        st.error(inert(str(problem)))
        return None
    if is_local(base):
        st.caption(f":orange[⚠] {t('links.local')}")
    return base


def _own_address() -> str:
    """The address in the browser, unless that is this machine's and the server also answers on a network."""
    parts = urlsplit(st.context.url or "http://127.0.0.1:8501/links")
    here = f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/').rpartition('/')[0]}"
    host = st.get_option("server.address")
    return addresses_to_share(host, st.get_option("server.port"))[0] if host and is_local(here) else here


def show_link(link: Link, base: str) -> None:
    url = link.url(base)
    st.code(url, language=None, wrap_lines=True)
    with st.container(horizontal=True):
        picture = qr_code(url, "png")
        # At its own size, so that it stays sharp when it is opened on the whole screen for a class to scan.
        st.container(width=170).image(picture, width="stretch", output_format="PNG")
        with st.container(gap="xsmall"):
            st.caption(t("links.no_step") if link.step is None else t("links.step", step=link.step))
            st.link_button(t("links.open"), url, icon=":material/open_in_new:", type="primary")
            with st.container(horizontal=True, gap="xsmall"):
                for kind, image, mime in (("png", picture, "image/png"), ("svg", qr_code(url, "svg"), "image/svg+xml")):
                    label, name = t("links.download", kind=kind.upper()), f"{link.experiment}-qr.{kind}"
                    st.download_button(label, image, name, mime, on_click="ignore", icon=":material/download:")
    st.caption(t("links.iframe"), help=t("links.iframe_help"))
    title = text(f"page.{link.experiment}.title", link.language or language())
    st.code(link.iframe(base, f"Superstep Lab: {title}"), language=None, wrap_lines=True)
