"""A script that misbehaves gets a plain message, its line, and whatever was recorded."""

import sys

import pytest

from labcore.sandbox import Limits, trace_script

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="memory is limited on Linux")


@pytest.mark.parametrize(
    ("body", "reason", "limits"),
    [
        ("while True: state = state", "cpu", {"cpu_seconds": 0.4}),
        ("import time; time.sleep(3600)", "sleep", {}),
        ("import threading; threading.Event().wait()", "time", {"seconds": 1}),
        pytest.param("bytearray(10**11)", "memory", {}, marks=linux_only),
        pytest.param(
            "first.kept = []; [first.kept.append(bytes(10**5)) for _ in iter(int, 1)]",
            "memory",
            {"memory_mb": 100},
            marks=linux_only,
        ),
        ("while True: print('x' * 99)", "output", {}),
        ("input('Your name? ')", "input", {}),
        ("import sys; sys.exit(3)", "exit", {}),
    ],
)
def test_trouble_inside_a_node(script, body, reason, limits):
    result = trace_script(script("print('before')\napp.invoke({'log': []})", body), limits=Limits(**limits))
    assert (result.error.reason, result.error.line) == (reason, 12)
    assert result.error.message.endswith(".")
    assert result.stdout.startswith("before\n") and len(result.stdout) <= Limits().output_characters
    assert [step.nodes for step in result.runs[0].steps] == [["first"], ["second"]]
    assert result.runs[0].status in ("stopped", "failed")
    assert trace_script("print('next')").stdout == "next\n"


def test_one_endless_call_in_c_is_killed_from_outside_and_keeps_its_line(script):
    result = trace_script(
        script("app.invoke({'log': []})\nprint('so far')\nsum(range(10**15))"), limits=Limits(seconds=1)
    )
    assert (result.error.reason, result.error.line, result.stdout) == ("time", 19, "so far\n")
    assert result.runs[0].status == "done"


def test_a_limit_cannot_be_swallowed():
    asking = trace_script("while True:\n    try:\n        input()\n    except BaseException:\n        pass")
    assert (asking.error.reason, asking.error.line) == ("input", 3)


def test_a_scripts_fallback_for_input_works():
    assert trace_script("try:\n    input()\nexcept EOFError:\n    print('fallback')").stdout == "fallback\n"


def test_a_syntax_error_names_its_line():
    error = trace_script("%pip install x\nx = 1\ndef broken(:\n").error
    assert (error.type, error.line) == ("SyntaxError", 3)


def test_a_clean_exit_is_a_note_and_not_an_error():
    result = trace_script("print(1)\nexit()\nprint(2)")
    assert (result.error, result.stdout) == (None, "1\n")
    assert "line 2" in result.notes[0].text


def test_a_process_that_vanishes_keeps_what_it_had_sent(script):
    result = trace_script(script("app.invoke({'log': []})\nimport os; os._exit(0)"), language="es")
    assert (result.error.reason, len(result.runs)) == ("crash", 1)
    assert "sin resultado" in result.error.message


def test_a_record_past_its_size_is_left_out_with_a_note(script):
    result = trace_script(script("app.invoke({'log': ['x' * 2_000_000]})"), limits=Limits(record_mb=1))
    assert (result.error, result.runs, result.notes[0].code) == (None, [], "record_size")


def test_a_script_that_is_too_long_is_not_run():
    assert trace_script("#" * 200_001).error.reason == "too_long"
