import contextlib
import io
import traceback

import pytest

from labcore.clinic import entries, search


def found(query, language="en"):
    return [entry.id for entry in search(query, language)]


@pytest.mark.parametrize("name", [entry.id for entry in entries().values() if entry.broken.raises])
def test_a_real_traceback_finds_its_entry_and_only_ones_with_that_error(name):
    entry = entries()[name]
    with pytest.raises(Exception) as caught, contextlib.redirect_stdout(io.StringIO()):
        exec(entry.source("broken"), {"__name__": "__main__"})
    matches = search("".join(traceback.format_exception(caught.value)), "en")
    assert entry in matches
    assert {match.broken for match in matches} == {entry.broken}
    first_line = traceback.format_exception_only(caught.value)[0].splitlines()[0].split()
    assert all(entry in search(" ".join(first_line[:count]), "en") for count in range(1, len(first_line)))


@pytest.mark.parametrize(
    ("query", "language", "name"),
    [
        (
            "InvalidUpdateError: At key 'docs': Can receive only\r\n one value per step.",
            "es",
            "parallel_write_conflict",
        ),
        ("langgraph.errors.GraphRecursionError", "en", "supervisor_never_finishes"),
        ("Recursion limit of 50 reached without hitting a stop condition", "en", "supervisor_never_finishes"),
        ("KeyError: 'customer_id'", "en", "send_worker_missing_state"),
        ("400: 'tool_calls' must be followed by tool messages", "en", "orphan_tool_call_after_handoff"),
        ("Task a wrote to unknown channel branch:to:b, ignoring it.", "en", "goto_parent_is_an_error"),
        ("my node runs twice", "en", "join_runs_twice"),
        ("duplicates in a subgraph", "en", "subgraph_duplicates_list"),
        ("bucle infinito", "es", "supervisor_never_finishes"),
        ("lista vacia", "es", "empty_list_does_not_reset"),
    ],
)
def test_an_error_or_a_symptom_finds_its_entry(query, language, name):
    assert name in found(query, language)[:2]


@pytest.mark.parametrize("query", ["", " \n", "*[(", "zebra", "ValueError: the state of the graph is not a list"])
def test_anything_else_finds_nothing(query):
    assert found(query) == []


def test_a_huge_paste_is_read_from_its_end():
    assert "unnamed_agent" in found(
        "frame\n" * 500_000 + "ValueError: Please specify a name when you create your agent"
    )


@pytest.mark.parametrize(
    ("query", "name"),
    [
        ("GraphRecursionError: Recursion limit of 25 reached", "supervisor_never_finishes"),
        ("langgraph.errors.GraphRecursionError: Recursion lim…", "supervisor_never_finishes"),
        ("Recursion limit of 10,007", "supervisor_never_finishes"),
        ("You can increase the limit", "limit_below_path"),
        ("InvalidUpdateError: At key 'foo'", "parallel_write_conflict"),
        ("At key 'my_long_key_name'", "parallel_write_conflict"),
        ("Use an Annotated key", "parallel_write_conflict"),
        ('  File "a.py", line 3\nlanggraph.errors.InvalidUpdateError: At key', "parallel_write_conflict"),
        ("I get an InvalidUpdateError", "parallel_write_conflict"),
        ("TypeError: Type is not msgpack", "object_in_saved_state"),
        ("RuntimeError: Cannot use Command(resume=...)", "thread_without_checkpointer"),
        ("BadRequestError: Error code: 400 - messages with role 'tool' must be", "trim_cuts_tool_call"),
    ],
)
def test_part_of_a_message_finds_its_entry(query, name):
    assert name in found(query)


@pytest.mark.parametrize("query", ["InvalidUpdateError: Expected dict, got 3", "AttributeError: 'list' object has no"])
def test_another_message_of_the_same_class_finds_nothing(query):
    assert found(query) == []
