from langchain_core.language_models import FakeMessagesListChatModel
from langchain_core.messages import AIMessage
from langgraph.graph import START, MessagesState, StateGraph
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


workers = [make_worker("route"), make_worker("crew")]
model = ScriptedModel(responses=[hand_off("route", "crew"), AIMessage("Done.")])
app = create_supervisor(workers, model=model, parallel_tool_calls=True).compile()

app.invoke({"messages": [("user", "Write the report.")]})
print("workers that ran:", len(RAN))
