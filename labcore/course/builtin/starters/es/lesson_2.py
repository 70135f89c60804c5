# El supervisor de la lección 2, con sus huecos rellenos. Funciona gracias a tres cambios: busca 1, 2 y 3.
from langchain.agents import create_agent
from langchain.tools import ToolRuntime, tool
from langchain_core.messages import HumanMessage, ToolMessage
from langgraph.graph import START, MessagesState, StateGraph
from langgraph.types import Command, Send  # 1. Command está aquí, no en langgraph.graph
from langgraph_supervisor import create_supervisor

from labcore import SimulatedModel, buscar, escribir_seccion, leer

modelo = SimulatedModel()
SUBTOPICS = {"worker_a": "ruta", "worker_b": "tripulación"}  # para un tercero, añade "worker_c": "financiación"
BRIEF = """<brief to="{worker}" section="{subtopic}">
OBJETIVO: Establece los hechos sobre el subtema «{subtopic}» de la expedición.
FORMATO DE SALIDA: Una lista de afirmaciones con su doc_id, en 2.000 tokens como máximo.
TOOLS/FUENTES: Usa buscar y leer solo en este corpus. Descarta los rumores.
LÍMITES: Como máximo 10 llamadas a tools. No salgas de tu subtema. No escribas el informe.
</brief>
"""


def make_worker(name):
    reader = create_agent(modelo, [buscar, leer], name=name)

    def explorador(state: MessagesState):
        # Donde la lección pone puntos suspensivos: buscar y leer, en la ventana del worker.
        destilado = reader.invoke(state)["messages"][-1]
        return Command(graph=Command.PARENT, goto="supervisor", update={"messages": [destilado]})

    builder = StateGraph(MessagesState).add_node(explorador).add_edge(START, "explorador")
    return builder.compile(name=name)  # 2. create_supervisor rechaza un worker sin nombre


def make_handoff(name):
    # 3. El handoff de serie reenvía todo el historial. Este envía solo el brief.
    @tool(f"transfer_to_{name}", description=f"Entrega su brief a {name}.")
    def handoff(brief: str, runtime: ToolRuntime):
        receipt = ToolMessage(f"Enviado a {name}.", tool_call_id=runtime.tool_call_id)
        return Command(
            graph=Command.PARENT,
            goto=Send(name, {"messages": [HumanMessage(brief)]}),
            update={"messages": [*runtime.state["messages"], receipt]},
        )

    handoff.metadata = {"__handoff_destination": name}  # sin esto, se usa la tool de serie
    return handoff


briefs = "".join(BRIEF.format(worker=name, subtopic=subtopic) for name, subtopic in SUBTOPICS.items())
graph = create_supervisor(
    [make_worker(name) for name in SUBTOPICS],
    model=modelo,
    prompt=f"Envía a cada worker su brief, tal cual. Después escribe el informe con escribir_seccion.\n{briefs}",
    tools=[escribir_seccion, *map(make_handoff, SUBTOPICS)],
).compile()

result = graph.invoke({"messages": [("user", "Escribe un informe sobre la expedición.")]})
print(result["messages"][-1].text)
