"""The model and the Langfuse project that a visitor chose. Their keys live here, in the server's memory, only."""

import os
import sys
import threading
from dataclasses import dataclass, field, replace

from pydantic import SecretStr
from streamlit.runtime.scriptrunner import add_script_run_ctx, get_script_run_ctx

from labcore.models import connection as connections
from labcore.models.connection import DEFAULT_MODEL, NO_KEY, PRESETS, PRICES, BadSetting, Connection
from labcore.runner import langfuse
from labcore.ui.server import access
from labcore.ui.server.visitor import visitor
from labcore.ui.session import drawing, language, t
from labcore.views.cost import Price, listed


@dataclass
class Server:
    model: str = ""
    url: str = ""
    key: SecretStr = NO_KEY


@dataclass
class Choice:
    """It is the visitor's, so it outlasts a page and a reload."""

    provider: str
    destination: str  # of traces
    servers: dict[str, Server]  # one for each provider, so that a key never follows the visitor to another
    prices: dict[str, Price] = field(default_factory=lambda: {name: listed(*its) for name, its in PRICES.items()})
    budget: int = connections.DEFAULT_BUDGET
    timeout: int = connections.DEFAULT_TIMEOUT
    verbatim: bool = False
    host_offered: bool = False
    trace_url: str = "http://127.0.0.1:3000"
    public_key: SecretStr = NO_KEY
    secret_key: SecretStr = NO_KEY

    @property
    def has_keys(self) -> bool:
        return bool(self.public_key or self.secret_key or any(server.key for server in self.servers.values()))

    def forget_keys(self) -> None:
        self.public_key = self.secret_key = NO_KEY
        for server in self.servers.values():
            server.key = NO_KEY


def granted_tokens() -> int:
    """How many tokens of the host's key this visitor may still spend on a shared server."""
    if not access.is_classroom():
        return 0
    from labcore.ui.server import learner  # late, so that a lab with no class never loads the database for this

    return learner.tokens_left()


def providers() -> list[str]:
    hosted = connections.host_offers_model() and (not access.is_shared() or granted_tokens() > 0)
    typed = ["openai"] * access.may_type_keys() if access.is_shared() else ["openai", *PRESETS, "other"]
    return ["simulated", *["host"] * hosted, *typed]


def destinations() -> list[str]:
    if access.is_shared():  # the host's project would fill with what visitors wrote and uploaded
        return ["off", *langfuse.CLOUDS] if access.may_type_keys() else ["off"]
    return ["off", *["host"] * langfuse.host_offers_project(), *langfuse.CLOUDS, "other"]


def choice() -> Choice:
    who = visitor()
    named = os.environ.get("LAB_MODEL")  # a key that happens to be in the environment chooses nothing
    is_new = who.choice is None
    if who.choice is None:
        servers = {name: Server(model, url) for name, (url, model) in PRESETS.items()}
        servers |= {"host": Server(named or DEFAULT_MODEL), "openai": Server(DEFAULT_MODEL), "other": Server()}
        traced = "--langfuse" in sys.argv and "host" in destinations()  # `serve` passes it on, and no variable can
        who.choice = Choice("simulated", "host" if traced else "off", servers)
    if named and not who.choice.host_offered and (is_new or drawing().arriving) and "host" in providers():
        who.choice.host_offered = True  # a class's grant may come after its learners have
        if who.choice.provider == "simulated":
            who.choice.provider = "host"
    return who.choice


def chosen_connection() -> Connection | None:
    """None is the simulated model. What a visitor may use is checked here, whatever the widgets offered."""
    chosen = choice()
    if chosen.provider == "simulated":
        return None
    if chosen.provider not in providers():
        why = {"host": "models.problem.no_grant", "openai": "access.no_keys"}
        raise BadSetting(t(why.get(chosen.provider, "models.page.shared")))
    server = chosen.servers[chosen.provider]
    if chosen.provider == "host":
        made = connections.host_connection(None if access.is_shared() else server.model, language())
    else:
        url = connections.OPENAI_URL if chosen.provider == "openai" else server.url
        made = connections.connect(server.model, url, server.key.get_secret_value(), language())
    return replace(made, budget=chosen.budget, timeout=chosen.timeout, verbatim=chosen.verbatim)


def chosen_project() -> langfuse.Project | None:
    chosen = choice()
    if chosen.destination == "off" or chosen.destination not in destinations():
        return None
    if chosen.destination == "host":
        return langfuse.host_project(language())
    url = langfuse.CLOUDS.get(chosen.destination, chosen.trace_url)
    keys = chosen.public_key.get_secret_value(), chosen.secret_key.get_secret_value()
    return langfuse.read_project(url, *keys, language())


class Grant:
    """The visitor's share of the host's key. A run draws on it from its own threads, which must know the visitor."""

    def __init__(self) -> None:
        self._context = get_script_run_ctx()

    def left(self) -> int:
        add_script_run_ctx(threading.current_thread(), self._context)
        return granted_tokens()

    def spend(self, tokens: int) -> None:
        add_script_run_ctx(threading.current_thread(), self._context)
        if access.is_classroom():
            from labcore.ui.server import learner

            learner.spend_tokens(tokens)


def chosen_allowance() -> Grant | None:
    return Grant() if choice().provider == "host" and access.is_shared() else None
