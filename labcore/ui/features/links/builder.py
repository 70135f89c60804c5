"""The link builder. Every choice is in the page's own address, so a reload keeps it."""

from dataclasses import dataclass, field, replace
from typing import Any
from urllib.parse import urlsplit

import streamlit as st

from labcore.address import Address, Unreadable
from labcore.archive.documents import builtin_archive
from labcore.content import languages, text
from labcore.gates import catalog
from labcore.links import LONGEST_BASE, BadLink, iframe, is_local, linkable, qr_code, read_base, read_link
from labcore.ui import session
from labcore.ui.server.own_address import own_addresses
from labcore.ui.session import address, language, t
from labcore.ui.widgets.chance import simulated_run
from labcore.ui.widgets.controls import address_button, knobs, labelled
from labcore.ui.widgets.form import Form
from labcore.ui.widgets.markup import as_text
from labcore.ui.widgets.workbench import workbench
from labcore.ui.widgets.workbench.pin import pinned_run
from labcore.views.frames import frames_of
from labcore.workbench.knobs import choice
from labcore.workbench.view import subject_of

_EXPERIMENT, _GATE, _GATES = "link.experiment", "link.gate", "gates"
_FIRST, _OWN_LANGUAGE = "supervisor", "own"


@dataclass
class _Builder:
    problems: list[str] = field(default_factory=list)  # of the link last pasted
    base: str = ""


def paste_button() -> None:
    held = session.state(_Builder)

    def read() -> None:
        try:
            link, held.problems = read_link(st.session_state["link_pasted"], language())
        except BadLink as problem:
            held.problems = [str(problem)] if st.session_state["link_pasted"].strip() else []
            return
        start = Address(settings=link.settings, pinned=link.pinned, lesson=link.lesson, step=link.step).query()
        before = replace(address(), language=None).query()
        session.ask_for_address({**dict.fromkeys(before), **start, _EXPERIMENT: link.page})
        st.session_state["link_language"] = link.language or _OWN_LANGUAGE
        st.session_state["link_present"], st.session_state["link_hide"] = link.present, link.hide
        st.session_state["link_some"] = link.controls is not None
        st.session_state[f"link_controls_{link.page}"] = list(link.controls or ())

    with st.popover(t("links.paste.title"), icon=":material/content_paste:", key="link_paste"):
        st.text_input(t("links.paste.label"), key="link_pasted", on_change=read, width=460)
        for problem in held.problems:
            st.warning(as_text(problem))


def choose_experiment() -> Form | None:
    """None when the link is to a gate."""
    titles = {name: t(f"page.{name}.title") for name in linkable()}
    titles |= {_GATES: t("links.gate")} if catalog() else {}
    linked = address().extras.get(_EXPERIMENT, _FIRST)
    knobs("link_experiment", [choice(_EXPERIMENT, t("links.experiment"), titles, _FIRST, keeps=[])])
    if linked == _GATES and catalog():
        return None
    # Whoever opens the link reads the built-in archive, unless they bring their own.
    form = Form(linked if linked in titles else _FIRST, archive=builtin_archive(language()), scope=[_EXPERIMENT])
    if linked not in titles:
        form.problems.append(Unreadable(_EXPERIMENT, linked, ", ".join(titles)).words(language()))
    return form


def _choose_language() -> str | None:
    names = {_OWN_LANGUAGE: t("links.own_language")} | {code: text("language.name", code) for code in languages()}
    held = st.session_state.get("link_language", address().extras.get("link.lang"))
    code = st.segmented_control(
        t("language.label"),
        default=held if held in names else _OWN_LANGUAGE,
        required=True,
        **labelled("link_language", names),
    )
    session.mirror_in_address({"link.lang": (chosen := None if code == _OWN_LANGUAGE else code)})
    return chosen


def choose_gate() -> Address:
    titles = {gate: t(f"gate.{gate}.title") for gate in catalog()}
    first, linked = next(iter(titles)), address().extras.get(_GATE, "")
    knobs("link_gate", [choice(_GATE, t("links.which_gate"), titles, first, kind="select", width="24rem")])
    return Address(_GATES, {"gate": linked if linked in titles else first}, language=_choose_language())


def choose_viewing(form: Form) -> Address:
    """All of the link but its step."""
    kept = address().extras
    with st.container(horizontal=True, vertical_alignment="bottom", key="link-viewing"):
        code = _choose_language()
        present = st.toggle(
            t("links.present"), "link.present" in kept, key="link_present", help=t("presenting.enter_help")
        )
        hide = st.toggle(t("links.hide"), "link.hide" in kept, key="link_hide", help=t("links.hide_help"))
        some = st.toggle(t("links.some"), "link.controls" in kept, key="link_some", help=t("links.some_help"))
    controls = None
    if some:
        labels = {name: t(f"{form.experiment.name}.setting.{name}.label") for name in form.settings.controls()}
        chosen = st.pills(
            t("links.controls"),
            selection_mode="multi",
            default=[name for name in labels if name in kept.get("link.controls", "").split(",")],
            **labelled(f"link_controls_{form.experiment.name}", labels),
        )
        controls = tuple(name for name in labels if name in chosen)
    switches = {"link.present": "true" if present else None, "link.hide": "true" if hide else None}
    session.mirror_in_address(switches | {"link.controls": None if controls is None else ",".join(controls) or "none"})
    here = address()
    pinned = None if here.pinned is None else form.settings.parse(here.pinned, language())[0].changed()
    viewing: dict[str, Any] = {
        "language": code,
        "controls": controls,
        "present": present,
        "hide": hide,
    }
    return Address(form.experiment.name, form.settings.changed(), pinned=pinned, lesson=here.lesson, **viewing)


def choose_step(form: Form, link: Address) -> Address:
    """The link opens where the preview stands. The preview keeps its step when a setting changes."""
    page, step = session.drawing(), address().step
    page.paints = page.eager = page.uses_step = True
    run, pinned = simulated_run(form.request), pinned_run(form.request)
    workbench(run, subject=subject_of(form.request), key="link_preview", other=pinned, tools=False, form=form)
    return link if step is None else replace(link, step=min(step, max(frames_of(run), default=0)))


def choose_base() -> str | None:
    held = session.state(_Builder).base or address().extras.get("link.base", "")[:LONGEST_BASE] or _own_address()
    written = st.text_input(t("links.base"), held, key="link_base", max_chars=LONGEST_BASE, help=t("links.base_help"))
    session.state(_Builder).base = written  # a widget's own value is dropped on leaving the page
    session.mirror_in_address({"link.base": None if written == _own_address() else written})
    try:
        base = written if written == _own_address() else read_base(written, language())
    except BadLink as problem:
        st.error(as_text(str(problem)))
        return None
    if is_local(base):
        st.caption(f":orange[⚠] {t('links.local')}")
    return base


def _own_address() -> str:
    """The address in the browser, unless that is this machine's and the server also answers on a network."""
    parts = urlsplit(st.context.url or "http://127.0.0.1:8501/links")
    here = f"{parts.scheme}://{parts.netloc}{parts.path.rstrip('/').rpartition('/')[0]}"
    return own_addresses()[0] if st.get_option("server.address") and is_local(here) else here


def show_link(link: Address, base: str) -> None:
    url = link.url(base)
    st.code(url, language=None, wrap_lines=True)
    with st.container(horizontal=True):
        picture = qr_code(url, "png")
        # At its own size, so that it stays sharp when it is opened on the whole screen for a class to scan.
        st.container(width=170).image(picture, width="stretch", output_format="PNG")
        with st.container(gap="xsmall"):
            if link.page != _GATES:
                st.caption(t("links.no_step") if link.step is None else t("links.step", step=link.step))
            st.link_button(t("links.open"), url, icon=":material/open_in_new:", type="primary")
            with st.container(horizontal=True, gap="xsmall"):
                for kind, image, mime in (("png", picture, "image/png"), ("svg", qr_code(url, "svg"), "image/svg+xml")):
                    label, name = t("links.download", kind=kind.upper()), f"{link.page}-qr.{kind}"
                    st.download_button(label, image, name, mime, on_click="ignore", icon=":material/download:")
    if link.pinned is not None:
        with st.container(horizontal=True, vertical_alignment="center"):
            st.caption(t("links.compared"), width="content")
            address_button(t("compare.unpin"), {}, key="link-unpin", look="tertiary", icon="keep_off", unpin=True)
    if link.page == _GATES:  # progress needs a cookie, which another site's iframe does not get
        return
    st.caption(t("links.iframe"), help=t("links.iframe_help"))
    title = text(f"page.{link.page}.title", link.language or language())
    st.code(iframe(link, base, f"Superstep Lab: {title}"), language=None, wrap_lines=True)
