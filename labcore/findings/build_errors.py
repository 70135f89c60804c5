"""Errors raised while a graph is built, when there is no Run to read."""

import re

from labcore.findings.survey import found
from labcore.trace.run import Failure, Finding

# The code, the exception, and its message. Named groups become the finding's details.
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
)


def find_in_error(failure: Failure) -> list[Finding]:
    return [
        found(code, None, [], None, maybe=False, **match.groupdict())
        for code, error_type, pattern in _SIGNS
        if failure.type == error_type and (match := re.search(pattern, failure.message))
    ]
