"""What the five architectures share."""

from collections.abc import Sequence
from typing import Any

from langchain_core.tools import BaseTool
from langgraph.graph import END, START, MessagesState, StateGraph

from labcore.archive.tools import make_tools
from labcore.experiments.setup import Lab
from labcore.experiments.teams.assignment import Subtask
from labcore.experiments.worker import build_worker


def reading_tools(lab: Lab) -> list[BaseTool]:
    buscar, leer, _ = make_tools(lab.archive)
    return [buscar, leer]


def writing_tool(lab: Lab) -> BaseTool:
    """Writing ends the run. One more call, only to say "done", would cost each writer its whole window again."""
    return make_tools(lab.archive).escribir_seccion.model_copy(update={"return_direct": True})


def reader(subtask: Subtask, lab: Lab) -> Any:
    """A worker that knows nothing until it is sent a brief."""
    return build_worker(subtask.worker, lab.model, reading_tools(lab), lab.text("prompt.worker", worker=subtask.worker))


def as_graph(agent: Any) -> Any:
    """An agent runs by itself. As the only node of a graph, it also shows in the trace under its own name."""
    builder = StateGraph(MessagesState).add_node(agent.name, agent)
    return builder.add_edge(START, agent.name).add_edge(agent.name, END).compile()


def prompt(role: str, subtasks: Sequence[Subtask], lab: Lab) -> str:
    lines = [lab.text(f"architectures.prompt.{role}")]
    for subtask in subtasks:
        after = f' after="{subtask.after}"' if subtask.after else ""
        lines += [f'<brief to="{subtask.worker}" section="{subtask.section}"{after}>', subtask.brief, "</brief>"]
    return "\n".join(lines)
