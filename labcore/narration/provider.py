"""What went wrong with a real model, and what the lab did about it."""

from typing import NamedTuple

from labcore.content import has, text
from labcore.models.mending import addressee, given_briefs
from labcore.trace.run import Call, Failure, Run


class Trouble(NamedTuple):
    what: str
    fix: str
    said: str = ""  # the server's own words


class SentBrief(NamedTuple):
    worker: str
    given: str
    sent: list[str]  # one for each handoff


def explain(failure: Failure, language: str) -> Trouble | None:
    key = f"models.failure.{failure.type}"
    if not has(f"{key}.what"):
        return None
    return Trouble(text(f"{key}.what", language), text(f"{key}.fix", language), failure.message)


def trouble(run: Run, language: str) -> Trouble | None:
    if run.model in (None, "simulated"):
        return None
    if run.error is not None:
        return explain(run.error, language)
    equipped = [call for call in run.calls if call.reply is not None and run.values.items(call.tools)]
    used = any(message.tool_calls for call in equipped for message in run.values.messages(call.reply))
    if run.status == "done" and equipped and not used:
        return explain(Failure(type="no_tool_calls", message=""), language)
    return None


def headline(run: Run, language: str) -> str | None:
    found = trouble(run, language)
    if found is None:
        return None
    return " ".join([found.what, found.fix, *([text("models.kept", language)] if run.error else [])])


def mendings(run: Run, language: str) -> list[str]:
    counts = run.evidence.get("mended", {})
    return [text(f"models.mended.{kind}", language, count=count) for kind, count in counts.items()]


def notes(run: Run, language: str) -> list[str]:
    """For a terminal, under the summary."""
    reworded = [brief.worker for brief in sent_briefs(run) if any(sent != brief.given for sent in brief.sent)]
    return [
        *mendings(run, language),
        *([text("models.briefs.reworded", language, workers=reworded)] if reworded else []),
    ]


def sent_briefs(run: Run) -> list[SentBrief]:
    """Each brief that a supervisor's prompt held, with what it put in its handoffs."""
    found: dict[tuple[str, str], SentBrief] = {}
    for call in run.calls:
        prompt = "\n".join(message.text for message in run.values.messages(call.window) if message.type == "system")
        briefs = given_briefs(prompt)
        handoffs = {addressee(name, briefs): name for name in _tools_with_a_brief(run, call)}
        made = [tool_call for reply in run.values.messages(call.reply) for tool_call in reply.tool_calls]
        for worker in filter(handoffs.__contains__, briefs):
            row = found.setdefault((call.agent, worker), SentBrief(worker, briefs[worker].strip(), []))
            written = (each["args"].get("brief") for each in made if each["name"] == handoffs[worker])
            row.sent.extend(brief.strip() for brief in written if isinstance(brief, str))
    return list(found.values())


def _tools_with_a_brief(run: Run, call: Call) -> list[str]:
    tools = [tool.get("function", {}) for tool in run.values.plain(call.tools) or []]
    return [tool["name"] for tool in tools if "brief" in tool.get("parameters", {}).get("properties", {})]
