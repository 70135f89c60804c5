"""The model and the Langfuse project that a visitor chose. Their keys live here, in the visitor's session, only."""

import os
import threading
from dataclasses import dataclass, field, replace

import streamlit as st
from pydantic import SecretStr
from streamlit.runtime.scriptrunner import add_script_run_ctx, get_script_run_ctx

from labcore.models import connection as connections
from labcore.models.connection import DEFAULT_MODEL, NO_KEY, PRESETS, PRICES, BadSetting, Connection
from labcore.runner import tracing
from labcore.ui import access
from labcore.ui.language import language, t


@dataclass
class Server:
    model: str = ""
    url: str = ""
    key: SecretStr = NO_KEY


@dataclass
class Choice:
    """Streamlit forgets a widget's value when the visitor leaves its page. This outlasts that."""

    provider: str
    destination: str  # of traces
    servers: dict[str, Server]  # one for each provider, so that a key never follows the visitor to another
    prices: dict[str, tuple[float, float]] = field(default_factory=lambda: dict(PRICES))
    budget: int = connections.DEFAULT_BUDGET
    timeout: int = connections.DEFAULT_TIMEOUT
    verbatim: bool = False
    trace_url: str = "http://127.0.0.1:3000"
    public_key: SecretStr = NO_KEY
    secret_key: SecretStr = NO_KEY


def providers() -> list[str]:
    hosted = connections.host_offers_model() and (not access.is_shared() or access.granted_tokens() > 0)
    return ["simulated", *["host"] * hosted, "openai", *([] if access.is_shared() else [*PRESETS, "other"])]


def destinations() -> list[str]:
    if access.is_shared():  # the host's project would fill with what visitors wrote and uploaded
        return ["off", *tracing.CLOUDS]
    return ["off", *["host"] * tracing.host_offers_project(), *tracing.CLOUDS, "other"]


def choice() -> Choice:
    if "models" not in st.session_state:
        servers = {name: Server(model, url) for name, (url, model) in PRESETS.items()}
        named = os.environ.get("LAB_MODEL")  # a key that happens to be in the environment chooses nothing
        servers |= {"host": Server(named or DEFAULT_MODEL), "openai": Server(DEFAULT_MODEL), "other": Server()}
        provider = "host" if named and "host" in providers() else "simulated"
        st.session_state["models"] = Choice(provider, "host" if "host" in destinations() else "off", servers)
    return st.session_state["models"]


def chosen_connection() -> Connection | None:
    """None is the simulated model. What a visitor may use is checked here, whatever the widgets offered."""
    chosen = choice()
    if chosen.provider == "simulated":
        return None
    if chosen.provider not in providers():
        raise BadSetting(t("models.problem.no_grant" if chosen.provider == "host" else "models.page.shared"))
    server = chosen.servers[chosen.provider]
    if chosen.provider == "host":
        made = connections.host_connection(None if access.is_shared() else server.model, language())
    else:
        url = connections.OPENAI_URL if chosen.provider == "openai" else server.url
        made = connections.connect(server.model, url, server.key.get_secret_value(), language())
    return replace(made, budget=chosen.budget, timeout=chosen.timeout, verbatim=chosen.verbatim)


def chosen_project() -> tracing.Project | None:
    chosen = choice()
    if chosen.destination == "off" or chosen.destination not in destinations():
        return None
    if chosen.destination == "host":
        return tracing.host_project(language())
    url = tracing.CLOUDS.get(chosen.destination, chosen.trace_url)
    keys = chosen.public_key.get_secret_value(), chosen.secret_key.get_secret_value()
    return tracing.read_project(url, *keys, language())


class Grant:
    """The visitor's share of the host's key. A run draws on it from its own threads, which must know the visitor."""

    def __init__(self) -> None:
        self._context = get_script_run_ctx()

    def left(self) -> int:
        add_script_run_ctx(threading.current_thread(), self._context)
        return access.granted_tokens()

    def spend(self, tokens: int) -> None:
        add_script_run_ctx(threading.current_thread(), self._context)
        access.spend_tokens(tokens)


def chosen_purse() -> Grant | None:
    return Grant() if choice().provider == "host" and access.is_shared() else None
