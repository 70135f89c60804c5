from langchain_core.language_models import FakeMessagesListChatModel
from langchain_core.messages import AIMessage
from langgraph.graph import START, MessagesState, StateGraph
from langgraph_supervisor import create_handoff_tool, create_supervisor


class ScriptedModel(FakeMessagesListChatModel):
    """Stands in for a chat model: it gives its `responses` in order."""

    def bind_tools(self, tools, parallel_tool_calls=None, **kwargs):
        return self


def reader(state):
    return {"messages": [AIMessage("Five ships sailed.", name="reader")]}


worker = StateGraph(MessagesState).add_node(reader).add_edge(START, "reader").compile(name="reader")
tools = [create_handoff_tool(agent_name="reader", add_handoff_messages=True)]
handoff = AIMessage("", tool_calls=[{"name": "transfer_to_reader", "args": {}, "id": "1"}])
model = ScriptedModel(responses=[handoff, AIMessage("Done.")])
app = create_supervisor([worker], model=model, tools=tools).compile()

result = app.invoke({"messages": [("user", "Write the report.")]})
print([m.name for m in result["messages"] if "ships" in m.content])
