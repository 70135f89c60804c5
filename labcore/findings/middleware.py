"""Middleware that does other than it seems to: a hidden tool, a limit on calls, and a prompt that is made anew."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from os.path import commonprefix

from labcore.findings.survey import Survey, found
from labcore.trace.run import Call, Finding
from labcore.trace.values import Message

_WORTH_CACHING = 1024  # tokens, below which providers cache nothing


def hidden_tool_ran(survey: Survey) -> Iterator[Finding]:
    run, values = survey.run, survey.values
    schemas = {ref: values.plain(ref) for ref in {call.tools for call in run.calls}}
    offered = {ref: [each.get("function", each).get("name") for each in its] for ref, its in schemas.items()}
    for call in run.calls:
        # Some models do not say what tools they were given.
        if call.step is None or not all(offered[call.tools]) or not any(offered.values()):
            continue
        asked = [each["name"] for reply in values.messages(call.reply) for each in reply.tool_calls]
        for name in (name for name in asked if name not in offered[call.tools]):
            if not any(offered[other.tools] for other in run.calls if other.agent == call.agent):
                continue
            after = (index for index in survey.steps_of[run.steps[call.step].invocation] if index > call.step)
            tools = (visit for index in after for visit in survey.by_step[index] if visit.task.tools_run)
            if (visit := next(tools, None)) and any(name in task.tools_run for task in visit.step.tasks):
                yield found("hidden_tool_ran", visit.index, [call.agent], tool=name)


def limit_notice_passed_on(survey: Survey) -> Iterator[Finding]:
    run, values = survey.run, survey.values
    for visit in (visit for visit in survey.visits if "CallLimitMiddleware" in visit.node and visit.step.scope):
        said = [m.text for write in visit.task.writes for m in values.messages(write.value) if m.type == "ai"]
        for call in (call for call in run.calls if said and (call.step or 0) > visit.index):
            if any(message.text == said[0] for message in values.messages(call.window)):
                inner = (each.agent for each in run.calls if run.steps[each.step or 0].scope == visit.step.scope)
                worker = next(inner, visit.step.scope[-1])
                if worker != call.agent:
                    yield found("limit_notice_passed_on", call.step, [worker], agent=call.agent, notice=said[0])
                    break


def prefix_changes(survey: Survey) -> Iterator[Finding]:
    yield from prefix_changes_in_thread([], survey, is_last=True)


def prefix_changes_in_thread(earlier: list[Survey], survey: Survey, is_last: bool) -> Iterator[Finding]:
    """The history only grew, and would have been served from a cache but for the system prompt before it."""
    windows: dict[str, list[tuple[Call, list[Message]]]] = defaultdict(list)
    for each in [*earlier, survey] if is_last else ():
        for call in each.run.calls:
            window = each.values.messages(call.window)
            windows[call.agent] += [(call, window)] if window and window[0].type == "system" else []
    for agent, sent in windows.items():
        changed = [(old, call, new) for (_, old), (call, new) in pairwise(sent) if old[0].text != new[0].text]
        missed = [
            (old, call, new)
            for old, call, new in changed
            if sum(message.tokens for message in old[1:]) >= _WORTH_CACHING
            and [message.text for message in old[1:]] == [message.text for message in new[1 : len(old)]]
        ]
        if (
            missed
            and len(changed) >= max(2, 0.8 * (len(sent) - 1))
            and any(c is missed[-1][1] for c in survey.run.calls)
        ):
            old, call, new = missed[-1]
            at = len(commonprefix([old[0].text, new[0].text]))
            words, tokens = new[0].text[max(0, at - 25) : at + 25], sum(message.tokens for message in old)
            yield found(
                "prefix_changes", call.step, [agent], maybe=True, words=words, tokens=tokens, count=len(changed)
            )
