from langchain.agents import create_agent
from langchain.agents.middleware import ClearToolUsesEdit, ContextEditingMiddleware

from labcore import SimulatedModel

PORTS = ["Lima", "Cadiz", "Goa", "Manila"]


def harbour_report(port: str) -> str:
    """Ask a port's harbour master for a report."""
    return f"{port} is open. " + "The tide is fair. " * 30


clearing = ContextEditingMiddleware(edits=[ClearToolUsesEdit(trigger=200, keep=2, exclude_tools=["harbour_report"])])
app = create_agent(SimulatedModel(), [harbour_report], middleware=[clearing])

request = " ".join(f"Get the harbour report for {port}." for port in PORTS)
answer = app.invoke({"messages": [("user", request)]})["messages"][-1].text
print("ports in the answer:", sum(port in answer for port in PORTS))
