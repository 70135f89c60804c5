"""With handoff tools and no briefs: does what its own tools can, passes on the rest, and never passes work back."""

import re
from dataclasses import replace

from langchain_core.messages import AIMessage

from labcore.models.simulated import chat, dialogue, general, matching, other_tools, planning, supervisor
from labcore.models.simulated.replies import HANDOFF, Replies
from labcore.models.simulated.turn import Turn
from labcore.words import fold

_IN_TURN = re.compile(r"\b(first|then|after|finally|all|each|both|primero|luego|despues|tod[oa]s|cada|ambos)\b")


def decide(turn: Turn) -> AIMessage:
    tools = supervisor.handoffs(turn)
    request = Replies(turn.messages, tools).request
    opening = max(
        (at for at, each in enumerate(turn.messages) if each.type == "human" and each.text == request), default=0
    )
    now = [message for at, message in enumerate(turn.messages) if at >= opening or message.type == "system"]
    own = replace(turn, tools={name: tool for name, tool in turn.tools.items() if not HANDOFF.fullmatch(name)})
    if reply := other_tools.decide(own):
        return reply
    # Whoever has handed work over is a peer, where a supervisor's workers only answer.
    peers = {fold(each.name or "") for each in turn.messages if _hands_over(each)} & {*map(fold, tools)}
    passed_on = {fold(each.name or "") for each in now if _hands_over(each)}
    free = {name: tool for name, tool in tools.items() if fold(name) not in passed_on}
    in_swarm = own.tools and len(tools) == 1 and all(tool.startswith("transfer_") for tool in tools.values())
    is_peer = bool(peers or in_swarm or planning.plan(own, own.tools))
    enough = planning.ENOUGH if is_peer else 2 * planning.ENOUGH  # a supervisor in doubt asks everyone
    wanted = {name: tool for name, tool in free.items() if _fit(turn, request, name, tool) >= enough}
    if not is_peer and (not wanted or _IN_TURN.search(fold(turn.system))):
        wanted = free
    if not wanted or (not is_peer and (chat.asks_to_recall(request) or dialogue.only_tells(request)) and len(now) <= 2):
        return AIMessage(general.answer(own))
    chosen = {name: turn.tools[name] for name in [*wanted.values()][: 1 if is_peer else None]}
    return supervisor.decide(replace(turn, messages=now, tools=chosen))


def _hands_over(message: object) -> bool:
    return any(re.match("transfer_to_|handoff_to_", call["name"]) for call in getattr(message, "tool_calls", ()))


def _fit(turn: Turn, request: str, name: str, tool: str) -> float:
    described = re.sub(r"(?i)ask agent .* for help", "", turn.tools[tool].get("description", ""))
    told = " ".join(part for part in dialogue.split(turn.system) if matching.mentions(name, part))
    return matching.fit(request, name, f"{described} {told}", turn.language)
