"""One agent with every tool. Nothing is spent on coordination, and all that it reads stays in one window."""

from collections.abc import Sequence
from typing import Any

from langchain.agents import create_agent

from labcore.experiments.setup import Lab
from labcore.experiments.teams.assignment import Subtask
from labcore.experiments.teams.parts import as_graph, prompt, reading_tools, writing_tool


def build(subtasks: Sequence[Subtask], lab: Lab) -> Any:
    agent = create_agent(
        lab.model,
        [*reading_tools(lab), writing_tool(lab)],
        system_prompt=prompt("monolith", subtasks, lab),
        name="monolith",
    )
    return as_graph(agent)
