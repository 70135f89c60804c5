from langchain_core.language_models import FakeMessagesListChatModel
from langchain_core.messages import AIMessage
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import Command
from langgraph_supervisor import create_supervisor


class ScriptedModel(FakeMessagesListChatModel):
    """Stands in for a chat model: it gives its `responses` in order."""

    def bind_tools(self, tools, parallel_tool_calls=None, **kwargs):
        return self


def read(state):
    return {"messages": [AIMessage(f"Page {number} of the log.") for number in range(8)]}


def distil(state):
    messages = [*state["messages"], AIMessage("Five ships sailed.")]
    return Command(graph=Command.PARENT, goto="supervisor", update={"messages": messages})


reader = StateGraph(MessagesState).add_sequence([read, distil]).add_edge(START, "read").compile(name="reader")
handoff = AIMessage("", tool_calls=[{"name": "transfer_to_reader", "args": {}, "id": "1"}])
model = ScriptedModel(responses=[handoff, AIMessage("Done.")])
app = create_supervisor([reader], model=model, output_mode="last_message").compile()

result = app.invoke({"messages": [("user", "Write the report.")]})
print("pages that reached the supervisor:", sum(m.content.startswith("Page") for m in result["messages"]))
