from langchain_core.language_models import FakeMessagesListChatModel
from langchain_core.messages import AIMessage
from langgraph.prebuilt import create_react_agent
from langgraph_swarm import create_handoff_tool, create_swarm


class ScriptedModel(FakeMessagesListChatModel):
    """Stands in for a chat model: it gives its `responses` in order."""

    def bind_tools(self, tools, parallel_tool_calls=None, **kwargs):
        return self


def call(*names):
    return AIMessage("", tool_calls=[{"name": n, "args": {}, "id": f"call_{n}"} for n in names])


def find_order():
    """Look up the customer's order."""
    return "order 17 was charged twice"


desk = create_react_agent(
    ScriptedModel(responses=[call("find_order", "transfer_to_billing")]),
    [find_order, create_handoff_tool(agent_name="billing")],
    name="desk",
)
billing = create_react_agent(ScriptedModel(responses=[AIMessage("Refund sent.")]), [], name="billing")
app = create_swarm([desk, billing], default_active_agent="desk").compile()

INPUT = {"messages": [{"role": "user", "content": "I paid twice."}]}
result = app.invoke(INPUT)
print(result["messages"][-1].content)
