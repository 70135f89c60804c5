from langchain_core.language_models import FakeMessagesListChatModel
from langchain_core.messages import AIMessage
from langgraph.graph import START, MessagesState, StateGraph
from langgraph_supervisor import create_supervisor


class ScriptedModel(FakeMessagesListChatModel):
    """Stands in for a chat model: it gives its `responses` in order."""

    def bind_tools(self, tools, parallel_tool_calls=None, **kwargs):
        return self


def reader(state):
    return {"messages": [AIMessage("Five ships sailed.")]}


worker = StateGraph(MessagesState).add_node(reader).add_edge(START, "reader").compile(name="reader")
handoff = AIMessage("", tool_calls=[{"name": "transfer_to_reader", "args": {}, "id": "1"}])
model = ScriptedModel(responses=[handoff, AIMessage("Done.")])
app = create_supervisor([worker], model=model).compile()

print(app.invoke({"messages": [("user", "Write the report.")]})["messages"][-1].content)
