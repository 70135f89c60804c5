"""Small teams of agents as users write them, on scripted models."""

from langchain.agents import create_agent
from langchain_core.language_models import FakeMessagesListChatModel
from langchain_core.messages import AIMessage
from langchain_core.tools import tool

ASK = {"messages": [("user", "Why is the site slow?")]}
THREAD = {"configurable": {"thread_id": "t"}}
LOGS = "\n".join(f'{n}: "GET /orders/{n * 7}" took {n % 13} ms </script><!--' for n in range(500))


class Scripted(FakeMessagesListChatModel):
    def bind_tools(self, tools, **options):
        return self


def model(*turns):
    """Each turn is a text, or a list of the tools to call."""
    return Scripted(
        responses=[
            AIMessage(turn)
            if isinstance(turn, str)
            else AIMessage("", tool_calls=[{"name": name, "args": {}, "id": f"{name}-{at}"} for name in turn])
            for at, turn in enumerate(turns)
        ]
    )


@tool
def read_logs():
    """Returns the logs."""
    return LOGS


def incident_team(*, raw, **options):
    logs = create_agent(model(["read_logs"], "Orders are slow."), [read_logs])
    metrics = create_agent(model("The CPU is idle."), [], name="metrics")

    @tool
    def ask_logs():
        """Asks about the logs."""
        messages = logs.invoke(ASK)["messages"]
        return str(messages) if raw else messages[-1].text

    @tool
    def ask_metrics():
        """Asks about the metrics."""
        return metrics.invoke(ASK)["messages"][-1].text

    script = model(["ask_logs"], ["ask_metrics"], "It is the orders.", "Add an index.")
    return create_agent(script, [ask_logs, ask_metrics], name="supervisor", **options)
