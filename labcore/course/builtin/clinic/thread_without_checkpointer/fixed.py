from langchain_core.language_models import FakeListChatModel
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph

model = FakeListChatModel(responses=["Five ships.", "In March.", "From Ancud."])


def guide(state: MessagesState):
    return {"messages": [model.invoke(state["messages"])]}


app = StateGraph(MessagesState).add_node(guide).add_edge(START, "guide").compile(checkpointer=InMemorySaver())
thread = {"configurable": {"thread_id": "voyage"}}
for question in ("How many ships?", "When?"):
    result = app.invoke({"messages": [("user", question)]}, thread)
print("messages:", len(result["messages"]))
