"""What measuring reads adds to recording."""

import random
import statistics
import time

from benchmarks import Figure
from labcore.experiments import supervisor
from labcore.runner.execution import CONFIG, prepare
from labcore.runner.request import Request
from labcore.trace.recorder import Recorder, record_graph

PAIRS = 150


def measure() -> list[Figure]:
    setup = prepare(Request.on_builtin("supervisor", supervisor.Settings()))

    def cost(watching: bool) -> float:
        began = time.process_time()
        record_graph(setup.graph, setup.input, CONFIG, recorder=Recorder(watch_reads=watching))
        return time.process_time() - began

    # The difference is smaller than a machine's drift, so compare neighbours, in a shuffled order.
    order = random.Random(0)
    pairs = [{watching: cost(watching) for watching in order.sample((True, False), 2)} for _ in range(PAIRS)]
    ratio = statistics.median(pair[True] / pair[False] for pair in pairs)
    return [Figure("recording with reads / without", ratio, 1.03, f"median of {PAIRS} pairs, in processor time")]
