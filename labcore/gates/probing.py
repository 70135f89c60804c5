"""Runs beside a learner's script, in its process: finds what it built, and tries that on inputs it has not seen."""

import asyncio
import dataclasses
import inspect
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime
from functools import cache
from types import ModuleType
from typing import Any

from langchain_core.messages import BaseMessage, HumanMessage
from langchain_core.runnables import RunnableLambda
from langgraph.constants import START
from langgraph.graph import StateGraph
from langgraph.pregel import Pregel
from langgraph.types import Command
from pydantic import BaseModel, TypeAdapter

from labcore.sandbox.child.unrun_graph import find_graph
from labcore.trace.invoking import needs_async

LABEL = "probe:"  # begins the name of a graph that a probe runs, which is how its Run is found again
SUPERSTEPS = 60
Rewrite = Callable[[str, dict[str, Any]], dict[str, Any]]  # a node and its update, to the update that it will make
_BLANKS: dict[str, Callable[[], Any]] = {
    "integer": int,
    "number": float,
    "boolean": bool,
    "array": list,
    "object": dict,
}


class Missing(Exception):
    """The script does not define what the task names. The argument is that name."""


@cache
def checks_of(source: str, file: str) -> ModuleType:
    """A gate's grader comes as text, since the sandbox cannot see a course's folder."""
    module = sys.modules["checks"] = ModuleType("checks")  # a dataclass looks its module up
    exec(compile(source, file, "exec", dont_inherit=True), vars(module))
    return module


def probe(namespace: dict[str, Any], source: str, values: dict[str, Any]) -> dict[str, Any]:
    try:
        return {"notes": checks_of(source, "checks.py").probe(Script(namespace), values)}
    except Missing as missing:
        return {"missing": str(missing)}


class Script:
    def __init__(self, namespace: dict[str, Any]) -> None:
        self.namespace = namespace

    def graph(self, name: str = "app") -> Any:
        """The graph of that name; failing that, the script's last one, or what a `build_...()` of its own returns."""
        if isinstance(named := self.namespace.get(name), Pregel):
            return named
        for key, value in list(self.namespace.items()):
            if self._is_own_function(value) and re.match("(build|create|make|get|crear|construir)_?(app|gra)", key):
                with suppress(TypeError):
                    built = value()
                    if isinstance(built, Pregel | StateGraph):
                        return built.compile() if isinstance(built, StateGraph) else built
        if found := find_graph(self.namespace):
            return found[1]
        raise Missing(name)

    def function(self, name: str, *, or_only: bool = False) -> Any:
        """With `or_only`, a script that defines one function may call it anything."""
        own = [value for value in self.namespace.values() if self._is_own_function(value)]
        if callable(self.namespace.get(name)):
            return self.namespace[name]
        if or_only and len(own) == 1:
            return own[0]
        raise Missing(name)

    def _is_own_function(self, value: Any) -> bool:
        return inspect.isfunction(value) and value.__globals__ is self.namespace

    def run(self, label: str, graph: Any, input: Any, rewrite: Rewrite | None = None) -> bool:
        """Leaves a Run under this label, and says whether it ended well. An error is in the Run."""
        nodes = {name: _rewritten(name, node, rewrite) for name, node in graph.nodes.items()}
        tried = graph.copy({"name": f"{LABEL}{label}:{graph.get_name()}", "nodes": nodes, "checkpointer": None})
        try:
            invoke(tried, input, only_async=needs_async(graph))
        except Exception:
            return False
        return True


def invoke(graph: Any, input: Any, *, only_async: bool) -> None:
    config = {"recursion_limit": SUPERSTEPS}
    asyncio.run(graph.ainvoke(input, config)) if only_async else graph.invoke(input, config)


def _rewritten(name: str, node: Any, rewrite: Rewrite | None) -> Any:
    if rewrite is None or name == START:
        return node

    def change(returned: Any) -> Any:
        if isinstance(returned, Command):
            return dataclasses.replace(returned, update=change(returned.update))
        if isinstance(returned, BaseModel):
            return rewrite(name, dict(returned))
        if dataclasses.is_dataclass(returned):
            return rewrite(name, vars(returned))
        return rewrite(name, returned) if isinstance(returned, dict) else returned

    return node.copy({"bound": node.bound | RunnableLambda(change)})


def with_texts(value: Any, change: Callable[[str], str]) -> Any:
    """A copy in which every text is changed."""
    if isinstance(value, BaseMessage):
        return value.model_copy(update={"content": with_texts(value.content, change)})
    if isinstance(value, BaseModel):
        return value.model_copy(update=with_texts(dict(value), change))
    if dataclasses.is_dataclass(value) and not isinstance(value, type):
        return dataclasses.replace(value, **with_texts(vars(value), change))
    if isinstance(value, dict):
        return {key: item if key in ("role", "type") else with_texts(item, change) for key, item in value.items()}
    if isinstance(value, tuple) and len(value) == 2 and value[0] in ("ai", "assistant", "user", "human", "system"):
        return value[0], with_texts(value[1], change)
    if type(value) in (list, tuple, set):
        return type(value)(with_texts(item, change) for item in value)
    return change(value) if type(value) is str else value


def input_for(graph: Any, given: dict[str, Any], *, request: str = "") -> dict[str, Any]:
    """An input that fits the graph: `given` where it has the key, the request in other texts, and blanks elsewhere."""
    builder = getattr(graph, "builder", None)
    if builder is None:
        return given
    input = {}
    for key in (key for key in builder.schemas[builder.input_schema] if key in builder.channels):
        shape = _shape(builder.channels[key].ValueType)
        if key in given:
            value = _fitted(given[key], shape)
        elif _has_default(builder.input_schema, key):
            continue
        elif key == "messages" and request:
            value = [request if shape.get("items", {}).get("type") == "string" else HumanMessage(request)]
        else:
            value = _fitted(request, shape) if shape.get("type") == "string" else _fitted("", shape)
        if value is not None:
            input[key] = value
    return input


def _has_default(schema: Any, key: str) -> bool:
    if field := getattr(schema, "model_fields", {}).get(key):
        return not field.is_required() and bool(field.default)
    return dataclasses.is_dataclass(schema) and bool(getattr(schema, key, None))


def _shape(annotation: Any) -> dict[str, Any]:
    if getattr(annotation, "__origin__", None) is list and annotation.__args__ != (str,):
        return {"type": "array"}  # a message's schema is slow to make
    with suppress(Exception):  # a type that has no JSON form
        shape = TypeAdapter(annotation).json_schema()
        return shape.get("anyOf", [shape])[0]
    return {}


def _fitted(value: Any, shape: dict[str, Any]) -> Any:
    """The value as the type that the learner declared. An empty text stands for a blank of any type."""
    kind = shape.get("type")
    if "enum" in shape:
        return shape["enum"][0]
    if value == "":
        return None if "properties" in shape else "" if kind == "string" else _BLANKS.get(str(kind), lambda: None)()
    if shape.get("format") in ("date", "date-time"):
        with suppress(ValueError):
            return (date if shape["format"] == "date" else datetime).fromisoformat(str(value))
    if kind in ("integer", "number") and isinstance(value, str):
        return int(re.sub(r"\D", "", value)[:6] or 0)
    return str(value) if kind == "string" else [value] if kind == "array" else value
