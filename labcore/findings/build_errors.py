"""Errors raised while a graph is built, when there is no Run to read."""

import re

from labcore.findings.survey import found
from labcore.trace.run import Failure, Finding

# What the lessons' blocks use without defining it.
_LEFT_OUT = (
    r"worker_(?:[abc]|explorador)|modelo|buscar|leer|escribir_seccion|ENCARGO_\w+"
    "|graph|StateGraph|MessagesState|TypedDict|Annotated"
)
# The code and any variant, the exception, and its message. Named groups become the finding's details.
_SIGNS = (
    ("unnamed_agent", "ValueError", r"Please specify a name when you create your agent"),
    ("reducer_signature", "ValueError", r"Invalid reducer signature\..* Got (?P<signature>\(.*\))"),
    ("agent_not_a_graph", "AttributeError", r"'(?P<kind>function|StateGraph)' object has no attribute 'name'"),
    ("graph_not_compiled", "AttributeError", r"'StateGraph' object has no attribute '(?P<method>a?(invoke|stream))'"),
    (
        "wrong_handoff_tool",
        "TypeError",
        r"create_handoff_tool\(\) got an unexpected keyword argument 'add_handoff_messages'",
    ),
    (
        "wrong_import",
        "ImportError",
        r"cannot import name '(?P<name>Command|Send|Overwrite|interrupt)' from '(?P<module>langgraph[\w.]*)'",
    ),
    ("thread_not_kept.resume", "RuntimeError", r"Cannot use Command\(resume=\.\.\.\) without checkpointer"),
    ("thread_not_kept.no_id", "ValueError", r"Checkpointer requires one or more of the following 'configurable' keys"),
    ("resume_ignored.several", "RuntimeError", r"When there are multiple pending interrupts"),
    ("lesson_excerpt", "NameError", rf"name '(?P<name>{_LEFT_OUT})' is not defined"),
)


def find_in_error(failure: Failure) -> list[Finding]:
    return [
        found(
            kind.partition(".")[0],
            None,
            [],
            None,
            maybe=False,
            variant=kind.partition(".")[2] or None,
            **match.groupdict(),
        )
        for kind, error_type, pattern in _SIGNS
        if failure.type == error_type and (match := re.search(pattern, failure.message))
    ]
