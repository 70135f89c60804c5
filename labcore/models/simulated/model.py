"""The provider's side: binds tools, refuses what a provider would, and picks a role from the tools in hand."""

import json
import re
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any
from weakref import finalize

from langchain_core.exceptions import ContextOverflowError
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, AIMessageChunk, BaseMessage, ToolMessage
from langchain_core.messages.utils import count_tokens_approximately
from langchain_core.outputs import ChatGeneration, ChatGenerationChunk, ChatResult
from langchain_core.runnables import Runnable
from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_tool

from labcore.models.simulated import (
    colleagues,
    general,
    monolith,
    note_taking,
    other_tools,
    structured,
    summaries,
    supervisor,
    swarm,
    worker,
)
from labcore.models.simulated.turn import Turn
from labcore.trace.values import text_tokens

MOST_PIECES = 200  # of a streamed reply
_schemas: dict[int, dict[str, Any]] = {}  # by the id of a live tool; converting one costs milliseconds


class SimulatedModel(BaseChatModel):
    window: int = 128_000
    delay: float = 0  # seconds a call
    seed: int = 0
    thinks: bool = False  # its content is then blocks, the first of them its reasoning
    reports_usage: bool = False

    @property
    def model_name(self) -> str:
        return "simulated"

    @property
    def model(self) -> str:
        return self.model_name

    @property
    def _llm_type(self) -> str:
        return "simulated"

    @property
    def _identifying_params(self) -> dict[str, Any]:
        return {"window": self.window}  # callbacks are told these, and a script's curves show the limit

    # create_supervisor passes parallel_tool_calls only to a bind_tools that names it.
    def bind_tools(
        self, tools: Sequence[Any], *, tool_choice: Any = None, parallel_tool_calls: bool | None = None, **kwargs: Any
    ) -> Runnable[Any, AIMessage]:
        schemas = [_schema(tool) for tool in tools]
        shape = {"response_format": kwargs["response_format"]} if "response_format" in kwargs else {}
        if "ls_structured_output_format" in kwargs:  # from with_structured_output
            shape["wants_shape"] = True
        return self.bind(tools=schemas, tool_choice=tool_choice, parallel_tool_calls=parallel_tool_calls, **shape)

    def get_num_tokens(self, text: str) -> int:
        return text_tokens(text)

    def get_num_tokens_from_messages(self, messages: list[BaseMessage], tools: Any = None) -> int:
        return count_tokens_approximately(messages)

    def _generate(
        self, messages: list[BaseMessage], stop: list[str] | None = None, run_manager: Any = None, **kwargs: Any
    ) -> ChatResult:
        began = time.perf_counter()
        tools = kwargs.get("tools") or []
        size = count_tokens_approximately(messages) + text_tokens("".join(map(json.dumps, tools)))
        self._refuse_if_invalid(messages, size)
        turn = Turn(
            messages=messages,
            tools={tool["function"]["name"]: tool["function"] for tool in tools if "function" in tool},
            parallel=kwargs.get("parallel_tool_calls") is not False,
            tool_choice=kwargs.get("tool_choice"),
            seed=self.seed,
            wants_shape=kwargs.get("wants_shape", False),
        )
        reply = _reply(turn, kwargs.get("response_format"))
        if self.thinks:
            thought = {"type": "thinking", "thinking": turn.say("thinking"), "signature": ""}
            reply.content = [thought, *[{"type": "text", "text": str(reply.text)}] * bool(reply.text)]
        if self.reports_usage:
            written = count_tokens_approximately([reply])
            reply.usage_metadata = {"input_tokens": size, "output_tokens": written, "total_tokens": size + written}
            reply.response_metadata = {"model_name": self.model_name, "usage_estimated": True}
        if self.delay:
            time.sleep(max(0, self.delay - (time.perf_counter() - began)))
        return ChatResult(generations=[ChatGeneration(message=reply)])

    def _stream(
        self, messages: list[BaseMessage], stop: list[str] | None = None, run_manager: Any = None, **kwargs: Any
    ) -> Iterator[ChatGenerationChunk]:
        reply = self._generate(messages, stop, **kwargs).generations[0].message
        words = re.findall(r"\s*\S+|\s+", reply.content) if isinstance(reply.content, str) else []
        size = len(words) // MOST_PIECES + 1
        for at in range(0, len(words), size):
            yield ChatGenerationChunk(message=AIMessageChunk(content="".join(words[at : at + size])))
        rest = reply.model_dump(include={"tool_calls", "usage_metadata", "response_metadata"})
        last = AIMessageChunk(content="" if words else reply.content, **rest, chunk_position="last")
        yield ChatGenerationChunk(message=last)

    def _refuse_if_invalid(self, messages: list[BaseMessage], size: int) -> None:
        if size > self.window:
            raise ContextOverflowError(
                f"This model's maximum context length is {self.window} tokens, and the prompt has {size}."
            )
        answered = {message.tool_call_id for message in messages if isinstance(message, ToolMessage)}
        asked = set()
        for message in messages:
            if isinstance(message, ToolMessage) and message.tool_call_id not in asked:
                raise ValueError(
                    f"The ToolMessage {message.tool_call_id} must be a response to a preceding message with tool_calls."
                )
            for call in message.tool_calls if isinstance(message, AIMessage) else ():
                asked.add(call["id"])
                if call["id"] not in answered:
                    raise ValueError(f"The tool call {call['name']} ({call['id']}) has no corresponding ToolMessage.")


def _reply(turn: Turn, shape: Any) -> AIMessage:
    if summaries.is_asked_for(turn):
        return AIMessage(summaries.summarise(turn))
    try:
        turn = replace(turn, messages=summaries.read_window(turn.messages))
    except summaries.LostTrack:
        return AIMessage(turn.say("lost_track"))
    return note_taking.decide(turn, partial(_decide, shape=shape))


def _decide(turn: Turn, shape: Any) -> AIMessage:
    if turn.tool_choice in (None, "auto"):
        errands, colleague = supervisor.errands_in(turn), supervisor.handoffs(turn)
        if any(errand.worker in colleague for errand in errands):
            return supervisor.decide(turn)
        if "buscar" in turn.tools and "leer" in turn.tools:
            if errands and not colleague:
                return monolith.decide(turn)
            return swarm.pass_on(turn, worker.decide(turn))
        if colleague:
            is_briefed = errands or "escribir_seccion" in turn.tools
            return supervisor.decide(turn) if is_briefed else colleagues.decide(turn)
        if errands and ("escribir_seccion" in turn.tools or not turn.tools):
            return swarm.write_up(turn)
    schema = shape.get("json_schema", {}).get("schema") if isinstance(shape, dict) else None
    return other_tools.decide(turn) or AIMessage(structured.reply(turn, schema) or general.answer(turn))


def _schema(tool: Any) -> dict[str, Any]:
    if not isinstance(tool, BaseTool):
        return convert_to_openai_tool(tool)
    if id(tool) not in _schemas:
        _schemas[id(tool)] = convert_to_openai_tool(tool)
        finalize(tool, _schemas.pop, id(tool), None)
    return _schemas[id(tool)]
