"""ChatOpenAI for any compatible server, with a budget, a Stop that works at once, and errors that hold no key."""

import threading
from collections import Counter
from concurrent.futures import Future, wait
from dataclasses import dataclass, field
from typing import Any

import openai
from langchain_core.exceptions import ContextOverflowError
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, AIMessageChunk, BaseMessage
from langchain_core.messages.ai import add_ai_message_chunks
from langchain_core.messages.utils import count_tokens_approximately
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_openai import ChatOpenAI
from pydantic import SecretStr

from labcore.content import text
from labcore.models import failures
from labcore.models.connection import Connection, hide
from labcore.models.mending import mend_calls, restore_briefs
from labcore.models.meter import Meter
from labcore.trace.recorder import Stopped

ATTEMPTS = 4
LONGEST_WAIT = 60  # seconds; a server that asks for more ends the run
LONGEST_REPLY = 32_000  # tokens
_PLAIN_HEADERS = {"host", "accept", "accept-encoding", "connection", "content-type", "content-length", "user-agent"}


@dataclass
class _Terms:
    connection: Connection
    meter: Meter
    language: str
    window: int | None
    mended: Counter[str] = field(default_factory=Counter)


class RealModel(ChatOpenAI):
    _terms: _Terms  # private, so that no callback or trace is given it

    async def _agenerate(self, *arguments: Any, **options: Any) -> ChatResult:
        return await BaseChatModel._agenerate(self, *arguments, **options)  # which calls _generate in a thread

    @property
    def mended(self) -> Counter[str]:
        return self._terms.mended

    def close(self) -> None:
        self.root_client.close()

    def _generate(
        self, messages: list[BaseMessage], stop: list[str] | None = None, run_manager: Any = None, **kwargs: Any
    ) -> ChatResult:
        terms = self._terms
        size = count_tokens_approximately(messages, tools=kwargs.get("tools"))
        if terms.window is not None and size > terms.window:
            raise ContextOverflowError(f"The window is set to {terms.window} tokens, and the prompt has {size}.")
        # Nothing interrupts a blocking read, so it gets a thread that Stop can walk away from.
        streamed: Future[AIMessageChunk] = Future()

        def ask() -> None:
            try:
                streamed.set_result(self._ask_patiently(messages, size, {"stop": stop, **kwargs}))
            except Exception as error:
                streamed.set_exception(error)

        threading.Thread(target=ask, name="model-call", daemon=True).start()
        while not wait([streamed], 0.05).done:
            terms.meter.wait()
        try:
            reply = self._mend(streamed.result(), messages, parallel=kwargs.get("parallel_tool_calls") is not False)
        except failures.ProviderError as error:
            if not isinstance(error, ContextOverflowError):  # that is one window's trouble, and the rest may go on
                terms.meter.halt(error)
            raise
        return ChatResult(generations=[ChatGeneration(message=reply)])

    def _ask_patiently(self, messages: list[BaseMessage], size: int, options: dict[str, Any]) -> AIMessageChunk:
        for attempt in range(ATTEMPTS - 1):
            try:
                return self._ask(messages, size, options)
            except (failures.RateLimited, failures.ServerFailed) as error:
                pause = 2**attempt if error.retry_after is None else error.retry_after
                if pause > LONGEST_WAIT:
                    raise
            self._terms.meter.wait(pause)
            self.mended["retries"] += 1
        return self._ask(messages, size, options)

    def _ask(self, messages: list[BaseMessage], size: int, options: dict[str, Any]) -> AIMessageChunk:
        meter = self._terms.meter
        meter.begin(size)
        chunks: list[Any] = []
        charged, finish = size, None
        failure: Exception | None = None
        try:
            for piece in self._stream(messages, **options):
                chunks.append(piece.message)
                finish = (piece.generation_info or {}).get("finish_reason") or finish
                written = piece.text + "".join(call["args"] or "" for call in _calls_in(piece.message))
                tokens = max(1, len(written) // 4)
                meter.charge(tokens)
                charged += tokens
                if charged - size > LONGEST_REPLY:
                    raise failures.ModelLooped(f"One reply passed {LONGEST_REPLY} tokens.")
        except (Stopped, failures.ProviderError) as error:
            failure = error
        except Exception as error:
            failure = failures.translate(error, self._terms.connection.key, began=bool(chunks))
        usage = next((chunk.usage_metadata for chunk in reversed(chunks) if chunk.usage_metadata), None)
        refused = not chunks and not isinstance(failure, failures.NoAnswer) and meter.cause is None
        meter.settle(charged, 0 if refused else (usage or {}).get("total_tokens") or charged)
        if failure is not None:
            raise failure  # outside the handler, so that it is not chained to one that may quote the key
        if not chunks:
            raise failures.NotAModelServer("The reply was not a stream of chat completions.")
        if finish is None:
            raise failures.CutStream("The stream ended before the reply did.")
        whole = add_ai_message_chunks(*chunks)
        whole.usage_metadata = usage  # some servers repeat a running total, which must not be summed
        whole.response_metadata = {"finish_reason": finish, "model_name": self.model_name}
        return whole

    def _mend(self, raw: AIMessageChunk, history: list[BaseMessage], *, parallel: bool) -> AIMessage:
        connection = self._terms.connection

        def clean(words: str | None) -> str:
            return hide(words or "", connection.key, shortest=8).encode(errors="replace").decode()

        written: Any = [{part: clean(call[part]) for part in ("name", "args", "id")} for call in _calls_in(raw)]
        calls, content = mend_calls(written, history, self.mended, parallel=parallel), clean(raw.text)
        if connection.verbatim:
            restore_briefs(calls, history, self.mended)
        if raw.response_metadata["finish_reason"] == "length":
            self.mended["cut_short"] += 1
        if not calls and not content.strip():  # some servers refuse a history that holds an empty message
            self.mended["empty_replies"] += 1
            content = text("models.empty_reply", self._terms.language)
        return AIMessage(
            content, tool_calls=calls, usage_metadata=raw.usage_metadata, response_metadata=raw.response_metadata
        )


def _calls_in(message: BaseMessage) -> list[Any]:
    return getattr(message, "tool_call_chunks", [])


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
            event_hooks={"request": [sign]}, follow_redirects=False, trust_env=not connection.local
        ),
        openai_proxy=None,
        timeout=connection.timeout,
        max_retries=0,  # the client's own waits cannot be stopped, and it would sit through a hang three times
        use_responses_api=False,
        stream_usage=True,
        disable_streaming=True,  # every call goes through _generate
    )
    model._terms = _Terms(connection, meter, language, window)
    return model
