"""Where in a Run's script each node and each finding is. Lines count from 1, and a span includes both its ends."""

import ast
import warnings
from functools import cached_property

from labcore.findings.wording import own_nodes
from labcore.trace.run import Finding, Node, Run

Span = tuple[int, int]
_OF_REDUCERS = ("lost_write", "history_replaced", "reducer_skipped", "unbounded_growth")
# Findings that are mended in an option of the call that built the graph, or else in the call itself.
_OPTIONS = {"history_forwarded": "tools", "handoff_lost": "parallel_tool_calls", "context_overflow": "output_mode"}
_WIRING = ("add_node", "add_edge", "add_conditional_edges", "set_entry_point", "set_finish_point", "Send")


class Listing:
    def __init__(self, run: Run) -> None:
        self._run = run
        try:
            with warnings.catch_warnings(action="ignore"):  # the script's own run has told of them
                self._tree = list(ast.walk(ast.parse(run.source)))
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            self._tree = []
        self._calls = sorted((each for each in self._tree if isinstance(each, ast.Call)), key=_span)
        self._functions = {
            min(part.lineno for part in [each, *getattr(each, "decorator_list", ())]): each
            for each in reversed(self._tree)
            if isinstance(each, ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda)
        }

    @cached_property
    def spans(self) -> list[dict[str, Span]]:
        """For each graph, by node. A node that a library wrote gets the call that asked for it."""
        found: list[dict[str, Span]] = []
        for graph in self._run.graphs:
            outer = found[graph.parent] if graph.parent is not None and 0 <= graph.parent < len(found) else {}
            around = outer.get(graph.scope[-1]) if graph.scope else None
            own = {node.name: self._own_span(node, graph.prebuilt) for node in graph.nodes}
            fallback = (graph.prebuilt and self._creation(graph.name, around)) or around
            found.append({name: span for name, each in own.items() if (span := each or fallback)})
        return found

    def _own_span(self, node: Node, prebuilt: bool) -> Span | None:
        if node.line in self._functions:
            return node.line or 0, _span(self._functions[node.line])[1]
        naming = [call for call in self._calls if _names(call, node.name)]
        if prebuilt:
            naming = [call for call in naming if _called(call) not in _WIRING]
        else:
            naming = [call for call in naming if _called(call) == "add_node"]
        return _span(naming[0]) if naming else None

    def _creation(self, name: str, around: Span | None) -> Span | None:
        made = [call for call in self._calls if _called(call).startswith("create_") and "tool" not in _called(call)]
        named = [call for call in made if _names(call, name)]
        return _span(named[0]) if named else around or (_span(made[-1]) if made else None)

    def line_of(self, finding: Finding) -> int | None:
        run = self._run
        graph = 0 if finding.step is None else run.invocations[run.steps[finding.step].invocation].graph
        spans = [self.spans[graph][node] for node in finding.nodes if self.spans and node in self.spans[graph]]
        if finding.code in _OPTIONS and (line := self._option(_OPTIONS[finding.code])):
            return line
        if finding.code == "output_mode_bypassed" and (line := self._parent_command()):
            return line
        declared = self._declared(finding.key)
        if len(own_nodes(finding)) != 1 or finding.code in _OF_REDUCERS:
            return declared or (spans[0][0] if spans else None)
        if not spans:
            return declared
        (first, last), *_ = spans
        mentions = (each.lineno for each in self._tree if isinstance(each, ast.Constant) and each.value == finding.key)
        return min((line for line in mentions if finding.key and first <= line <= last), default=first)

    def _option(self, name: str) -> int | None:
        call = next((call for call in reversed(self._calls) if _called(call) == "create_supervisor"), None)
        return next((each.lineno for each in call.keywords if each.arg == name), call.lineno) if call else None

    def _parent_command(self) -> int | None:
        """The first in a node of the script's own graphs."""
        inner = [
            span
            for graph, spans in zip(self._run.graphs, self.spans, strict=True)
            if not graph.prebuilt
            for span in spans.values()
        ]
        lines = (each.lineno for each in self._tree if isinstance(each, ast.Attribute) and each.attr == "PARENT")
        return min((line for line in lines if any(first <= line <= last for first, last in inner)), default=None)

    def _declared(self, key: str | None) -> int | None:
        fields = (field for each in self._tree if isinstance(each, ast.ClassDef) for field in each.body)
        named = [f.lineno for f in fields if isinstance(f, ast.AnnAssign) and getattr(f.target, "id", "") == key]
        return max(named, default=None)  # a parent's state is declared after those of its subgraphs


def _span(part: ast.stmt | ast.expr) -> Span:
    # In a chain of methods a call begins where the chain does.
    method = part.func if isinstance(part, ast.Call) and isinstance(part.func, ast.Attribute) else None
    return (method and method.end_lineno) or part.lineno, part.end_lineno or part.lineno


def _called(call: ast.Call) -> str:
    return getattr(call.func, "attr", None) or getattr(call.func, "id", "")


def _names(call: ast.Call, name: str) -> bool:
    given = [*call.args[:1], *(option.value for option in call.keywords if option.arg in ("name", "supervisor_name"))]
    return any(isinstance(each, ast.Constant) and each.value == name for each in given)
