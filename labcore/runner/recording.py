"""The public way to record a graph in hand."""

from typing import Any

from labcore.findings import find
from labcore.trace.recorder import record_graph
from labcore.trace.run import Run


def record(graph: Any, input: Any, config: Any = None) -> Run:
    """Invokes a compiled LangGraph graph and returns its Run. If the graph fails, the Run holds the error."""
    if not hasattr(graph, "channels") or not hasattr(graph, "invoke"):
        raise TypeError(f"record() needs a compiled graph, and got a {type(graph).__name__}. Call .compile() first.")
    run = record_graph(graph, input, config)
    run.findings = find(run)
    return run
