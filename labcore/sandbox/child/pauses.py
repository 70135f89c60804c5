"""A script that ends with its graph paused by `interrupt()`: resumes it with the user's replies, and asks for more."""

import json
from typing import Any, NamedTuple

from langgraph.pregel import Pregel
from langgraph.types import Command

from labcore.trace.invoking import invoke


class Thread(NamedTuple):
    graph: Pregel
    config: Any
    context: Any

    def waiting(self) -> Any:
        """Its first unanswered interrupt, if it can still be resumed."""
        if hasattr(self.graph.checkpointer, "loop"):  # an async one, which would wait on a loop that has stopped
            return None
        try:
            return next(iter(self.graph.get_state(self.config).interrupts), None)
        except Exception:  # it has no checkpointer, or the script has closed it
            return None

    def resume(self, interrupt: Any, reply: Any) -> None:
        invoke(self.graph, Command(resume={interrupt.id: reply}), self.config, context=self.context)


def prompt(interrupt: Any) -> str:
    value = interrupt.value
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str, skipkeys=True)
