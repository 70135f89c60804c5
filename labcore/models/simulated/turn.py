"""All that the model is given for one call."""

import zlib
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from langchain_core.messages import AIMessage, BaseMessage

from labcore.content import text
from labcore.words import guess_language


@dataclass(frozen=True)
class Turn:
    messages: list[BaseMessage]
    tools: dict[str, dict[str, Any]]  # function schemas by name
    parallel: bool = True
    tool_choice: Any = None
    seed: int = 0
    wants_shape: bool = False  # its one tool is the schema of a structured answer

    @cached_property
    def system(self) -> str:
        return "\n".join(message.text for message in self.messages if message.type == "system")

    @cached_property
    def request(self) -> str:
        """The latest human message."""
        return next((str(message.text) for message in reversed(self.messages) if message.type == "human"), "")

    @cached_property
    def opening(self) -> int:
        """Where the request is."""
        return max((at for at, message in enumerate(self.messages) if message.type == "human"), default=0)

    @cached_property
    def since_request(self) -> list[BaseMessage]:
        return self.messages[self.opening :]

    @cached_property
    def language(self) -> str:
        return guess_language(f"{self.system[:600]} {self.request[:600]}")

    def say(self, key: str, **values: Any) -> str:
        return text(f"simulated.{key}", self.language, **values)

    def parameters(self, tool: str) -> dict[str, Any]:
        return self.tools[tool].get("parameters", {}).get("properties", {})

    def whim(self, subject: str) -> int:
        """A number that stands for a choice the prompt left open: fixed by the subject and the seed."""
        return zlib.crc32(f"{self.seed}{subject}".encode(errors="replace"))

    def call(self, *calls: tuple[str, dict[str, Any]]) -> AIMessage:
        stem = self.whim(f"{self.system}{self.request}{len(self.messages)}{self.messages[-1].text[:200]}")
        return AIMessage(
            "",
            tool_calls=[
                {"name": name, "args": args, "id": f"call_{stem:08x}_{position}"}
                for position, (name, args) in enumerate(calls if self.parallel else calls[:1])
            ],
        )
