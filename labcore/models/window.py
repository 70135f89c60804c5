"""Finds how large a prompt a server really takes: from what it says of the loaded model, or else by trying."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Literal, NamedTuple

import openai
from langchain_core.messages import AIMessage, BaseMessage, HumanMessage

from labcore.models import connection as connections
from labcore.models import failures
from labcore.models.catalogue import traits_of
from labcore.models.connection import NEEDED_WINDOW, Connection
from labcore.models.real import RealModel
from labcore.trace.recorder import Stopped
from labcore.trace.truncation import SUSPECT

FIRST_TRY = 7000  # tokens: well past the 4,096 that local servers start with, and all that a paid one is sent
TURNS = 100  # a server drops whole messages, so short ones leave its count near its window
ASK_SECONDS = 5
_WORDS = ("the", "old", "red", "sea", "and", "one", "big", "sky")  # a token each, to the estimate and to a tokenizer
_STATED = re.compile(
    r"(?:maximum context length is|available context size \(|context length of only|n_ctx\W+|tokens > )\s*(\d{3,})"
)


class Window(NamedTuple):
    kind: Literal["stated", "cuts", "under", "at_least"]
    tokens: int

    @property
    def enough(self) -> bool:
        return self.kind != "under" and self.tokens >= NEEDED_WINDOW


def find_window(model: RealModel, connection: Connection, *, free: bool, ask: str) -> Window | None:
    """`free` says that tokens cost nothing there. `ask` is a question with a short answer."""
    if connection.base_url == connections.OPENAI_URL:
        stated = traits_of(connection.model).window
    else:
        stated = next(filter(None, _stated(model, connection)), None)
    return Window("stated", stated) if isinstance(stated, int) else _tried(model, free, ask)


def _stated(model: RealModel, connection: Connection) -> Iterator[Any]:
    """Only fields for the context in use. Others give the most that the model could take."""

    def rows(url: str, field: str) -> list[dict[str, Any]]:
        with suppress(openai.OpenAIError, ValueError):
            match model.root_client.get(url, cast_to=object, options={"timeout": ASK_SECONDS}):
                case dict(listing) if isinstance(listing.get(field), list):
                    return [row for row in listing[field] if isinstance(row, dict)]
        return []

    def ours(listed: list[dict[str, Any]], field: str) -> list[dict[str, Any]]:
        return [row for row in listed if row.get(field) in (connection.model, f"{connection.model}:latest")]

    listed = rows("/models", "data")
    for row in listed if len(listed) == 1 else ours(listed, "id"):  # a server of one model takes any name
        match row:
            case {"max_model_len": tokens} | {"meta": {"n_ctx": tokens}}:  # vLLM, llama.cpp
                yield tokens
    if listed and (connection.local or not connection.key):
        root = connection.base_url.removesuffix("/v1")
        yield from (row.get("context_length") for row in ours(rows(f"{root}/api/ps", "models"), "name"))  # Ollama
        loaded = ours(rows(f"{root}/api/v0/models", "data"), "id")  # LM Studio
        yield from (row.get("loaded_context_length") for row in loaded)


def _tried(model: RealModel, free: bool, ask: str) -> Window | None:
    found, rate, share = None, 1.0, SUSPECT
    # A little under what is needed, so that a server with just that much has room to reply.
    for size, proves in [(FIRST_TRY, FIRST_TRY), (NEEDED_WINDOW - 1500, NEEDED_WINDOW)][: 1 + free]:
        words = round(size / rate)
        try:
            counted = model.count(_filler(words, ask))
        except failures.ServerContextOverflowError as error:
            stated = _STATED.search(str(error))
            return Window("stated", int(stated[1])) if stated else Window("under", proves)
        except (failures.ProviderError, Stopped):  # slow or limited, which says nothing of the window
            break
        if not counted:
            break
        if counted < share * size:
            rounded = -(-counted // 1024) * 1024
            return Window("cuts", rounded if rounded - counted <= 2 * size / TURNS else counted)
        found, rate, share = Window("at_least", proves), counted / words, 0.85
    return found


def _filler(words: int, ask: str) -> list[BaseMessage]:
    """Each size starts differently, so that no cache holds a part of it."""
    line = " ".join(_WORDS[at % len(_WORDS)] for at in range(words // TURNS))
    turns = [(AIMessage if turn % 2 else HumanMessage)(f"{words + turn} {line}") for turn in range(TURNS)]
    return [*turns, HumanMessage(ask)]
