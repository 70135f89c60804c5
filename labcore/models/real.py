"""A real model for the lab's own runs: with a budget, a Stop that works at once, and errors that hold no key."""

import re
from collections import Counter
from contextlib import closing
from dataclasses import dataclass, field
from typing import Any

import openai
from langchain_core.exceptions import ContextOverflowError
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, AIMessageChunk, BaseMessage
from langchain_core.messages.ai import add_ai_message_chunks
from langchain_core.messages.utils import count_tokens_approximately
from langchain_core.outputs import ChatGeneration, ChatResult
from pydantic import SecretStr

from labcore.content import text
from labcore.models import failures, streaming
from labcore.models.client import ChatClient
from labcore.models.connection import Connection, hide
from labcore.models.meter import Meter
from labcore.models.repairs import mend_calls, restore_briefs
from labcore.trace.recorder import Stopped

ATTEMPTS = 4
LONGEST_REPLY = 32_000  # tokens
SHORTEST_LIMIT = 16  # tokens: the Responses API takes no lower limit on a reply
CONNECT_SECONDS = 10
_FILTERED = re.compile(r"content_filter|safety|prohibited|recitation", re.IGNORECASE)
_PLAIN_HEADERS = {"host", "accept", "accept-encoding", "connection", "content-type", "content-length", "user-agent"}


@dataclass
class _Terms:
    connection: Connection
    meter: Meter
    language: str
    window: int | None
    mended: Counter[str] = field(default_factory=Counter)


class RealModel(ChatClient):
    _terms: _Terms  # private, so that no callback or trace is given it

    async def _agenerate(self, *arguments: Any, **options: Any) -> ChatResult:
        return await BaseChatModel._agenerate(self, *arguments, **options)  # which calls _generate in a thread

    @property
    def mended(self) -> Counter[str]:
        return self._terms.mended

    def close(self) -> None:
        self.root_client.close()

    def count(self, messages: list[BaseMessage]) -> int | None:
        """The server's count of a prompt, whatever the model replies."""
        usage = self._ask(messages, count_tokens_approximately(messages), {}).usage_metadata
        return usage["input_tokens"] if usage else None

    def _generate(
        self, messages: list[BaseMessage], stop: list[str] | None = None, run_manager: Any = None, **kwargs: Any
    ) -> ChatResult:
        terms = self._terms
        size = count_tokens_approximately(messages, tools=kwargs.get("tools"))
        if terms.window is not None and size > terms.window:
            raise ContextOverflowError(f"The window is set to {terms.window} tokens, and the prompt has {size}.")
        try:
            raw = self._ask_patiently(messages, size, {"stop": stop, **kwargs})
            reply = self._mend(raw, messages, parallel=kwargs.get("parallel_tool_calls") is not False)
        except failures.ProviderError as error:
            if not isinstance(error, ContextOverflowError):  # that is one window's trouble, and the rest may go on
                terms.meter.halt(error)
            raise
        return ChatResult(generations=[ChatGeneration(message=reply)])

    def _ask_patiently(self, messages: list[BaseMessage], size: int, options: dict[str, Any]) -> AIMessageChunk:
        for attempt in range(ATTEMPTS - 1):
            try:
                return self._ask(messages, size, options)
            except failures.ProviderError as error:
                if not error.passing:
                    raise
                pause = 2**attempt if error.retry_after is None else error.retry_after
            self._terms.meter.wait(pause)
            self.mended["retries"] += 1
        return self._ask(messages, size, options)

    def _ask(self, messages: list[BaseMessage], size: int, options: dict[str, Any]) -> AIMessageChunk:
        connection, meter = self._terms.connection, self._terms.meter
        meter.begin(size)
        room = LONGEST_REPLY
        if self.use_responses_api:  # its reasoning is not streamed, so only the server can hold that to the budget
            room = max(SHORTEST_LIMIT, min(room, meter.budget - meter.used))
            options = {**options, "max_tokens": room}
        chunks: list[Any] = []
        charged, finish, usage = size, None, None
        failure: Exception | None = None
        try:
            with closing(streaming.read(self._stream(messages, **options), connection, meter)) as pieces:
                for piece in pieces:
                    finish = _finish_of(piece.generation_info or piece.message.response_metadata) or finish
                    # The last, since some servers repeat a running total.
                    usage = getattr(piece.message, "usage_metadata", None) or usage
                    if written := streaming.written_in(piece):
                        chunks.append(piece.message)
                        tokens = max(1, len(written) // 4)
                        meter.charge(tokens)
                        charged += tokens
                    if charged - size > LONGEST_REPLY:
                        raise failures.ModelLooped(f"One reply passed {LONGEST_REPLY} tokens.")
        except (failures.NoAnswer, failures.CutStream) as error:
            failure = None if finish else error  # a whole reply is good, however its stream ends
        except (Stopped, failures.ProviderError) as error:
            failure = error
        refused = failure and not chunks and not isinstance(failure, failures.NoAnswer | Stopped)
        meter.settle(charged, 0 if refused else (usage["total_tokens"] if usage else 0) or charged)
        if failure is not None:
            raise failure
        if finish in (None, "error"):
            raise failures.CutStream("The stream ended before the reply did.")
        if finish == "length" and room < LONGEST_REPLY:
            meter.exhaust()
        whole = add_ai_message_chunks(AIMessageChunk(content=""), *chunks)
        whole.usage_metadata = usage
        whole.response_metadata = {"finish_reason": finish, "model_name": self.model_name}
        return whole

    def _mend(self, raw: AIMessageChunk, history: list[BaseMessage], *, parallel: bool) -> AIMessage:
        connection, finish = self._terms.connection, raw.response_metadata["finish_reason"]

        def clean(words: str | None) -> str:
            return hide(words or "", connection.key, shortest=8).encode(errors="replace").decode()

        if _FILTERED.search(finish):
            raise failures.ContentFiltered(f"finish_reason: {clean(finish)[:100]}")
        if finish == "refusal" or raw.additional_kwargs.get("refusal", "").strip():
            raise failures.ModelDeclined(clean(raw.additional_kwargs.get("refusal") or raw.text)[:600])
        written: Any = [{part: clean(call[part]) for part in ("name", "args", "id")} for call in raw.tool_call_chunks]
        calls, content = mend_calls(written, history, self.mended, parallel=parallel), clean(raw.text)
        if connection.verbatim:
            restore_briefs(calls, history, self.mended)
        empty = not calls and not content.strip()
        if finish == "length" and empty:
            raise failures.ReplyCutShort("finish_reason: length")
        if finish == "length":
            self.mended["cut_short"] += 1
        if empty:  # some servers refuse a history that holds an empty message
            self.mended["empty_replies"] += 1
            content = text("models.empty_reply", self._terms.language)
        return AIMessage(
            content, tool_calls=calls, usage_metadata=raw.usage_metadata, response_metadata=raw.response_metadata
        )


def _finish_of(told: dict[str, Any]) -> str | None:
    """Why the reply ended, in LangChain's word for both APIs, or else in the server's own."""
    known = told.get("normalized_finish_reason")
    return told.get("finish_reason") if known in (None, "other") else known


def real_model(connection: Connection, meter: Meter, language: str, window: int | None = None) -> RealModel:
    def sign(request: Any) -> None:
        # The client adds an organisation, a project and custom headers from the environment, whatever the address.
        for name in list(request.headers):
            if name == "authorization" or not (connection.from_environment or name in _PLAIN_HEADERS):
                del request.headers[name]
        if connection.key:
            request.headers["authorization"] = f"Bearer {connection.key.get_secret_value()}"

    model = RealModel(
        model=connection.model,
        base_url=connection.base_url,
        api_key=SecretStr("set-by-sign"),  # with none, the environment's would be used
        http_client=openai.DefaultHttpxClient(
            event_hooks={"request": [sign], "response": [streaming.keep_unstreamed]},
            follow_redirects=False,
            trust_env=not connection.local,
        ),
        openai_proxy=None,
        # The reader's own deadline comes first. This one only frees its thread.
        timeout=openai.Timeout(connection.timeout + 1, connect=min(CONNECT_SECONDS, connection.timeout / 2)),
        max_retries=0,  # the client's own waits cannot be stopped, and it would sit through a hang three times
        disable_streaming=True,  # every call goes through _generate
    )
    model._terms = _Terms(connection, meter, language, window)
    return model
