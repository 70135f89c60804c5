from typing import TypedDict

from langgraph.graph import END, START, StateGraph


class State(TypedDict):
    text: str


builder = StateGraph(State)
builder.add_node("draft", lambda state: {"text": "drafted"})
builder.add_node("sign", lambda state: {"text": "signed"})
builder.add_edge(START, "draft")
builder.add_edge("draft", "sign")
builder.add_edge("sign", END)
print(builder.compile().invoke({"text": ""})["text"])
