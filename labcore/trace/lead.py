"""Which agent leads a run, going by who hands work to whom."""

from labcore.trace.run import Call, Graph, Run, Step

Place = tuple[Step, int]  # a step, and a position in its tasks


def lead_of(run: Run) -> str | None:
    """At each level, the node with the most agents under it; of equals, the first to call a model."""
    calls = [(call, _path(run, call)) for call in run.calls if call.step is not None and not call.summarises]
    depth = 0
    while calls:
        by_node: dict[str, list[tuple[Call, list[Place]]]] = {}
        for call, path in calls:
            step, position = path[depth]
            by_node.setdefault(step.nodes[step.node_at(position)], []).append((call, path))
        graph = run.graph_of(calls[0][1][depth][0])
        sent = {
            node for node, own in by_node.items() if any(path[depth][0].tasks[path[depth][1]].sent for _, path in own)
        }
        weights = {
            node: len(
                {call.agent for each in (node, *_workers(graph, node, set(by_node), sent)) for call, _ in by_node[each]}
            )
            for node, own in by_node.items()
            if not all(_in_tool(run, call, path, depth) for call, path in own)
        }
        calls = by_node[max(weights or by_node, key=lambda node: weights.get(node, 0))]
        if direct := [call for call, path in calls if len(path) == depth + 1]:
            return direct[0].agent
        depth += 1
    return None


def _path(run: Run, call: Call) -> list[Place]:
    """The tasks that led to the call, from the top graph's down."""
    path, index, position = list[Place](), call.step, call.task
    while index is not None and position is not None:
        path.insert(0, (run.steps[index], position))
        invocation = run.invocations[run.steps[index].invocation]
        index, position = invocation.parent, invocation.task
    return path


def _in_tool(run: Run, call: Call, path: list[Place], depth: int) -> bool:
    return bool(call.tool if len(path) == depth + 1 else run.invocations[path[depth + 1][0].invocation].tool)


def _workers(graph: Graph, node: str, agents: set[str], sent: set[str]) -> set[str]:
    """The next agents after this one that were sent a task, or that report back to it."""
    following = _following(graph, node, agents) & agents
    return {each for each in following if each in sent or node in _following(graph, each, set())}


def _following(graph: Graph, node: str, stops: set[str]) -> set[str]:
    reached, newest = set[str](), {node}
    while newest:
        new = {edge.target for edge in graph.edges if edge.source in newest} - reached
        reached |= new
        newest = new - stops
    return reached
