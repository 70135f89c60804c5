"""With tools that it has no role for: calls the one that fits the request, and fills its arguments from the prompt."""

import re
from typing import Any

from langchain_core.messages import AIMessage

from labcore.models.simulated import general
from labcore.models.simulated.turn import Turn
from labcore.words import terms

_DONE = ("finish", "end", "__end__", "done", "fin")


def decide(turn: Turn) -> AIMessage | None:
    forced = turn.tool_choice not in (None, "auto", "none", False)
    if not turn.tools or turn.tool_choice == "none":
        return None
    asked = set(terms(turn.request, turn.language))
    fit = {
        name: len(asked & set(terms(f"{name} {tool.get('description', '')}", turn.language)))
        for name, tool in turn.tools.items()
    }
    name = (
        turn.tool_choice
        if isinstance(turn.tool_choice, str) and turn.tool_choice in fit
        else max(fit, key=fit.__getitem__)
    )
    if not forced and (turn.messages[-1].type == "tool" or not fit[name]):
        return None
    numbers = [float(number) for number in re.findall(r"-?\d+(?:\.\d+)?", turn.request)]
    return turn.call((name, _value(turn.tools[name].get("parameters", {}), turn, numbers, forced) or {}))


def _value(schema: dict[str, Any], turn: Turn, numbers: list[float], answering: bool) -> Any:
    if "anyOf" in schema:
        return _value(schema["anyOf"][0], turn, numbers, answering)
    if options := schema.get("enum") or ([schema["const"]] if "const" in schema else None):
        return _choose(options, turn)
    match schema.get("type"):
        case "object":
            return {key: _value(part, turn, numbers, answering) for key, part in schema.get("properties", {}).items()}
        case "array" if schema.get("items", {}).get("type") == "string" and "enum" not in schema["items"]:
            return general.items(turn, general.asked_count(turn) or 2)
        case "array":
            return [_value(schema.get("items", {}), turn, numbers, answering)]
        case "integer" | "number":
            number = numbers.pop(0) if numbers else schema.get("minimum", 1)
            number = min(max(number, schema.get("minimum", number)), schema.get("maximum", number))
            return int(number) if schema["type"] == "integer" else number
        case "boolean":
            return True
    return general.answer(turn) if answering else turn.request[:200]


def _choose(options: list[Any], turn: Turn) -> Any:
    """A router's choice: someone who has not spoken yet, by the request's words if they tell; else the way out."""
    ways_out = [option for option in options if str(option).lower() in _DONE]
    spoken = {message.name for message in turn.messages}
    replies = sum(message.type != "system" for message in turn.messages) - 1
    open_options = [option for option in options if option not in ways_out and option not in spoken]
    if ways_out and (not open_options or replies >= len(options) - len(ways_out)):
        return ways_out[0]
    asked = set(terms(turn.request, turn.language))
    return max(open_options or options, key=lambda option: len(asked & set(terms(str(option), turn.language))))
