"""What fills a model call's window, and where each message came from."""

from collections import Counter

from labcore.trace.run import Call, Run
from labcore.trace.truncation import cut_calls
from labcore.trace.values import Message, Ref

PARTS = ("prompt", "briefs", "tool_results", "distillates", "turns")


class Origins:
    """Who first produced each message: an agent's model, a tool that it called, or the input."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._speakers: dict[str, str] = {}  # by the text of a reply
        self._callers: dict[str | None, str] = {}  # by tool call id
        self._briefs: dict[str, str] = {}  # by the text of a tool call's argument
        self._known: dict[tuple[Ref, str], str] = {}
        self._cut = {id(run.calls[index]) for index in cut_calls(run)}
        for call in run.calls:
            for reply in run.values.messages(call.reply):
                if reply.text:
                    self._speakers.setdefault(reply.text, call.agent)
                for tool_call in reply.tool_calls:
                    self._callers[tool_call["id"]] = call.agent
                    self._briefs.update(dict.fromkeys(_texts(tool_call), call.agent))
        shown = {ref for call in run.calls for ref in run.values.items(call.window)}
        self._requests = {m.text for m in map(run.values.message, shown) if m.type == "human"}
        self.authors = {ref: author for ref in shown if (author := self.author(run.values.message(ref)))}

    def author(self, message: Message) -> str | None:
        match message.type:
            case "tool":
                return self._speakers.get(message.text) or self._callers.get(message.tool_call_id)
            case "ai":
                by_call = (self._callers.get(call["id"]) for call in message.tool_calls)
                return message.name or self._speakers.get(message.text) or next(by_call, None)
            case "human":
                return self._briefs.get(message.text) or self._speakers.get(message.text)
        return None

    def part(self, ref: Ref, agent: str) -> str:
        if (ref, agent) not in self._known:
            self._known[ref, agent] = self._part(self._run.values.message(ref), agent)
        return self._known[ref, agent]

    def _part(self, message: Message, agent: str) -> str:
        if message.type == "system":
            return "prompt"
        if message.type == "human" or any(self._requests.intersection(_texts(call)) for call in message.tool_calls):
            return "briefs"
        if message.type == "tool":
            return "distillates" if self._speakers.get(message.text, agent) != agent else "tool_results"
        return "distillates" if not message.tool_calls and self.authors.get(message.ref, agent) != agent else "turns"

    def was_cut(self, call: Call) -> bool:
        return id(call) in self._cut

    def split(self, call: Call) -> list[int]:
        """Tokens in each of PARTS, scaled to the provider's count where it counted the whole window."""
        sizes = Counter(prompt=call.tool_tokens)
        for ref in self._run.values.items(call.window):
            sizes[self.part(ref, call.agent)] += self._run.values.tokens(ref)
        whole = sizes.total() if self.was_cut(call) else call.context_tokens
        return [round(sizes[part] * whole / max(sizes.total(), 1)) for part in PARTS]


def _texts(tool_call: dict) -> list[str]:
    args = tool_call["args"]
    return [value for value in args.values() if isinstance(value, str)] if isinstance(args, dict) else []
