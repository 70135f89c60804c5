"""A design as a Python file that needs LangGraph alone.

Only a design with no problems is written, so every name is a plain identifier. The topic is a string literal.
"""

import inspect
import textwrap
from collections.abc import Callable, Iterator
from typing import Any

from labcore.content import text
from labcore.designer import stand_ins
from labcore.designer.graph import REDUCERS, TYPES, edges, first_state, require_sound, run_config
from labcore.designer.model import ROUND_KEY, ROUND_NODE, START, Agent, Design, Key
from labcore.designer.source import WIDTH, Namespace, bracketed
from labcore.literals import literal

FILE_NAME = "state_design.py"
_WRITES = {
    "text": "result",
    "list": "[result]",
    "number": "1",
    "flag": "bool(result)",
    "scored": "[scored(result)]",
    "stamped": "stamped(result)",
}
_OWN_NAMES = (
    "operator partial pprint Annotated Any TypedDict crc32 get_config StateGraph Item State ROUNDS builder app "
    "work scored stamped last_write latest_wins capped priority_merge again_or_end first_state final_state"
).split()


def python_file(design: Design, language: str) -> str:
    """Raises ValueError if the design has problems."""
    require_sound(design, language)
    return _Writer(design, language).file()


class _Writer:
    def __init__(self, design: Design, language: str) -> None:
        self.design, self.language = design, language
        self.looping = design.rounds > 1
        self.reducers = {key.reducer for key in design.keys} - {"none"}
        written = {key.holds for key in design.keys if set(key.writers) - {START}}
        self.stand_ins = ["work", *(name for name in ("scored", "stamped") if name in written)]
        names = Namespace(_OWN_NAMES)
        self.functions = {agent.name: names.claim(agent.name, "_node") for agent in design.agents}
        self.views = {a.name: names.claim(_view_name(a.name), "State") for a in design.agents if a.isolated}

    def file(self) -> str:
        agents = [self._agent(agent) for agent in self.design.agents]
        blocks = [
            *_headed(self._comment("reducers"), self._reducers()),
            *self._schemas(),
            *(f"{self._comment(name)}\n{_source(getattr(stand_ins, name))}" for name in self.stand_ins),
            *_headed(self._comment("agents"), agents),
            *self._loop(),
        ]
        top = "\n\n".join([self._docstring(), self._imports(), *self._constants()])
        return "\n\n\n".join([top, *blocks, f"{self._wiring()}\n\n{self._main()}"]) + "\n"

    def _say(self, name: str, /, **values: Any) -> str:
        return text(f"designer.file.{name}", self.language, **values)

    def _comment(self, name: str, /, **values: Any) -> str:
        return textwrap.fill(self._say(name, **values), WIDTH, initial_indent="# ", subsequent_indent="# ")

    def _docstring(self) -> str:
        lines = [f'"""{self._say("title")}', "", f"{self._say('contract')}:"]
        for agent in self.design.agents:
            lines.append(f"    {agent.name}")
            for verb, keys in (("reads", self.design.reads(agent.name)), ("writes", self.design.writes(agent.name))):
                label = f"        {self._say(verb)}: "
                listed = ", ".join(key.name for key in keys)
                lines += textwrap.wrap(listed, WIDTH, initial_indent=label, subsequent_indent=" " * len(label))
        return "\n".join([*lines, "", self._say("usage"), '"""'])

    def _imports(self) -> str:
        lines = {
            "import operator": "add" in self.reducers,
            "from functools import partial": "capped" in self.reducers,
            "from pprint import pprint": True,
            f"from typing import {'Annotated, ' if self.reducers else ''}Any, TypedDict": True,
            "from zlib import crc32": "scored" in self.stand_ins,
            "": True,
            "from langgraph.config import get_config": "stamped" in self.stand_ins,
            "from langgraph.graph import END, START, StateGraph": True,
        }
        return "\n".join(line for line, needed in lines.items() if needed)

    def _constants(self) -> Iterator[str]:
        if self.looping:
            yield f"ROUNDS = {self.design.rounds}"
        if self.reducers & {"latest_wins", "priority"}:
            yield "Item = dict[str, Any]"

    def _reducers(self) -> list[str]:
        return [_source(function) for name, function in REDUCERS.items() if name in self.reducers - {"add"}]

    def _schemas(self) -> Iterator[str]:
        fields = [f"{key.name}: {_annotation(key)}{self._owner(key)}" for key in self.design.keys]
        yield f"{self._comment('state')}\n{_typed_dict('State', fields + [f'{ROUND_KEY}: int'] * self.looping)}"
        for agent, view in self.views.items():
            fields = [f"{key.name}: {TYPES[key.holds].__name__}" for key in self.design.reads(agent)]
            yield f"{self._comment('view', name=agent)}\n{_typed_dict(view, fields)}"

    def _owner(self, key: Key) -> str:
        owners = [name for name in key.writers if name != START]
        return f"  # {self._say('owned', names=owners)}" if key.name.startswith("_") and owners else ""

    def _agent(self, agent: Agent) -> str:
        inputs = [f"state[{literal(key.name)}]" for key in self.design.reads(agent.name)]
        update = [f"{literal(key.name)}: {_WRITES[key.holds]}" for key in self.design.writes(agent.name)]
        uses_result = any(key.holds != "number" for key in self.design.writes(agent.name))
        parameter = f"state: {self.views.get(agent.name, 'State')}"
        lines = [
            bracketed(f"def {self.functions[agent.name]}(", [parameter], ") -> dict:"),
            bracketed("result = work(" if uses_result else "work(", [literal(agent.name), *inputs], ")", "    "),
            bracketed("return {", update, "}", "    "),
        ]
        return "\n".join(lines)

    def _loop(self) -> Iterator[str]:
        if self.looping:
            count, first = f"state[{literal(ROUND_KEY)}]", list(map(literal, self.design.supersteps()[0]))
            yield f"def {ROUND_NODE}(state: State) -> dict:\n    return {{{literal(ROUND_KEY)}: {count} + 1}}"
            again = bracketed("return [", first, "]", "    ")
            leave = f"    if {count} > ROUNDS:\n        return [END]"
            yield f"def again_or_end(state: State) -> list[str]:\n{leave}\n{again}"

    def _wiring(self) -> str:
        lines = ["builder = StateGraph(State)"]
        for name, function in self.functions.items():
            view = [f"input_schema={self.views[name]}"] if name in self.views else []
            lines.append(bracketed("builder.add_node(", [literal(name), function, *view], ")"))
        lines += [f"builder.add_node({literal(ROUND_NODE)}, {ROUND_NODE})"] * self.looping + [""]
        for sources, target in edges(self.design):
            source = literal(sources) if sources[1:] else literal(sources[0]) if sources else "START"
            lines += [self._comment("join", name=target)] * bool(sources[1:])
            lines.append(bracketed("builder.add_edge(", [source, literal(target) if target else "END"], ")"))
        if self.looping:
            ends = f"[{', '.join(map(literal, self.design.supersteps()[0]))}, END]"
            lines.append(bracketed("builder.add_conditional_edges(", [literal(ROUND_NODE), "again_or_end", ends], ")"))
        return "\n".join([*lines, "app = builder.compile()"])

    def _main(self) -> str:
        given = [f"{literal(key)}: {literal(value)}" for key, value in first_state(self.design, self.language).items()]
        config = f", {literal(run_config(self.design))}" if self.looping else ""
        lines = [
            'if __name__ == "__main__":',
            bracketed("first_state = {", given, "}", "    "),
            f"    final_state = app.invoke(first_state{config})",
            "    pprint(final_state, sort_dicts=False)",
        ]
        return "\n".join(lines)


def _annotation(key: Key) -> str:
    kind = TYPES[key.holds].__name__
    if key.reducer == "none":
        return kind
    spelled = {"add": "operator.add", "capped": f"partial(capped, cap={key.cap})"}
    return f"Annotated[{kind}, {spelled.get(key.reducer, REDUCERS[key.reducer].__name__)}]"


def _view_name(agent: str) -> str:
    name = "".join(word[:1].upper() + word[1:] for word in agent.split("_")) + "Input"
    return name if name.isascii() and name.isidentifier() else "AgentInput"


def _typed_dict(name: str, fields: list[str]) -> str:
    return "\n    ".join([f"class {name}(TypedDict):", *(fields or ["pass"])])


def _source(function: Callable[..., Any]) -> str:
    return inspect.getsource(function).rstrip()


def _headed(comment: str, blocks: list[str]) -> list[str]:
    return [f"{comment}\n{block}" for block in blocks[:1]] + blocks[1:]
