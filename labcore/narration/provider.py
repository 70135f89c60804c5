"""What went wrong with a real model, and what the lab did about it."""

from typing import NamedTuple

from labcore.content import has, text
from labcore.models.mending import addressee, given_briefs
from labcore.trace.run import Failure, Run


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
    kept = text("models.kept", language, steps=len(run.steps), calls=len(run.calls)) if run.error else found.fix
    return f"{found.what} {kept}"


def mendings(run: Run, language: str) -> list[str]:
    counts = run.evidence.get("mended", {})
    return [text(f"models.mended.{kind}", language, count=count) for kind, count in counts.items()]


def notes(run: Run, language: str) -> list[str]:
    """For a terminal, under the summary."""
    found = trouble(run, language) if run.error else None
    reworded = [brief.worker for brief in sent_briefs(run) if any(sent != brief.given for sent in brief.sent)]
    return [
        *([found.fix] if found else []),
        *mendings(run, language),
        *([text("models.briefs.reworded", language, workers=reworded)] if reworded else []),
    ]


def sent_briefs(run: Run) -> list[SentBrief]:
    """Each brief that a supervisor's prompt held, with what it put in its handoffs."""
    found: dict[tuple[str, str], SentBrief] = {}
    for call in run.calls:
        prompt = "\n".join(message.text for message in run.values.messages(call.window) if message.type == "system")
        tools = [tool.get("function", {}) for tool in run.values.plain(call.tools) or []]
        briefs = given_briefs(prompt)
        for tool in tools:
            worker = addressee(tool.get("name", ""), briefs)
            if worker is None or "brief" not in tool.get("parameters", {}).get("properties", {}):
                continue
            row = found.setdefault((call.agent, worker), SentBrief(worker, briefs[worker].strip(), []))
            for reply in run.values.messages(call.reply):
                written = (made["args"].get("brief") for made in reply.tool_calls if made["name"] == tool["name"])
                row.sent.extend(brief.strip() for brief in written if isinstance(brief, str))
    return list(found.values())
