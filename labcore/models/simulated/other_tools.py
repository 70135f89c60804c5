"""With tools that it has no role for: follows its plan, passing each result on, and stops when the plan is done."""

from collections import Counter
from typing import Any

from langchain_core.messages import AIMessage

from labcore.models.simulated import chat, patching, planning
from labcore.models.simulated.filling import Filler, Unknown
from labcore.models.simulated.planning import Step
from labcore.models.simulated.turn import Turn


def decide(turn: Turn) -> AIMessage | None:
    choice = turn.tool_choice
    if not turn.tools or choice == "none":
        return None
    named = choice.get("function", choice).get("name") if isinstance(choice, dict) else choice
    if turn.wants_shape:
        return _answer_with(turn, next(iter(turn.tools)))
    if named in turn.tools:
        return _answer_with(turn, named)
    forced = choice not in (None, "auto", False)
    # A class is a shape for the answer, where a function does something.
    shapes = [name for name in turn.tools if forced and name[0].isupper()]
    endings = [name for name in turn.tools if planning.ends_work(name, forced=forced)] or shapes[-1:]
    patches = [name for name in shapes if patching.patch_field(turn.tools[name].get("parameters", {}))]
    if patches:
        return _answer_with(turn, patches[0] if patching.bears_on_a_document(turn) else shapes[-1])
    working = {name: tool for name, tool in turn.tools.items() if name not in endings}
    called = Counter(call["name"] for message in turn.since_request for call in getattr(message, "tool_calls", ()))
    failed = any(getattr(message, "status", "") == "error" for message in turn.since_request)
    try:
        if not failed and (calls := _next_calls(turn, planning.plan(turn, working), called.copy())):
            return turn.call(*calls)
    except Unknown:
        if not forced:
            return AIMessage(turn.say("which_value"))
    if not forced:
        return None
    # Made to call something, it looks for the way out among the tools that it has not tried.
    name = min(endings or turn.tools, key=called.__getitem__)
    if endings:
        return _answer_with(turn, name)
    return turn.call((name, Filler(turn, turn.tools[name], turn.request).fill()))


def _answer_with(turn: Turn, name: str) -> AIMessage:
    words = "" if name[0].isupper() or turn.wants_shape or planning.ends_work(name, forced=True) else turn.request
    return turn.call((name, Filler(turn, turn.tools[name], words).fill() or {}))


def _next_calls(turn: Turn, plan: list[Step], called: Counter[str]) -> list[tuple[str, Any]]:
    """The first step not yet taken, with those after it that need nothing from it."""
    waiting = []
    for step in plan:
        called[step.tool] -= 1
        if called[step.tool] < 0:
            waiting.append(step)
    ready = waiting[:1]
    for step in waiting[1:]:
        if not step.stands_alone:
            break
        ready.append(step)
    earlier = chat.results(turn.messages) or [str(each.text) for each in turn.messages if each.type == "ai"][-1:]
    return [
        (step.tool, Filler(turn, turn.tools[step.tool], step.words, earlier, step.operands, step.refers_back).fill())
        for step in ready
    ]
