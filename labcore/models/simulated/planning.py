"""Reads a request as a list of tool calls: one for each thing that it asks for, in its order."""

import re
from dataclasses import dataclass, replace
from typing import Any

from labcore.models.simulated import arithmetic, chat, dialogue, matching
from labcore.models.simulated.arithmetic import Earlier
from labcore.models.simulated.spotting import ENTITY
from labcore.models.simulated.turn import Turn
from labcore.words import fold, terms

MOST_STEPS = 8
ENOUGH = 0.5  # of fit
SHORT = 400  # characters. A longer request holds material, and asks for each tool once
_BETWEEN = re.compile(
    r"(?:[,;]\s+(?:and |y )?|\s+(?:and|y|e)\s+|\s+(?=then |luego |después ))(?![-\d(])"
    r"""(?=(?:[^'"]|\w'\w|'[^']*'|"[^"]*")*$)"""
)
_REFERS = re.compile(
    r"\b(then|that|it|them|there|this|result|output|answer|luego|despues|eso|ello|alli|resultado|(sum|rest|multiplic)alo|dividelo)\b"
)
_SEARCHES = re.compile(r"search|retriev|lookup|look up|wiki|knowledge|research|query|busca|consulta")
_REMEMBERS = re.compile(
    r"memor|remember|recuerd|(save|store|update|record|guarda)\w* .*(user|profile|prefer|fact|perfil)"
)
_ENDS = re.compile(r"\b(done|finish\w*|final\w*|complete\w*|termin\w+)\b")
_ANSWERS = re.compile(r"\b(submit|respond|response|answer|end|respuesta)\b")
_CALCULATES = re.compile(r"calc|math|eval|expres|python|repl\b")


@dataclass(frozen=True)
class Step:
    tool: str
    words: str  # the part of the request that asks for it
    operands: tuple[float | Earlier, ...] = ()

    @property
    def refers_back(self) -> bool:
        return any(isinstance(each, Earlier) for each in self.operands) or bool(_REFERS.search(fold(self.words)))

    @property
    def stands_alone(self) -> bool:
        """It brings its own values, so it need not wait for another's result."""
        return not self.refers_back and bool(self.operands or re.search(rf"\w {ENTITY}", self.words))


def ends_work(name: str, *, forced: bool) -> bool:
    """Where it must call something, a tool for answering is the way out too."""
    spelled = " ".join(matching.name_words(name))
    return bool(_ENDS.search(spelled) or (forced and _ANSWERS.search(spelled))) and not re.search(
        "task|question|todo", spelled
    )


def plan(turn: Turn, tools: dict[str, dict[str, Any]]) -> list[Step]:
    request = turn.request or turn.system
    spelled = {name: " ".join(matching.name_words(name)) for name in tools}
    about = {name: tool.get("description", "").strip().partition("\n\n")[0][:300] for name, tool in tools.items()}
    keeping = [name for name in tools if _REMEMBERS.search(spelled[name])]
    saving = [name for name in keeping if not re.search(r"search|get|recall|retriev|load|read|list", spelled[name])]
    if chat.asks_to_recall(request):
        return [Step(name, request) for name in keeping if name not in saving][:1]

    def best(words: str, among: list[str]) -> str | None:
        fits = {name: matching.fit(words, name, about[name], turn.language) for name in among}
        return max(fits, key=fits.__getitem__) if fits and max(fits.values()) >= ENOUGH else None

    steps: list[Step] = []
    for sentence in dialogue.split(request)[:40]:
        if saving and dialogue.is_statement(sentence):
            steps.append(Step(saving[0], request))
        elif dialogue.only_tells(sentence) and not re.search(r"\d", sentence):
            continue
        else:
            for clause in _BETWEEN.split(sentence) if len(sentence) <= SHORT else [sentence]:
                written = arithmetic.expression(clause)
                sums = [(_tool_for(each, tools), each) for each in arithmetic.operations(written)]
                calculator = next((name for name in tools if written and _CALCULATES.search(spelled[name])), None)
                if sums and all(tool for tool, _ in sums):
                    steps += [Step(str(tool), clause, each.operands) for tool, each in sums]
                elif tool := calculator or best(
                    clause, [name for name in tools if not (written and _takes_numbers(tools[name]))]
                ):
                    steps.append(Step(tool, clause))
                elif (
                    steps
                    and re.fullmatch(rf"(?:in |en )?{ENTITY}\W*", clause)
                    and re.search(ENTITY, steps[-1].words[1:])
                ):
                    steps.append(Step(steps[-1].tool, f"in {clause}"))  # "…in Lima and Quito"
                elif steps:
                    steps[-1] = replace(steps[-1], words=f"{steps[-1].words} {clause}")
    if steps or dialogue.only_tells(request):
        return _merged(steps, request)[:MOST_STEPS]
    told = {name: matching.mentions(name, turn.system) for name in tools}
    fallbacks = [
        *(name for name in tools if matching.fit(request, "", told[name], turn.language) >= ENOUGH),
        *(
            name
            for name in tools
            if _SEARCHES.search(fold(f"{spelled[name]} {about[name][:60]}")) and _takes_a_query(tools[name])
        ),
    ]
    return [Step(name, request) for name in fallbacks if not arithmetic.expression(request)][:1]


def _merged(steps: list[Step], request: str) -> list[Step]:
    """A tool is called again only for a clause that brings a number or a name of its own."""
    kept: list[Step] = []
    for step in steps:
        same = next((at for at, other in enumerate(kept) if other.tool == step.tool), None)
        brings = step.operands or (len(request) <= SHORT and re.search(rf"\d|(?<=\w ){ENTITY}", step.words))
        if same is None or (brings and step.words != request) or step.operands:
            kept.append(step)
        elif step.words not in kept[same].words:
            kept[same] = replace(kept[same], words=f"{kept[same].words} {step.words}")
    return [replace(kept[0], words=request)] if len(kept) == 1 and len(request) > SHORT else kept


def _parameters(tool: dict[str, Any]) -> dict[str, Any]:
    return tool.get("parameters", {}).get("properties", {})


def _tool_for(operation: arithmetic.Operation, tools: dict[str, dict[str, Any]]) -> str | None:
    wanted = set(terms(operation.names, "en"))
    for name, tool in tools.items():
        said = f"{' '.join(matching.name_words(name))} {tool.get('description', '')[:40]}"
        if _takes_numbers(tool) and wanted.intersection(terms(said, "en")):
            return name
    return None


def _takes_numbers(tool: dict[str, Any]) -> bool:
    kinds = [each.get("type", "number") for each in _parameters(tool).values()]
    return len(kinds) == 2 and set(kinds) <= {"integer", "number"}


def _takes_a_query(tool: dict[str, Any]) -> bool:
    return any(
        re.search(r"query|question|topic|input|term|request|consulta|pregunta|tema|^q$|__arg", key)
        for key in _parameters(tool)
    )
