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


def make_worker(name):
    def work(state):
        return {"messages": [AIMessage(f"{name} finished", name=name)]}

    return StateGraph(MessagesState).add_node("work", work).add_edge(START, "work").compile(name=name)


workers = [make_worker("route"), make_worker("crew")]
model = ScriptedModel(responses=[call("transfer_to_route", "transfer_to_crew"), AIMessage("Report written.")])
app = create_supervisor(workers, model=model, parallel_tool_calls=True).compile()

INPUT = {"messages": [{"role": "user", "content": "Study the route and the crew."}]}
result = app.invoke(INPUT)
print(sum(m.content.endswith("finished") for m in result["messages"]), "finished")
