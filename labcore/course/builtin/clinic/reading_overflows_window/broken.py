from langchain_core.messages import AIMessage
from langgraph.graph import START, MessagesState, StateGraph
from langgraph_supervisor import create_supervisor

from labcore import SimulatedModel


def read(state):
    pages = [AIMessage("A day of calm at sea. " * 300, name="scout") for _ in range(4)]
    return {"messages": [*pages, AIMessage("- The fleet lay becalmed.", name="scout")]}


scout = StateGraph(MessagesState).add_node(read).add_edge(START, "read").compile(name="scout")
app = create_supervisor([scout], model=SimulatedModel(window=4000), output_mode="full_history").compile()

result = app.invoke({"messages": [("user", "What does the logbook say?")]})
print("messages:", len(result["messages"]))
