from typing import Annotated, TypedDict

from langchain_core.language_models import FakeListChatModel
from langchain_core.messages import HumanMessage
from langgraph.graph import START, StateGraph, add_messages

model = FakeListChatModel(responses=["Five ships."])


class State(TypedDict):
    messages: Annotated[list, add_messages]


def guide(state: State):
    return {"messages": [model.invoke(state["messages"])]}


app = StateGraph(State).add_node(guide).add_edge(START, "guide").compile()
result = app.invoke({"messages": [HumanMessage("How many ships?")]})
print([message.type for message in result["messages"]])
