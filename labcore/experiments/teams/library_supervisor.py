"""create_supervisor, with a handoff that sends each worker its brief alone."""

from collections.abc import Sequence
from typing import Any

from langchain_core.tools import BaseTool
from langgraph_supervisor import create_supervisor

from labcore.experiments.handoff import dispatcher, handoff_tool
from labcore.experiments.setup import Lab
from labcore.experiments.teams.assignment import Subtask
from labcore.experiments.teams.parts import prompt, reader, writing_tool


def build(subtasks: Sequence[Subtask], lab: Lab) -> Any:
    workers = [reader(subtask, lab) for subtask in subtasks]
    return supervise("supervisor", workers, prompt("supervisor", subtasks, lab), [writing_tool(lab)], lab).compile()


def supervise(name: str, agents: list[Any], instructions: str, tools: list[BaseTool], lab: Lab) -> Any:
    names = [agent.name for agent in agents]
    return create_supervisor(
        agents,
        supervisor_name=name,
        model=lab.model,
        prompt=instructions,
        tools=[*tools, *(handoff_tool(agent, lab.language) for agent in names)],
        post_model_hook=dispatcher(names, lab.language),
        output_mode="last_message",
        parallel_tool_calls=True,
    )
