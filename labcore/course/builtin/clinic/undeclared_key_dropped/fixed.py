from typing import TypedDict

from langgraph.graph import START, StateGraph


class State(TypedDict):
    summary: str
    sources: list[str]
    report: str


def researcher(state):
    return {"summary": "Five ships sailed.", "sources": ["doc-4"]}


def writer(state):
    return {"report": f"{state['summary']} Sources: {state.get('sources', [])}"}


builder = StateGraph(State)
builder.add_node("researcher", researcher)
builder.add_node("writer", writer)
builder.add_edge(START, "researcher")
builder.add_edge("researcher", "writer")
app = builder.compile()

INPUT = {"summary": "", "report": ""}
result = app.invoke(INPUT)
print(result["report"])
