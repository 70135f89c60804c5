"""Summaries and clearings that lose what was needed, or that do not do their job."""

from collections.abc import Iterator
from itertools import groupby

from labcore.findings.survey import Survey, found
from labcore.trace.compactions import compactions_of, is_summary
from labcore.trace.run import Finding
from labcore.words import guess_language, terms

_NO_SUMMARY = ("too long to summarize.", "No previous conversation history.", "Error generating summary")
_IN_A_ROW = 3  # turns
_LEAST_OF_THE_TASK = 0.1  # of its words


def summary_lost_task(survey: Survey) -> Iterator[Finding]:
    values = survey.values
    for each in (each for each in compactions_of(survey.run) if each.kind == "summary"):
        visit, summary = survey.by_step[each.step][0], values.message(each.added[0]).text
        asked = [message for message in map(values.message, each.removed) if message.type == "human"]
        left = [message for history in survey.histories(visit.step.after) for message in history]
        details = {"count": len(each.removed), "tokens": sum(map(values.tokens, each.removed))}
        if len(summary) < 300 and any(words in summary for words in _NO_SUMMARY):
            yield found("summary_lost_task", each.step, [visit.node], None, maybe=False, **details)
        elif asked and not any(message.type == "human" and not is_summary(message, values) for message in left):
            # A stand-in's fixed summary says nothing of anything, so only a model's own is held to the task.
            language = guess_language(asked[-1].text)
            task = set(terms(asked[-1].text, language))
            by_model = any(call.step == each.step and call.counted_by_provider for call in survey.run.calls)
            if (
                by_model
                and len(task) > 3
                and len(task & set(terms(summary, language))) < _LEAST_OF_THE_TASK * len(task)
            ):
                yield found(
                    "summary_lost_task", each.step, [visit.node], None, maybe=True, variant="omitted", **details
                )


def summariser_idle(survey: Survey) -> Iterator[Finding]:
    for graph in survey.run.graphs:
        for node in (node for node in graph.nodes if node.summary_trigger is not None):
            trigger = node.summary_trigger or {}
            visits = [visit for visit in survey.visits if visit.graph is graph and visit.node == node.name]
            if not visits or any(write.key == "messages" for visit in visits for write in visit.task.writes):
                continue
            histories = [survey.values.fields(visit.task.input).get("messages", 0) for visit in visits]
            over = [ref for ref in histories if survey.values.tokens(ref) > 1.2 * trigger.get("tokens", float("inf"))]
            over += [ref for ref in histories if len(survey.values.items(ref)) > trigger.get("messages", float("inf"))]
            if not trigger:
                yield found("summariser_idle", visits[-1].index, [node.name])
            elif len(set(over)) >= _IN_A_ROW:
                tokens = survey.values.tokens(over[-1])
                yield found("summariser_idle", visits[-1].index, [node.name], variant="keep", tokens=tokens)


def summariser_every_turn(survey: Survey) -> Iterator[Finding]:
    summaries = {each.step for each in compactions_of(survey.run) if each.kind == "summary"}
    for steps in survey.steps_of if summaries else ():
        nodes = {survey.run.steps[index].nodes[0] for index in summaries.intersection(steps)}
        turns = [index for index in steps if nodes.intersection(survey.run.steps[index].nodes)]
        for summarised, group in groupby(turns, summaries.__contains__):
            if summarised and len(row := list(group)) >= _IN_A_ROW:
                yield found("summariser_every_turn", row[_IN_A_ROW - 1], nodes, count=len(row))


def cleared_unread(survey: Survey) -> Iterator[Finding]:
    run, values = survey.run, survey.values
    for each in (each for each in compactions_of(run) if each.kind == "cleared"):
        # One from an earlier turn of the thread may have been read then.
        fresh = {ref for step in run.steps[: each.step] for change in step.changes for ref in change.added}
        sent = {ref for call in run.calls[: each.call] for ref in values.items(call.window)}
        seen = {(message.tool_call_id, message.text) for message in map(values.message, sent)}
        results = [values.message(ref) for ref in each.removed if ref in fresh]
        if unread := [result for result in results if (result.tool_call_id, result.text) not in seen]:
            tools = sorted({result.name or "tool" for result in unread})
            yield found("cleared_unread", each.step, [run.calls[each.call or 0].agent], count=len(unread), tools=tools)
