"""What Langfuse's handler costs, beside the lab's own recorder, and that a dead host adds nothing to it."""

from functools import partial

from benchmarks import Figure, medians
from labcore.experiments import supervisor
from labcore.runner.execution import CONFIG, prepare
from labcore.runner.langfuse import Trace, read_project
from labcore.runner.request import Request
from tests.models.servers import PUBLIC, SECRET, LangfuseServer


def measure() -> list[Figure]:
    setup = prepare(Request.on_builtin("supervisor", supervisor.Settings()))
    with LangfuseServer() as working, LangfuseServer() as silent:
        silent.hangs = True
        traces = [Trace(read_project(server.origin, PUBLIC, SECRET, "en")) for server in (working, silent)]
        configs = [CONFIG, *({**CONFIG, "callbacks": [trace.open()]} for trace in traces)]
        bare, traced, stranded = medians(*(partial(setup.graph.invoke, setup.input, each) for each in configs))
        silent.released.set()
        for trace in traces:
            trace.close()
            trace.finished.wait()
    return [
        Figure("Langfuse's handler / bare invoke", traced / bare, None, _note(traced, bare)),
        Figure("tracing to a silent host / to a working one", stranded / traced, 1.25, _note(stranded, traced)),
    ]


def _note(seconds: float, baseline: float) -> str:
    return f"{seconds * 1e3:.0f} ms against {baseline * 1e3:.0f} ms"
