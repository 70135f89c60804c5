from typing import Annotated, TypedDict

from langchain_core.messages import AIMessage, HumanMessage, RemoveMessage
from langgraph.graph import START, StateGraph, add_messages


class State(TypedDict):
    messages: Annotated[list, add_messages]


def forget_oldest(state: State):
    return {"messages": [RemoveMessage(id=state["messages"][0].id)]}


app = StateGraph(State).add_node(forget_oldest).add_edge(START, "forget_oldest").compile()
result = app.invoke({"messages": [HumanMessage("How many ships?", id="1"), AIMessage("Five.", id="2")]})
print("messages:", len(result["messages"]))
