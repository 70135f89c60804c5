from langchain_core.language_models import FakeMessagesListChatModel
from langchain_core.messages import AIMessage, HumanMessage, ToolMessage
from langchain_core.tools import tool
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import Command, Send
from langgraph_supervisor import create_supervisor

RAN = []


class ScriptedModel(FakeMessagesListChatModel):
    """Stands in for a chat model: it gives its `responses` in order."""

    def bind_tools(self, tools, parallel_tool_calls=None, **kwargs):
        return self


def hand_off(*workers):
    calls = [{"name": f"transfer_to_{name}", "args": {"brief": f"Study the {name}."}, "id": name} for name in workers]
    return AIMessage("", tool_calls=calls)


def make_worker(name):
    def work(state):
        RAN.append(name)
        return {"messages": [AIMessage(f"Notes on the {name}.", name=name)]}

    return StateGraph(MessagesState).add_node(work).add_edge(START, "work").compile(name=name)


def send_briefs(state):
    calls = state["messages"][-1].tool_calls
    if not calls:
        return None
    replies = [ToolMessage("Sent.", tool_call_id=call["id"]) for call in calls]
    sends = [
        Send(call["name"].removeprefix("transfer_to_"), {"messages": [HumanMessage(call["args"]["brief"])]})
        for call in calls
    ]
    return Command(graph=Command.PARENT, goto=sends, update={"messages": state["messages"] + replies})


def brief_tool(name):
    @tool(f"transfer_to_{name}")
    def handoff(brief: str):
        """Give this worker a task."""

    handoff.metadata = {"__handoff_destination": name}
    return handoff


tools = [brief_tool("route"), brief_tool("crew")]
workers = [make_worker("route"), make_worker("crew")]
model = ScriptedModel(responses=[hand_off("route", "crew"), AIMessage("Done.")])
app = create_supervisor(
    workers, model=model, tools=tools, post_model_hook=send_briefs, parallel_tool_calls=True
).compile()

app.invoke({"messages": [("user", "Write the report.")]})
print("workers that ran:", len(RAN))
