from langchain.tools import ToolRuntime, tool
from langchain_core.language_models import FakeMessagesListChatModel
from langchain_core.messages import AIMessage, HumanMessage, ToolMessage
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import Command, Send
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


def brief_tool(name):
    @tool(f"transfer_to_{name}", description=f"Give {name} a task.")
    def handoff(brief: str, runtime: ToolRuntime):
        ack = ToolMessage(f"Sent to {name}", tool_call_id=runtime.tool_call_id)
        return Command(
            graph=Command.PARENT,
            goto=Send(name, {"messages": [HumanMessage(brief)]}),
            update={"messages": [*runtime.state["messages"], ack]},
        )

    handoff.metadata = {"__handoff_destination": name}
    return handoff


workers = [make_worker("route"), make_worker("crew")]
tools = [brief_tool("route"), brief_tool("crew")]
model = ScriptedModel(
    responses=[
        call("route", brief="Study only the route."),
        call("crew", brief="Study only the crew."),
        AIMessage("Report written."),
    ]
)
app = create_supervisor(workers, model=model, tools=tools).compile()

INPUT = {"messages": [{"role": "user", "content": "Study the route and the crew."}]}
app.invoke(INPUT)
