from langchain_core.language_models import FakeMessagesListChatModel
from langchain_core.messages import AIMessage
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.managed import RemainingSteps
from langgraph_supervisor import create_supervisor


class Scripted(FakeMessagesListChatModel):
    def bind_tools(self, tools, **options):
        return self


class Hold(MessagesState):
    remaining_steps: RemainingSteps
    barrels: int


def stow(state: Hold):
    barrels = state.get("barrels", 0) + 1
    return {"barrels": barrels, "messages": [AIMessage(f"barrels: {barrels}", name="purser")]}


def turn(number):
    call = {"name": "transfer_to_purser", "args": {}, "id": f"call-{number}"}
    return [AIMessage("", tool_calls=[call]), AIMessage("Stowed.")]


purser = StateGraph(Hold).add_node(stow).add_edge(START, "stow").compile(name="purser")
model = Scripted(responses=turn(1) + turn(2))
app = create_supervisor([purser], model=model, state_schema=Hold).compile(checkpointer=InMemorySaver())
thread = {"configurable": {"thread_id": "voyage"}}
for order in ("Stow a barrel.", "And another."):
    result = app.invoke({"messages": [("user", order)]}, thread)
print([message.content for message in result["messages"] if message.content.startswith("barrels")][-1])
