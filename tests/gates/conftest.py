import sys
from types import ModuleType

import pytest

from labcore import record, sandbox, script_api
from labcore.gates import probing
from labcore.sandbox import ScriptError, ScriptResult


@pytest.fixture
def in_process(monkeypatch):
    """Runs the lab's own scripts here, through the same probes and checks. It saves a process for each."""

    def trace_script(source, *, language, epilogue, **options):
        result, module = ScriptResult(), ModuleType("script")

        def invoke(graph, input, **options):
            result.runs.append(record(graph, input, {"recursion_limit": probing.SUPERSTEPS}))
            if result.runs[-1].error:
                raise RuntimeError

        monkeypatch.setattr(probing, "invoke", invoke)
        monkeypatch.setattr(script_api, "language", language)
        monkeypatch.setitem(sys.modules, "script", module)
        try:
            exec(source, vars(module))
        except Exception as error:
            result.error = ScriptError(
                type=type(error).__name__, message=str(error), line=error.__traceback__.tb_next.tb_lineno
            )
            return result
        exec(epilogue, vars(module))
        result.epilogue_result = module.RESULT
        return result

    monkeypatch.setattr(sandbox, "trace_script", trace_script)
