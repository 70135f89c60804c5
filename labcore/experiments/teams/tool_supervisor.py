"""A supervisor from plain tools: the argument is the brief, and the result is the distillate. No handoff is needed."""

from collections.abc import Sequence
from typing import Any

from langchain.agents import create_agent
from langchain_core.tools import BaseTool, tool

from labcore.experiments.setup import Lab
from labcore.experiments.teams.assignment import Subtask
from labcore.experiments.teams.parts import as_graph, prompt, reader, writing_tool


def build(subtasks: Sequence[Subtask], lab: Lab) -> Any:
    agent = create_agent(
        lab.model,
        [writing_tool(lab), *(as_tool(reader(subtask, lab), lab) for subtask in subtasks)],
        system_prompt=prompt("supervisor", subtasks, lab),
        name="supervisor",
    )
    return as_graph(agent)


def as_tool(worker: Any, lab: Lab) -> BaseTool:
    @tool(f"ask_{worker.name}", description=lab.text("tool.handoff", worker=worker.name))
    def ask(brief: str) -> str:
        return worker.invoke({"messages": [("user", brief)]})["messages"][-1].text

    return ask
