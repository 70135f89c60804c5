from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


def keep_newest(current, new, *, limit=2):
    return (current + new)[-limit:]


class State(TypedDict):
    notes: Annotated[list[str], keep_newest]


builder = StateGraph(State)
builder.add_node("scout", lambda state: {"notes": ["one", "two", "three"]})
builder.add_edge(START, "scout")
app = builder.compile()

INPUT = {"notes": []}
result = app.invoke(INPUT)
print(result["notes"])
