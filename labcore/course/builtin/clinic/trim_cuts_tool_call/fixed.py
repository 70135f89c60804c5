from langchain_core.language_models import FakeListChatModel
from langchain_core.messages import AIMessage, HumanMessage, ToolMessage, trim_messages
from langgraph.graph import START, MessagesState, StateGraph

model = FakeListChatModel(responses=["Wait for high tide."])
history = [
    HumanMessage("How deep is the bar?"),
    AIMessage("", tool_calls=[{"name": "sound", "args": {}, "id": "call-1"}]),
    ToolMessage("Two fathoms.", tool_call_id="call-1"),
    AIMessage("Two fathoms."),
    HumanMessage("Can we cross?"),
]


def pilot(state: MessagesState):
    recent = trim_messages(state["messages"], max_tokens=3, token_counter=len, start_on="human")
    print("the prompt starts with:", recent[0].type)
    return {"messages": [model.invoke(recent)]}


StateGraph(MessagesState).add_node(pilot).add_edge(START, "pilot").compile().invoke({"messages": history})
