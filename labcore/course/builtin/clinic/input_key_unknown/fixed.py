from typing import TypedDict

from langgraph.graph import START, StateGraph


class State(TypedDict, total=False):
    topic: str
    title: str


def name_report(state: State):
    return {"title": f"On {state.get('topic', 'nothing')}"}


app = StateGraph(State).add_node(name_report).add_edge(START, "name_report").compile()
print(app.invoke({"topic": "tides"})["title"])
