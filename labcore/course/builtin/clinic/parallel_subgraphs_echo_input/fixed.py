from typing import TypedDict

from langgraph.graph import START, StateGraph


class State(TypedDict):
    city: str
    hotel: str
    train: str


class HotelState(TypedDict):
    city: str
    hotel: str


class TrainState(TypedDict):
    city: str
    train: str


class HotelOut(TypedDict):
    hotel: str


class TrainOut(TypedDict):
    train: str


hotels = StateGraph(HotelState, output_schema=HotelOut)
hotels.add_node("book", lambda state: {"hotel": f"room in {state['city']}"})
hotels.add_edge(START, "book")

trains = StateGraph(TrainState, output_schema=TrainOut)
trains.add_node("book", lambda state: {"train": f"seat to {state['city']}"})
trains.add_edge(START, "book")

builder = StateGraph(State)
builder.add_node("hotels", hotels.compile())
builder.add_node("trains", trains.compile())
builder.add_edge(START, "hotels")
builder.add_edge(START, "trains")
app = builder.compile()

INPUT = {"city": "Cadiz"}
result = app.invoke(INPUT)
print(result["hotel"], "and", result["train"])
