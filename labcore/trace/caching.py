"""Models a prompt cache: the leading messages of a window that an earlier call sent too, with the same tools."""

from typing import Any

from labcore.trace.run import Run


def model_cache(run: Run) -> None:
    """For each call with no count from its provider. The cache is ideal: it has no least size, and never expires."""
    values, sent = run.values, dict[Any, Any]()  # a tree of every window so far, a message to a level
    said: dict[int, tuple[Any, ...]] = {}
    for call in run.calls:
        known, shared, window = sent.setdefault(call.tools, {}), 0, values.items(call.window)
        for ref in window:
            if ref not in said:  # a provider is not sent a message's id
                message = values.message(ref)
                said[ref] = message.type, message.text, message.tool_call_id, str(message.tool_calls)
            shared += values.tokens(ref) if said[ref] in known else 0
            known = known.setdefault(said[ref], {})
        if not call.cache_counted:
            share = (shared and shared + call.tool_tokens) / max(values.tokens(call.window) + call.tool_tokens, 1)
            call.cached_tokens = round(share * call.context_tokens)
