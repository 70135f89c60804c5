from langchain.agents import create_agent
from langchain.tools import tool
from langchain_core.language_models import FakeMessagesListChatModel
from langchain_core.messages import AIMessage, HumanMessage
from langgraph.graph import START, MessagesState, StateGraph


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


def as_tool(worker):
    @tool(f"ask_{worker.name}", description=f"Delegate to {worker.name}.")
    def ask():
        result = worker.invoke({"messages": [HumanMessage(f"Study the {worker.name}.")]})
        return result["messages"][-1].content

    return ask


workers = [make_worker("route"), make_worker("crew")]
model = ScriptedModel(responses=[call("ask_route", "ask_crew"), AIMessage("Report written.")])
app = create_agent(model, [as_tool(w) for w in workers])

INPUT = {"messages": [{"role": "user", "content": "Study the route and the crew."}]}
result = app.invoke(INPUT)
print(sum(m.content.endswith("finished") for m in result["messages"]), "finished")
