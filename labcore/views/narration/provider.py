"""What went wrong with a real model, and what the lab did about it."""

from typing import NamedTuple

from labcore.content import has, text
from labcore.models.failures import refuses_tools
from labcore.trace.run import Call, Failure, Run
from labcore.trace.truncation import worst_cut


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
    fix = "fix_tools" if refuses_tools(failure) else "fix"
    return Trouble(text(f"{key}.what", language), text(f"{key}.{fix}", language), failure.message)


def trouble(run: Run, language: str) -> Trouble | None:
    if run.model in (None, "simulated"):
        return None
    cut, failed = _truncation(run, language), explain(run.error, language) if run.error else None
    if cut and failed:  # a model that lost its instructions loops or overspends, so the cut is the thing to mend
        return Trouble(f"{failed.what} {cut.what}", f"{cut.fix} {failed.fix}", failed.said)
    return failed or cut or _idle_tools(run, language)


def _truncation(run: Run, language: str) -> Trouble | None:
    worst = worst_cut(run)
    if worst is None:
        return None
    sizes = {"agent": worst.agent, "sent": worst.sent_tokens, "counted": worst.context_tokens}
    return Trouble(text("models.truncated.what", language, **sizes), text("models.truncated.fix", language))


def _idle_tools(run: Run, language: str) -> Trouble | None:
    """An experiment needs its tools called. A script's model may have had no reason to."""
    equipped = [call for call in run.calls if call.reply is not None and run.values.items(call.tools)]
    used = any(message.tool_calls for call in equipped for message in run.values.messages(call.reply))
    if run.status != "done" or run.experiment is None or not equipped or used:
        return None
    mended = run.evidence.get("mended", {})
    kind = "ReplyCutShort" if "cut_short" in mended else "no_reply" if "empty_replies" in mended else "no_tool_calls"
    return explain(Failure(type=kind, message=""), language)


def headline(run: Run, language: str) -> str | None:
    found = trouble(run, language)
    if found is None:
        return None
    counts = {"steps": len(run.steps), "calls": len(run.calls)}
    if run.error and explain(run.error, language):
        return f"{found.what} {found.fix} {text('models.kept', language)}"
    if run.status == "done":
        return f"{found.what} {found.fix}"
    ending = text(f"narration.{run.status}", language, error=run.error.type if run.error else "", **counts)
    return f"{ending} {found.what} {found.fix}"


def repair_notes(run: Run, language: str) -> list[str]:
    counts = run.evidence.get("mended", {})
    return [text(f"models.mended.{kind}", language, count=count) for kind, count in counts.items()]


def notes(run: Run, language: str) -> list[str]:
    """For a terminal, under the summary."""
    reworded = [brief.worker for brief in sent_briefs(run) if any(sent != brief.given for sent in brief.sent)]
    return [
        *repair_notes(run, language),
        *([text("models.briefs.reworded", language, workers=reworded)] if reworded else []),
    ]


def sent_briefs(run: Run) -> list[SentBrief]:
    """Each brief that a supervisor's prompt held, with what it put in its handoffs."""
    from labcore.models.repairs import addressee, given_briefs  # late: a run's sentence must not wait for LangChain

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
