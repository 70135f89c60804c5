"""LangChain Hub, whose prompts would have to be downloaded."""

from types import SimpleNamespace
from typing import Any

from langchain_core.messages import BaseMessage, HumanMessage
from langchain_core.prompts import ChatPromptTemplate


class PlainPrompt(ChatPromptTemplate):
    """Takes any inputs, and sets each after its name."""

    def format_messages(self, **inputs: Any) -> list[BaseMessage]:
        return [HumanMessage("\n".join(f"{name.capitalize()}: {value}" for name, value in inputs.items()))]

    async def aformat_messages(self, **inputs: Any) -> list[BaseMessage]:
        return self.format_messages(**inputs)


class _Pull:
    note = "hub"

    def __call__(self, name: str, **options: Any) -> ChatPromptTemplate:
        return PlainPrompt.from_template("")


STAND_INS: dict[str, Any] = {
    "langchain_classic.pull": _Pull(),
    "langchain_classic.hub": SimpleNamespace(pull=_Pull(), note=_Pull.note),
}
