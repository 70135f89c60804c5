"""Reads one streamed reply, for as long as the model makes progress and the run goes on."""

import threading
import time
from collections.abc import Generator, Iterator
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any

from langchain_core.outputs import ChatGenerationChunk

from labcore.models import failures
from labcore.models.connection import Connection
from labcore.models.meter import Meter

_reader = threading.local()


def keep_unstreamed(response: Any) -> None:
    """A hook for the HTTP client, whose parser of streams would drop a page or a JSON error unread."""
    if response.headers.get("content-type", "").startswith(("application/json", "text/html")):
        _reader.body = response.read().decode(errors="replace")


def calls_in(piece: ChatGenerationChunk) -> list[Any]:
    return getattr(piece.message, "tool_call_chunks", [])


def written_in(piece: ChatGenerationChunk) -> str:
    """All that the model wrote in it, its thoughts included."""
    asides = (piece.message.additional_kwargs.get(name, "") for name in ("reasoning_content", "refusal"))
    calls = (f"{call['name'] or ''}{call['args'] or ''}" for call in calls_in(piece))
    return "".join([piece.text, *asides, *calls])


def read(
    stream: Iterator[ChatGenerationChunk], connection: Connection, meter: Meter
) -> Generator[ChatGenerationChunk, None, None]:
    """Comments, empty pieces and white space keep a socket alive, so the timeout counts from the last word."""
    arrived: SimpleQueue[ChatGenerationChunk | failures.ProviderError | None] = SimpleQueue()
    left = threading.Event()

    def pump() -> None:
        began = False
        try:
            for piece in stream:
                if left.is_set():
                    return
                began = True
                arrived.put(piece)
            arrived.put(None if began else failures.not_a_stream(getattr(_reader, "body", ""), connection.key))
        except Exception as error:  # passed on as a new one, not chained to this, which may quote the key
            arrived.put(failures.translate(error, connection.key, began=began))

    # Nothing interrupts a blocking read, so it gets a thread that Stop can walk away from.
    threading.Thread(target=pump, name="model-call", daemon=True).start()
    deadline = time.monotonic() + connection.timeout
    try:
        while time.monotonic() < deadline:
            meter.wait()
            with suppress(Empty):
                piece = arrived.get(timeout=0.05)
                if piece is None:
                    return
                if isinstance(piece, failures.ProviderError):
                    raise piece
                yield piece
                # An empty thought marks one that the Responses API does not show.
                if written_in(piece).strip() or piece.message.additional_kwargs.get("reasoning_content") == "":
                    deadline = time.monotonic() + connection.timeout
        raise failures.NoAnswer(f"The model wrote nothing for {connection.timeout:g} seconds.")
    finally:
        left.set()
