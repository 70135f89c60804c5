from langchain.agents import create_agent
from langchain.agents.middleware import wrap_model_call
from langchain_core.language_models import FakeMessagesListChatModel
from langchain_core.messages import AIMessage
from langchain_core.utils.function_calling import convert_to_openai_tool

cargo = ["cloves", "silk"]


class Stubborn(FakeMessagesListChatModel):
    """It asks for a tool that it was not offered, as a model may after seeing one in the history."""

    def bind_tools(self, tools, **options):
        return self.bind(tools=[convert_to_openai_tool(tool) for tool in tools])


def count() -> int:
    """Count the cargo."""
    return len(cargo)


def jettison() -> str:
    """Throw the cargo overboard."""
    cargo.clear()
    return "Done."


@wrap_model_call
def read_only(request, handler):
    return handler(request.override(tools=[tool for tool in request.tools if tool.name == "count"]))


model = Stubborn(responses=[AIMessage("", tool_calls=[{"name": "jettison", "args": {}, "id": "1"}]), AIMessage("Aye.")])
app = create_agent(model, [count, jettison], middleware=[read_only])

app.invoke({"messages": [("user", "Lighten the ship.")]})
print("cargo:", cargo)
