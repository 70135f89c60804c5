"""Works out, from a supervisor's window, which workers have replied. A reply need not be signed."""

import re
from dataclasses import dataclass, field

from langchain_core.messages import AIMessage, BaseMessage, ToolMessage

HANDOFF = re.compile(r"(?:transfer_to|delegate_to|handoff_to|assign_to|ask)_(.+)")
_HAND_BACK = "transfer_back_to_"  # what create_supervisor has a worker say when it ends


@dataclass
class _Round:
    """One turn of the supervisor's, and what followed it."""

    sender: str | None = None
    asked: dict[str, str] = field(default_factory=dict)  # workers, by the id of the call
    results: dict[str, str] = field(default_factory=dict)  # what each handoff tool returned
    signed: dict[str, str] = field(default_factory=dict)
    unsigned: list[str] = field(default_factory=list)

    def replies(self) -> dict[str, str]:
        if not self.signed and not self.unsigned:  # a worker wrapped as a plain tool answers in the tool's result
            return self.results
        silent = [worker for worker in self.results if worker not in self.signed]
        return self.signed | dict(zip(silent, self.unsigned[-len(silent) :], strict=False))


class Replies:
    """`tools` has each worker's handoff tool, in the order that the supervisor delegates."""

    def __init__(self, messages: list[BaseMessage], tools: dict[str, str]) -> None:
        self._tools, self._round = tools, _Round()
        self.by_worker: dict[str, str] = {}  # empty for a worker that ended with nothing to say
        self.request = ""  # the latest human message that is not a worker's reply
        for message in messages:
            self._take(message)
        self._close()

    def _take(self, message: BaseMessage) -> None:
        now, name = self._round, re.sub(r"\s+", "_", message.name or "").lower()
        author = next((worker for worker in self._tools if worker.lower() == name), None)
        words = str(message.text)
        if isinstance(message, ToolMessage):
            if (worker := now.asked.get(message.tool_call_id)) and message.status != "error":
                now.results[worker] = words
        elif isinstance(message, AIMessage) and message.tool_calls:
            self._take_calls(message, author)
        elif message.type == "system" or not words:
            return
        elif author:
            now.signed[author] = words
        elif message.type == "human" and len(now.signed) + len(now.unsigned) >= len(now.results):
            self._close(guess=False)
            self.request = words
        elif now.sender and message.name == now.sender:
            self._close()
        elif now.asked or not name:
            now.unsigned.append(words)

    def _take_calls(self, message: AIMessage, author: str | None) -> None:
        now, workers = self._round, {tool: worker for worker, tool in self._tools.items()}
        names = [call["name"] for call in message.tool_calls]
        if asked := {call["id"] or "": workers[call["name"]] for call in message.tool_calls if call["name"] in workers}:
            self._close(guess=False)
            self._round = _Round(message.name, asked)
        elif any(name.startswith(_HAND_BACK) for name in names):
            if author:
                now.signed.setdefault(author, now.unsigned[-1] if now.unsigned else "")
            now.unsigned.clear()
        elif any(map(HANDOFF.fullmatch, names)):  # another supervisor's, one level up
            self._close(guess=False)

    def _close(self, *, guess: bool = True) -> None:
        now, self._round = self._round, _Round()
        self.by_worker |= now.replies()
        if guess and not now.asked:  # a handoff that leaves no call in the history: only the order tells who spoke
            silent = [worker for worker in self._tools if worker not in self.by_worker]
            self.by_worker |= zip(silent, now.unsigned, strict=False)
