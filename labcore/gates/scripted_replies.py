"""Puts a verdict in the mouth of whatever chat model a node calls, to see what the node makes of it."""

import re
from typing import Any, Self

from langchain_core.language_models import BaseChatModel
from langchain_core.outputs import ChatResult
from langgraph.config import get_config

MAX_WORDINGS = 4
# Favourable, then unfavourable. The first is the lesson's.
WORDINGS = [
    pair.split("/")
    for pair in (
        "CUMPLIDO/NO CUMPLIDO,CUMPLIDO/NO_CUMPLIDO,CUMPLIDO/INCUMPLIDO,FULFILLED/NOT FULFILLED,FULFILLED/NOT_FULFILLED,"
        "FULFILLED/UNFULFILLED,APPROVED/NOT APPROVED,APPROVED/REJECTED,APPROVE/REJECT,APROBADO/NO APROBADO,"
        "APROBADO/RECHAZADO,COMPLETE/INCOMPLETE,COMPLETO/INCOMPLETO,PASS/FAIL,PASSED/FAILED,SUCCESS/FAILURE,"
        "DONE/NOT DONE,MET/NOT MET,TRUE/FALSE,YES/NO,SÍ/NO,SI/NO"
    ).split(",")
]
_METHODS = ("_generate_with_cache", "_agenerate_with_cache")


class ScriptedReplies:
    """While it is open, it hears every model call of this process."""

    def __init__(self) -> None:
        self._prompts: dict[str, str] = {}
        self._verdict: tuple[str, str, bool] | None = None
        self._originals = [getattr(BaseChatModel, name) for name in _METHODS]

    def __enter__(self) -> Self:
        generate, agenerate = self._originals

        def heard(model: Any, messages: Any, *rest: Any, **options: Any) -> ChatResult:
            return self._reply(generate(model, messages, *rest, **options), messages, options)

        async def aheard(model: Any, messages: Any, *rest: Any, **options: Any) -> ChatResult:
            return self._reply(await agenerate(model, messages, *rest, **options), messages, options)

        self._install([heard, aheard])
        return self

    def __exit__(self, *error: object) -> None:
        self._install(self._originals)

    def _install(self, methods: list[Any]) -> None:
        for name, method in zip(_METHODS, methods, strict=True):
            setattr(BaseChatModel, name, method)

    def dictate(self, node: str, words: str, favourable: bool) -> None:
        self._verdict = (node, words, favourable)

    def verdicts_asked_of(self, node: str) -> list[list[str]]:
        """The wordings that the node's prompt offers, spelled as it spells them. Empty if it asked no model."""
        if node not in self._prompts:
            return []
        prompt, found = self._prompts[node], []
        for wording in WORDINGS:
            yes, no = (re.search(rf"(\b\w+: *)?\b({words})\b", prompt, re.IGNORECASE) for words in wording)
            if yes and no:
                found.append([yes[2], no[2]])
                if label := yes[1] or no[1]:  # such as "VERDICT: "
                    found.append([label + yes[2], label + no[2]])
        return found[:MAX_WORDINGS] or [WORDINGS[0], WORDINGS[3], WORDINGS[-3]]

    def _reply(self, result: ChatResult, messages: Any, options: dict[str, Any]) -> ChatResult:
        node = get_config()["metadata"].get("langgraph_checkpoint_ns", "").partition(":")[0]
        self._prompts.setdefault(node, "\n".join([*(message.text for message in messages), str(options.get("tools"))]))
        if self._verdict is None or self._verdict[0] != node:
            return result
        _, words, favourable = self._verdict

        def dictated(value: Any) -> Any:
            return favourable if isinstance(value, bool) else words if isinstance(value, str) else value

        reply = result.generations[0].message
        calls = [  # structured output
            call | {"args": {name: dictated(value) for name, value in call["args"].items()}}
            for call in getattr(reply, "tool_calls", ())
        ]
        result.generations[0].message = reply.model_copy(update={"tool_calls": calls} if calls else {"content": words})
        return result
