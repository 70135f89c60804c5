"""The two halves of the Models page."""

import streamlit as st
from pydantic import SecretStr

from labcore.models.checkup import check
from labcore.models.connection import MAX_TIMEOUT, BadSetting, Connection
from labcore.runner.langfuse import look_up
from labcore.ui.server import access
from labcore.ui.server.model_choice import (
    Server,
    choice,
    chosen_allowance,
    chosen_connection,
    chosen_project,
    destinations,
    providers,
)
from labcore.ui.session import language, t
from labcore.ui.shell import menu
from labcore.ui.widgets.markup import as_text
from labcore.ui.widgets.model_notes import budget_box, show_trouble, verbatim_toggle
from labcore.views.cost import listed
from labcore.views.narration.checkup import checkup_lines
from labcore.views.narration.provider import explain

_SECRET = "models-secret-"


def _secret(label: str, name: str, held: SecretStr) -> SecretStr:
    typed = st.text_input(label, held.get_secret_value(), key=_SECRET + name, type="password", autocomplete="off")
    return SecretStr(typed)


def _one_of(name: str, options: list[str], chosen: str) -> str:
    labels = {option: t(f"models.page.{name}s.{option}") for option in options}
    key = f"models-{name}-{language()}"
    if st.session_state.get(key) not in options:
        st.session_state[key] = chosen if chosen in options else options[0]
    label = t(f"models.page.{name}")
    held = st.session_state[key]
    return st.segmented_control(label, options, default=held, format_func=labels.__getitem__, required=True, key=key)


def model_section() -> None:
    chosen = choice()
    st.header(t("models.page.model"), anchor=False)
    st.markdown(t("models.page.intro"))
    chosen.provider = _one_of("provider", providers(), chosen.provider)
    st.caption(t(f"models.page.about.{chosen.provider}"))
    if access.is_shared():
        st.caption(t("models.page.shared"))
    if chosen.provider == "simulated":
        return
    server = chosen.servers[chosen.provider]
    _server_boxes(chosen.provider, server)
    _limit_boxes(server.model.strip(), priced=chosen.provider in ("host", "openai", "other"))
    verbatim_toggle()
    try:
        connection = chosen_connection()
    except BadSetting as problem:
        st.info(as_text(str(problem)))
        return
    assert connection is not None
    with st.container(horizontal=True, vertical_alignment="center"):
        pressed = st.button(t("models.check.button"), key="models-check", type="primary", icon=":material/cable:")
        st.page_link(menu.page("supervisor"), label=t("models.page.try"), icon=":material/arrow_forward:")
    if pressed:
        _test(connection)


def _server_boxes(provider: str, server: Server) -> None:
    with st.container(horizontal=True):
        key, fixed = f"models-name-{provider}", provider == "host" and access.is_shared()
        server.model = st.text_input(t("models.page.name"), server.model, key=key, disabled=fixed)
        if provider not in ("host", "openai"):
            key = f"models-url-{provider}"
            server.url = st.text_input(t("models.page.url"), server.url, key=key, placeholder="https://…/v1")
        if provider != "host":
            label = t("models.page.key" if provider == "openai" else "models.page.key_optional")
            server.key = _secret(label, provider, server.key)
    if allowance := chosen_allowance():
        st.caption(t("models.live.grant", tokens=allowance.left()))


def _limit_boxes(model: str, *, priced: bool) -> None:
    chosen = choice()
    with st.container(horizontal=True):
        budget_box()
        label, about = t("models.page.timeout"), t("models.page.timeout_help")
        chosen.timeout = st.number_input(label, 1, MAX_TIMEOUT, chosen.timeout, 30, key="models-timeout", help=about)
    if not priced:
        return
    with st.container(horizontal=True):
        price_in, price_out, price_cached = (
            st.number_input(
                t(f"models.page.price_{side}"),
                0.0,
                1000.0,
                float(price),
                step=0.1,
                key=f"models-price-{side}-{model}",
                help=t("models.page.price_help"),
            )
            for side, price in zip(("in", "out", "cached"), chosen.prices.get(model, listed(0, 0))[:3], strict=True)
        )
    if price_in or price_out or model in chosen.prices:
        chosen.prices[model] = listed(price_in, price_out, price_cached)


def _test(connection: Connection) -> None:
    with st.spinner(t("models.check.running")):
        found = check(connection, language(), chosen_allowance())
    marks = {True: ":green[:material/check_circle:]", False: ":orange[:material/warning:]"}
    st.markdown(
        "  \n".join(f"{marks[passed]} {words}" for passed, words in checkup_lines(found, choice().provider, language()))
    )
    if found.failure and (trouble := explain(found.failure, language())):
        show_trouble(trouble)


def tracing_section() -> None:
    chosen = choice()
    st.header(t("models.page.tracing"), anchor=False)
    st.markdown(t("models.page.tracing_intro"))
    chosen.destination = _one_of("destination", destinations(), chosen.destination)
    if chosen.destination == "other":
        chosen.trace_url = st.text_input(t("models.page.url"), chosen.trace_url, key="models-trace-url")
    if chosen.destination not in ("off", "host"):
        with st.container(horizontal=True):
            chosen.public_key = _secret(t("models.page.public_key"), "public", chosen.public_key)
            chosen.secret_key = _secret(t("models.page.secret_key"), "secret", chosen.secret_key)
    try:
        project = chosen_project()
    except BadSetting as problem:
        st.info(as_text(str(problem)))
        return
    if project and chosen.destination == "host":
        st.caption(as_text(t("models.page.host_project", url=project.base_url)))
    if project and st.button(t("models.page.check_keys"), key="models-check-keys", icon=":material/key:"):
        address, fault = look_up(project)
        if address is None:
            st.error(t(f"models.trace.{fault}"))
        else:
            st.success(t("models.page.keys_work"))
            st.link_button(t("models.page.open_project"), address, icon=":material/open_in_new:")


def keys_note() -> None:
    chosen = choice()

    def forget() -> None:
        chosen.forget_keys()
        for key in [key for key in st.session_state if str(key).startswith(_SECRET)]:
            st.session_state[key] = ""

    with st.container(horizontal=True, vertical_alignment="center"):
        st.caption(f":material/lock: {t('models.page.key_note')}", width="content")
        if chosen.has_keys:
            st.button(t("models.page.forget"), key="models-forget", on_click=forget)
