import ast
from functools import cache

from labcore.experiments import experiment
from labcore.runner.execution import execute
from labcore.runner.request import Request


@cache
def run_of(name, language="en", **settings):
    return execute(Request.on_builtin(name, experiment(name).Settings(**settings), language))


def names_in(source):
    """What a script has defined when it reaches its last line. Its imports are the real ones."""
    tree, names = ast.parse(source), {"__name__": "script"}
    del tree.body[-1]
    exec(compile(tree, "script.py", "exec"), names)
    return names


def script_of(name, language="en", form=None, **settings):
    return Request.on_builtin(name, experiment(name).Settings(**settings), language).script(form).source


def codes(run):
    return {finding.code for finding in run.findings}


def without_times_and_ids(value):
    if isinstance(value, list):
        return [without_times_and_ids(item) for item in value]
    if isinstance(value, dict):
        noise = ("start", "end", "seconds", "id", "tool_call_id")
        return {key: without_times_and_ids(item) for key, item in value.items() if key not in noise}
    return value
