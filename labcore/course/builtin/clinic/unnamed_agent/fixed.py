from langchain_core.language_models import FakeMessagesListChatModel
from langchain_core.messages import AIMessage
from langgraph.graph import START, MessagesState, StateGraph
from langgraph_supervisor import create_supervisor


class ScriptedModel(FakeMessagesListChatModel):
    """Stands in for a chat model: it gives its `responses` in order."""

    def bind_tools(self, tools, parallel_tool_calls=None, **kwargs):
        return self


def call(*names):
    return AIMessage("", tool_calls=[{"name": n, "args": {}, "id": f"call_{n}"} for n in names])


def explore(state):
    return {"messages": [AIMessage("Five ships left port.", name="scout")]}


scout = StateGraph(MessagesState).add_node("explore", explore).add_edge(START, "explore").compile(name="scout")
model = ScriptedModel(responses=[call("transfer_to_scout"), AIMessage("Report written.")])
app = create_supervisor([scout], model=model).compile()

INPUT = {"messages": [{"role": "user", "content": "How many ships left port?"}]}
result = app.invoke(INPUT)
print(result["messages"][-1].content)
