"""The connection test: does the model answer, count its tokens, and call a tool?"""

from contextlib import closing
from dataclasses import dataclass

from labcore.archive.documents import builtin_archive
from labcore.archive.tools import make_tools
from labcore.content import text
from labcore.models.connection import Connection
from labcore.models.failures import ProviderError
from labcore.models.meter import Meter, Purse
from labcore.trace.recorder import Stopped, failure_of
from labcore.trace.run import Failure

BUDGET = 8000
DOC_ID = "route-07"


@dataclass
class Checkup:
    answers: bool = False
    counts_tokens: bool = False
    calls_tools: bool = False
    failure: Failure | None = None


def check(connection: Connection, language: str, purse: Purse | None = None) -> Checkup:
    from labcore.models.real import real_model  # langchain_openai takes most of a second to import

    found = Checkup()
    with closing(real_model(connection, Meter(BUDGET, purse), language)) as model:
        try:
            reply = model.invoke(text("models.check.greeting", language))
            found.answers, found.counts_tokens = True, bool(reply.usage_metadata)
            equipped = model.bind_tools([make_tools(builtin_archive(language)).leer])
            calls = equipped.invoke(text("models.check.errand", language, doc_id=DOC_ID)).tool_calls
            found.calls_tools = any(call["name"] == "leer" and call["args"].get("doc_id") == DOC_ID for call in calls)
        except (ProviderError, Stopped) as error:
            found.failure = failure_of(error)
    return found
