"""The provider's side: binds tools, refuses what a provider would, and picks a role from the tools in hand."""

import json
import time
from collections.abc import Sequence
from typing import Any
from weakref import finalize

from langchain_core.exceptions import ContextOverflowError
from langchain_core.language_models import BaseChatModel
from langchain_core.messages import AIMessage, BaseMessage, ToolMessage
from langchain_core.messages.utils import count_tokens_approximately
from langchain_core.outputs import ChatGeneration, ChatResult
from langchain_core.runnables import Runnable
from langchain_core.tools import BaseTool
from langchain_core.utils.function_calling import convert_to_openai_tool

from labcore.models.simulated import general, monolith, other_tools, supervisor, swarm, worker
from labcore.models.simulated.turn import Turn
from labcore.trace.values import text_tokens

_schemas: dict[int, dict[str, Any]] = {}  # by the id of a live tool; converting one costs milliseconds


class SimulatedModel(BaseChatModel):
    window: int = 128_000
    delay: float = 0  # seconds a call
    seed: int = 0

    @property
    def _llm_type(self) -> str:
        return "simulated"

    # create_supervisor passes parallel_tool_calls only to a bind_tools that names it.
    def bind_tools(
        self, tools: Sequence[Any], *, tool_choice: Any = None, parallel_tool_calls: bool | None = None, **kwargs: Any
    ) -> Runnable[Any, AIMessage]:
        schemas = [_schema(tool) for tool in tools]
        return self.bind(tools=schemas, tool_choice=tool_choice, parallel_tool_calls=parallel_tool_calls)

    def _generate(
        self, messages: list[BaseMessage], stop: list[str] | None = None, run_manager: Any = None, **kwargs: Any
    ) -> ChatResult:
        began = time.perf_counter()
        tools = kwargs.get("tools") or []
        self._refuse_if_invalid(messages, tools)
        turn = Turn(
            messages=messages,
            tools={tool["function"]["name"]: tool["function"] for tool in tools if "function" in tool},
            parallel=kwargs.get("parallel_tool_calls") is not False,
            tool_choice=kwargs.get("tool_choice"),
            seed=self.seed,
        )
        reply = _decide(turn)
        if self.delay:
            time.sleep(max(0, self.delay - (time.perf_counter() - began)))
        return ChatResult(generations=[ChatGeneration(message=reply)])

    def _refuse_if_invalid(self, messages: list[BaseMessage], tools: list[dict[str, Any]]) -> None:
        size = count_tokens_approximately(messages) + text_tokens("".join(map(json.dumps, tools)))
        if size > self.window:
            raise ContextOverflowError(
                f"This model's maximum context length is {self.window} tokens, and the prompt has {size}."
            )
        answered = {message.tool_call_id for message in messages if isinstance(message, ToolMessage)}
        for message in messages:
            for call in message.tool_calls if isinstance(message, AIMessage) else ():
                if call["id"] not in answered:
                    raise ValueError(f"The tool call {call['name']} ({call['id']}) has no corresponding ToolMessage.")


def _decide(turn: Turn) -> AIMessage:
    if turn.tool_choice in (None, "auto"):
        if "buscar" in turn.tools and "leer" in turn.tools:
            if supervisor.errands_in(turn) and not supervisor.handoffs(turn):
                return monolith.decide(turn)
            return swarm.pass_on(turn, worker.decide(turn))
        if supervisor.handoffs(turn):
            return supervisor.decide(turn)
        if "escribir_seccion" in turn.tools and supervisor.errands_in(turn):
            return swarm.write_up(turn)
    return other_tools.decide(turn) or AIMessage(general.answer(turn))


def _schema(tool: Any) -> dict[str, Any]:
    if not isinstance(tool, BaseTool):
        return convert_to_openai_tool(tool)
    if id(tool) not in _schemas:
        _schemas[id(tool)] = convert_to_openai_tool(tool)
        finalize(tool, _schemas.pop, id(tool), None)
    return _schemas[id(tool)]
