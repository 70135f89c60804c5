from typing import Annotated, TypedDict

from langgraph.graph import START, StateGraph


def capped_list(current, new, max_size=50):
    return (current + new)[-max_size:]


class State(TypedDict):
    history: Annotated[list[int], capped_list]


builder = StateGraph(State)
builder.add_node("count", lambda state: {"history": list(range(60))})
builder.add_edge(START, "count")
app = builder.compile()

print(len(app.invoke({})["history"]))
