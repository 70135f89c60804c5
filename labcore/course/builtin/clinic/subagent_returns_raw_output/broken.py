from langchain.agents import create_agent
from langchain_core.language_models import FakeMessagesListChatModel
from langchain_core.messages import AIMessage
from langchain_core.tools import tool


class Scripted(FakeMessagesListChatModel):
    def bind_tools(self, tools, **options):
        return self


def calls_then_says(name, answer):
    return Scripted(responses=[AIMessage("", tool_calls=[{"name": name, "args": {}, "id": name}]), AIMessage(answer)])


@tool
def read_logbook():
    """Returns the whole logbook."""
    return "\n".join(f"Day {day}: wind from the west, {day % 9} knots." for day in range(300))


@tool
def ask_reader():
    """Asks the agent that reads the logbook."""
    result = reader.invoke({"messages": [("user", "How was the wind?")]})
    return "\n".join(message.content for message in result["messages"])


reader = create_agent(calls_then_says("read_logbook", "Westerly."), [read_logbook], name="reader")
lead = create_agent(calls_then_says("ask_reader", "It blew from the west."), [ask_reader], name="lead")
messages = lead.invoke({"messages": [("user", "Report on the weather.")]})["messages"]
print("lines sent to the lead:", len(messages[2].content.splitlines()))
