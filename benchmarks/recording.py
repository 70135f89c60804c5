"""What recording costs, how a Run grows, and what parallel workers save."""

from functools import partial

from benchmarks import Figure, medians
from labcore.experiments import reducers, supervisor
from labcore.runner.execution import CONFIG, execute, prepare
from labcore.runner.request import Request
from labcore.trace.recorder import record_graph


def measure() -> list[Figure]:
    return [_overhead(), *_growth(), _parallel()]


def _overhead() -> Figure:
    setup = prepare(Request.on_builtin("supervisor", supervisor.Settings()))
    bare, recorded = medians(
        lambda: setup.graph.invoke(setup.input, CONFIG),
        lambda: record_graph(setup.graph, setup.input, CONFIG),
        rounds=40,
    )
    return Figure(
        "recording / bare invoke", recorded / bare, 1.3, f"{recorded * 1e3:.0f} ms against {bare * 1e3:.0f} ms"
    )


def _growth() -> list[Figure]:
    requests = [Request.on_builtin("reducers", reducers.Settings(reducer="add", rounds=rounds)) for rounds in (10, 100)]
    short, long = medians(*(partial(execute, request) for request in requests))
    small, large = (len(execute(request).model_dump_json()) for request in requests)
    return [
        Figure(
            "time of 10× the steps / the small run",
            long / short,
            12,
            f"{long * 1e3:.0f} ms against {short * 1e3:.0f} ms",
        ),
        Figure("size of 10× the steps / the small run", large / small, 12, f"{large:,} bytes against {small:,}"),
    ]


def _parallel() -> Figure:
    settings = [supervisor.Settings(workers=10, model_delay=0.1, parallel_tool_calls=flag) for flag in (True, False)]
    execute(Request.on_builtin("supervisor", settings[0]), delay=0)
    together, in_turn = (execute(Request.on_builtin("supervisor", each)).seconds for each in settings)
    note = f"{together:.2f} s against {in_turn:.2f} s: {in_turn / together:.1f}× faster"
    return Figure("ten workers in parallel / in sequence", together / in_turn, 1 / 6, note)
