from langchain_core.language_models import FakeMessagesListChatModel
from langchain_core.messages import AIMessage
from langgraph.graph import START, MessagesState, StateGraph
from langgraph_supervisor import create_supervisor


class ScriptedModel(FakeMessagesListChatModel):
    """Stands in for a chat model: it gives its `responses` in order."""

    def bind_tools(self, tools, parallel_tool_calls=None, **kwargs):
        return self


def call(worker, **args):
    return AIMessage("", tool_calls=[{"name": f"transfer_to_{worker}", "args": args, "id": worker}])


def make_worker(name):
    def work(state):
        print(name, "starts with", len(state["messages"]))
        return {"messages": [AIMessage(f"Notes on the {name}.", name=name)]}

    return StateGraph(MessagesState).add_node("work", work).add_edge(START, "work").compile(name=name)


workers = [make_worker("route"), make_worker("crew")]
model = ScriptedModel(responses=[call("route"), call("crew"), AIMessage("Report written.")])
app = create_supervisor(workers, model=model).compile()

INPUT = {"messages": [{"role": "user", "content": "Study the route and the crew."}]}
app.invoke(INPUT)
