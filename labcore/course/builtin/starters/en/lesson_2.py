# Lesson 2's supervisor, with its gaps filled in. Three changes make it work: look for 1, 2 and 3.
from langchain.agents import create_agent
from langchain.tools import ToolRuntime, tool
from langchain_core.messages import HumanMessage, ToolMessage
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import Command, Send  # 1. Command is here, and not in langgraph.graph
from langgraph_supervisor import create_supervisor

from labcore import SimulatedModel, buscar, escribir_seccion, leer

modelo = SimulatedModel()
SUBTOPICS = {"worker_a": "route", "worker_b": "crew"}  # for a third, add "worker_c": "financing"
BRIEF = """<brief to="{worker}" section="{subtopic}">
OBJETIVO: Establish the facts about the expedition's {subtopic}.
FORMATO DE SALIDA: A list of claims, each with its doc_id, in at most 2,000 tokens.
TOOLS/FUENTES: Use buscar and leer on this corpus only. Skip hearsay.
LÍMITES: At most 10 tool calls. Stay within your subtopic. Do not write the report.
</brief>
"""


def make_worker(name):
    reader = create_agent(modelo, [buscar, leer], name=name)

    def explorador(state: MessagesState):
        # Where the lesson has dots: search and read, in a window of the worker's own.
        destilado = reader.invoke(state)["messages"][-1]
        return Command(graph=Command.PARENT, goto="supervisor", update={"messages": [destilado]})

    builder = StateGraph(MessagesState).add_node(explorador).add_edge(START, "explorador")
    return builder.compile(name=name)  # 2. create_supervisor refuses a worker with no name


def make_handoff(name):
    # 3. The stock handoff forwards the whole history. This one sends the brief alone.
    @tool(f"transfer_to_{name}", description=f"Give {name} its brief.")
    def handoff(brief: str, runtime: ToolRuntime):
        receipt = ToolMessage(f"Sent to {name}.", tool_call_id=runtime.tool_call_id)
        return Command(
            graph=Command.PARENT,
            goto=Send(name, {"messages": [HumanMessage(brief)]}),
            update={"messages": [*runtime.state["messages"], receipt]},
        )

    handoff.metadata = {"__handoff_destination": name}  # or the stock tool takes its place
    return handoff


briefs = "".join(BRIEF.format(worker=name, subtopic=subtopic) for name, subtopic in SUBTOPICS.items())
graph = create_supervisor(
    [make_worker(name) for name in SUBTOPICS],
    model=modelo,
    prompt=f"Send each worker its brief, word for word. Then write the report with escribir_seccion.\n{briefs}",
    tools=[escribir_seccion, *map(make_handoff, SUBTOPICS)],
).compile()

result = graph.invoke({"messages": [("user", "Write a report on the expedition.")]})
print(result["messages"][-1].text)
