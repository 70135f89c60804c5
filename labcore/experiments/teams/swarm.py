"""A swarm has no router. Whoever is working picks who goes next, and hands over the whole history."""

from collections.abc import Sequence
from typing import Any

from langchain.agents import create_agent
from langchain.agents.middleware import wrap_model_call
from langgraph_swarm import create_handoff_tool, create_swarm

from labcore.experiments.setup import Lab
from labcore.experiments.teams.assignment import Subtask
from labcore.experiments.teams.parts import prompt, reading_tools, writing_tool


@wrap_model_call
def one_call_a_turn(request: Any, handler: Any) -> Any:
    """A handoff leaves at once, so a tool call beside it would get no reply and the history would be invalid."""
    return handler(request.override(model_settings={"parallel_tool_calls": False}))


def build(subtasks: Sequence[Subtask], lab: Lab) -> Any:
    names = [*(subtask.worker for subtask in subtasks), "writer"]
    agents: list[Any] = [
        create_agent(
            lab.model,
            [*reading_tools(lab), create_handoff_tool(agent_name=colleague)],
            system_prompt=lab.text("architectures.prompt.peer", worker=subtask.worker, brief=subtask.brief),
            middleware=[one_call_a_turn],
            name=subtask.worker,
        )
        for subtask, colleague in zip(subtasks, names[1:], strict=True)
    ]
    writer = create_agent(lab.model, [writing_tool(lab)], system_prompt=prompt("writer", subtasks, lab), name="writer")
    return create_swarm([*agents, writer], default_active_agent=names[0]).compile()
