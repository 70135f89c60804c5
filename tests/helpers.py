from functools import cache

from labcore.experiments import experiment
from labcore.runner.request import Request, execute


@cache
def run_of(name, language="en", **settings):
    return execute(Request(name, experiment(name).Settings(**settings), language))


def codes(run):
    return {finding.code for finding in run.findings}


def without_times_and_ids(value):
    if isinstance(value, list):
        return [without_times_and_ids(item) for item in value]
    if isinstance(value, dict):
        noise = ("start", "end", "seconds", "id", "tool_call_id")
        return {key: without_times_and_ids(item) for key, item in value.items() if key not in noise}
    return value
