from typing import TypedDict

from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, StateGraph
from langgraph.types import Command, interrupt

OUTBOX = []


class State(TypedDict):
    approved: str
    emails_sent: int


def email(state):
    OUTBOX.append("Here is your quote.")


def quote(state):
    answer = interrupt("Approve the quote?")
    return {"approved": answer, "emails_sent": len(OUTBOX)}


builder = StateGraph(State)
builder.add_node("quote", quote)
builder.add_node("email", email)
builder.add_edge(START, "email")
builder.add_edge("email", "quote")
app = builder.compile(checkpointer=InMemorySaver())

INPUT = {"approved": "", "emails_sent": 0}
CONFIG = {"configurable": {"thread_id": "1"}}
app.invoke(INPUT, CONFIG)
result = app.invoke(Command(resume="yes"), CONFIG)
print(result["emails_sent"], "sent")
