"""Values as Python source, so that a user's text in a generated script is never more than text."""

import json
from typing import Any


def literal(value: Any) -> str:
    if isinstance(value, str):
        return json.dumps(value, ensure_ascii=False) if value.isprintable() and '"' not in value else repr(value)
    if isinstance(value, list):
        return f"[{', '.join(map(literal, value))}]"
    if isinstance(value, dict):
        return f"{{{', '.join(f'{literal(key)}: {literal(item)}' for key, item in value.items())}}}"
    return repr(value)


def long_literal(words: str) -> str:
    """A string in triple quotes, which keeps its lines."""
    body = "".join(c if c == "\n" or (c.isprintable() and c != "\\") else repr(c)[1:-1] for c in words)
    unquoted = body.rstrip('"')  # quotes at the end would join the closing ones
    return '"""' + unquoted.replace('"""', r"\"\"\"") + r"\"" * (len(body) - len(unquoted)) + '"""'
