"""Where a real model is, and what a run may spend on it."""

import ipaddress
import os
import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from pydantic import SecretStr

from labcore.content import text

OPENAI_URL = "https://api.openai.com/v1"
DEFAULT_MODEL = "gpt-6-luna"
NEEDED_WINDOW = 65_536  # tokens: the default supervisor on full_history fits
DEFAULT_BUDGET = 500_000
MAX_BUDGET = 50_000_000
DEFAULT_TIMEOUT = 120
MAX_TIMEOUT = 3600
NO_KEY = SecretStr("")
# Each local server's usual address, and a model that it may have.
PRESETS = {
    "ollama": ("http://127.0.0.1:11434/v1", "qwen3:8b"),
    "llama_cpp": ("http://127.0.0.1:8080/v1", "local"),
    "lm_studio": ("http://127.0.0.1:1234/v1", "qwen/qwen3-8b"),
}
# US dollars for a million tokens in, and out: OpenAI's standard rates of September 2026, for prompts up to 272,000
# tokens. The page lets them be corrected.
PRICES = {
    "gpt-6-luna": (0.10, 0.50),
    "gpt-6-sol": (2.00, 10.00),
    "gpt-6-astra": (10.00, 50.00),
}


class BadSetting(ValueError):
    """Its message names the cause and the fix. It never repeats the value, which may be a key in the wrong box."""


@dataclass(frozen=True)
class Connection:
    model: str
    base_url: str
    key: SecretStr = NO_KEY
    budget: int = DEFAULT_BUDGET  # tokens in and out, for one run
    timeout: float = DEFAULT_TIMEOUT  # seconds in which the model writes nothing
    verbatim: bool = False  # a worker gets the brief as it was written, whatever the supervisor made of it
    from_environment: bool = False  # only then do OpenAI's other variables, such as the organisation, go with it

    @property
    def local(self) -> bool:
        return is_local(self.base_url)


def is_local(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def read_url(written: str, language: str) -> str:
    url = written.strip().rstrip("/").removesuffix("/chat/completions")
    try:
        parts = urlsplit(url)
        usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        usable = False
    if not usable or not re.fullmatch(r"[!-~]{1,500}", url):
        raise BadSetting(text("models.problem.url", language))
    if "@" in parts.netloc or parts.query or parts.fragment:
        raise BadSetting(text("models.problem.url_extras", language))
    return url


def read_key(written: str, language: str) -> SecretStr:
    key = written.strip().strip("\"'").removeprefix("Bearer ")
    if not re.fullmatch(r"[!-~]{0,4000}", key):
        raise BadSetting(text("models.problem.key", language))
    return SecretStr(key)


def connect(model: str, base_url: str, key: str, language: str) -> Connection:
    """To an address that someone typed. It gets this key or none."""
    name, url, secret = model.strip(), read_url(base_url, language), read_key(key, language)
    if name.startswith("sk-") or hide(f"{name} {url}", secret, shortest=12) != f"{name} {url}":
        raise BadSetting(text("models.problem.key_misplaced", language))
    if not name or len(name) > 200 or name == "simulated" or not name.isprintable():
        raise BadSetting(text("models.problem.model", language))
    if url == OPENAI_URL and not secret:
        raise BadSetting(text("models.problem.no_key", language))
    return Connection(name, url, secret)


def connect_as_host(
    model: str, language: str, *, base_url: str | None = None, key_variable: str | None = None
) -> Connection:
    """As the command line asks. OPENAI_API_KEY goes to another address than the environment's only when named."""
    if key_variable and not os.environ.get(key_variable):
        raise BadSetting(text("models.problem.key_variable", language))
    variable = key_variable or (None if base_url else "OPENAI_API_KEY")
    url = base_url or os.environ.get("OPENAI_BASE_URL") or OPENAI_URL
    made = connect(model, url, os.environ.get(variable, "") if variable else "", language)
    return Connection(made.model, made.base_url, made.key, from_environment=not base_url)


def host_offers_model() -> bool:
    return any(map(os.environ.get, ("LAB_MODEL", "OPENAI_API_KEY", "OPENAI_BASE_URL")))


def host_connection(model: str | None, language: str) -> Connection:
    """What whoever started the app set up, in the environment or with the flags of `serve`."""
    variable = os.environ.get
    model = (variable("LAB_MODEL") or DEFAULT_MODEL) if model is None else model
    return connect_as_host(model, language, base_url=variable("LAB_BASE_URL"), key_variable=variable("LAB_API_KEY_ENV"))


def hide(words: str, key: SecretStr, *, shortest: int = 1) -> str:
    """Takes the key out. A key under `shortest` characters, such as "ollama", is an ordinary word and stays."""
    secret = key.get_secret_value()
    if len(secret) < shortest:
        return words
    # Between its letters and digits a server may have escaped any sign, as JSON, HTML or a URL does.
    pattern = "".join(
        sign if sign.isalnum() else rf"(?:\\*{re.escape(sign)}|%\w\w|&#?\w+;|\\u\w{{4}})" for sign in secret
    )
    return re.sub(pattern, "***", words)
