from typing import TypedDict

from langgraph.graph import START, StateGraph


class Public(TypedDict):
    answer: str


class State(Public):
    _scratch: str


def analyst(state):
    return {"_scratch": "we could go down to 80", "answer": "The price is 100."}


builder = StateGraph(State, output_schema=Public)
builder.add_node("analyst", analyst)
builder.add_edge(START, "analyst")
app = builder.compile()

INPUT = {"answer": ""}
streamed = list(app.stream(INPUT, stream_mode="values", output_keys=["answer"]))
print(sorted(streamed[-1]))
