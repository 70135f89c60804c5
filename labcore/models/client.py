"""ChatOpenAI that asks each model in the way it accepts, and whose replies have one shape on both of OpenAI's APIs."""

from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

import openai
from langchain_core.messages import AIMessage
from langchain_core.outputs import ChatGeneration, ChatGenerationChunk, ChatResult
from langchain_openai import ChatOpenAI
from pydantic import PrivateAttr, model_validator

from labcore.models.catalogue import traits_of
from labcore.models.failures import words_of

_REFUSED_WHEN_REASONING = (
    *("temperature", "top_p", "presence_penalty", "frequency_penalty", "logprobs", "top_logprobs", "logit_bias"),
    *("stop", "seed", "reasoning_effort", "reasoning"),
)
_UNSIGNED = {"thought_signature": "skip_thought_signature_validator"}  # Google's mark for a call that it did not make
Generation = TypeVar("Generation", bound=ChatGeneration)


class ChatClient(ChatOpenAI):
    # Gemini signs its tool calls, and refuses a history without the signatures. They are kept here, by call id,
    # because a handoff may rebuild the message.
    _signatures: dict[str | None, dict[str, Any]] = PrivateAttr(default_factory=dict)

    @model_validator(mode="before")
    @classmethod
    def _suit_the_model(cls, values: dict[str, Any]) -> dict[str, Any]:
        traits = traits_of(values["model"])
        unkept = {"store": False} if traits.responses else {}  # or OpenAI keeps each prompt for later requests
        suited = {"use_responses_api": traits.responses, "reasoning_effort": traits.effort, "stream_usage": True}
        return values | suited | unkept

    def _get_request_payload(self, input_: Any, *, stop: list[str] | None = None, **kwargs: Any) -> dict[str, Any]:
        refused = [*_REFUSED_WHEN_REASONING] if traits_of(self.model_name).reasons else []
        refused += [] if kwargs.get("tools") else ["tools", "tool_choice", "parallel_tool_calls"]
        accepted = {name: value for name, value in {**kwargs, "stop": stop}.items() if name not in refused}
        payload = super()._get_request_payload(input_, **accepted)
        if signatures := self._signatures.copy():
            unsigned = dict.fromkeys(next(iter(signatures.values())), _UNSIGNED)
            for message in payload.get("messages", ()):
                for position, call in enumerate(message.get("tool_calls", ())):
                    if call["id"] in signatures or position == 0:  # of parallel calls, only the first is signed
                        call["extra_content"] = signatures.get(call["id"], unsigned)
        return payload

    def _keep_signatures(self, said: dict[str, Any]) -> None:
        for call in said.get("tool_calls") or ():
            if isinstance(call.get("extra_content"), dict):
                self._signatures[call.get("id")] = call["extra_content"]

    def _convert_chunk_to_generation_chunk(self, chunk: dict[str, Any], *rest: Any) -> ChatGenerationChunk | None:
        piece = super()._convert_chunk_to_generation_chunk({**chunk, "choices": chunk.get("choices") or []}, *rest)
        if piece is not None and chunk.get("choices"):
            delta = chunk["choices"][0]["delta"]
            self._keep_signatures(delta)
            thought = delta.get("reasoning_content") or delta.get("reasoning")
            for name, words in (("refusal", delta.get("refusal")), ("reasoning_content", thought)):
                if isinstance(words, str) and words:  # LangChain drops both
                    piece.message.additional_kwargs[name] = words
        return piece

    def _create_chat_result(self, response: Any, generation_info: dict[str, Any] | None = None) -> ChatResult:
        result = super()._create_chat_result(response, generation_info)
        for choice in response.model_dump(include={"choices"}, warnings=False)["choices"]:
            self._keep_signatures(choice["message"])
        return result

    def _generate(self, *arguments: Any, **options: Any) -> ChatResult:
        with _servers_words():
            return _all_plain(super()._generate(*arguments, **options))

    async def _agenerate(self, *arguments: Any, **options: Any) -> ChatResult:
        with _servers_words():
            return _all_plain(await super()._agenerate(*arguments, **options))

    def _stream(self, *arguments: Any, **options: Any) -> Iterator[ChatGenerationChunk]:
        with _servers_words():
            for piece in super()._stream(*arguments, **options):
                yield _plain(piece)

    async def _astream(self, *arguments: Any, **options: Any) -> AsyncIterator[ChatGenerationChunk]:
        with _servers_words():
            async for piece in super()._astream(*arguments, **options):
                yield _plain(piece)


@contextmanager
def _servers_words() -> Iterator[None]:
    """The client's error has only the status, unless the body has OpenAI's own shape."""
    try:
        yield
    except openai.APIStatusError as error:
        if str(error) == f"Error code: {error.status_code}" and (said := words_of(error.body)):
            error.args = (f"{error} - {said}",)
        raise


def _all_plain(result: ChatResult) -> ChatResult:
    return result.model_copy(update={"generations": [_plain(generation) for generation in result.generations]})


def _plain(generation: Generation) -> Generation:
    """Text in place of the Responses API's blocks, which scripts do not expect and mended calls would contradict."""
    message = generation.message
    if isinstance(message.content, list):
        for block in message.content:
            if isinstance(block, dict) and block.get("type") == "refusal":
                message.additional_kwargs["refusal"] = block["refusal"]
            elif isinstance(block, dict) and block.get("type") == "reasoning":
                message.additional_kwargs["reasoning_content"] = ""  # it is thinking, in words that it keeps to itself
        message.content = generation.text = str(message.text)
    if isinstance(message, AIMessage) and (usage := message.usage_metadata):
        cached = usage.get("input_token_details", {}).get("cache_read", 0)
        apart = usage["input_tokens"] + cached + usage["output_tokens"]
        if cached > usage["input_tokens"] or apart == usage["total_tokens"]:  # some servers leave it out of the prompt
            usage["input_tokens"], usage["total_tokens"] = usage["input_tokens"] + cached, apart
    return generation
