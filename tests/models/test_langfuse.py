"""The real Langfuse client, and the spans that it exports."""

import json
import logging
import threading

import pytest

from labcore.experiments.supervisor import Settings
from labcore.models.connection import BadSetting
from labcore.runner.langfuse import look_up, read_project
from labcore.runner.live import LiveRun
from labcore.runner.request import Request
from tests.models.servers import PUBLIC, SECRET, LangfuseServer, closed_port

SMALL = Request.on_builtin("supervisor", Settings(workers=1, window=100))  # it ends at its first call


def traced(url, secret=SECRET, request=SMALL):
    live = LiveRun(request, project=read_project(url, PUBLIC, secret, "en"), paced=False)
    live.wait()
    assert live.trace.finished.wait(30)
    return live


def attribute(span, name):
    return next((item.value.string_value for item in span.attributes if item.key == f"langfuse.{name}"), None)


def test_each_workers_context_is_apart_from_the_supervisors(langfuse):
    live = traced(langfuse.origin, request=Request.on_builtin("supervisor", Settings(parallel_tool_calls=True)))
    run, spans = live.run(), {span.span_id: span for span in langfuse.spans}
    [trace_id] = {span.trace_id.hex() for span in spans.values()}
    assert live.trace.url == f"{langfuse.origin}/project/p1/traces/{trace_id}"

    def agent_of(span):
        parent = spans[span.parent_span_id]
        return agent_of(parent) if parent.parent_span_id else span.name

    windows = {}
    for span in spans.values():
        if attribute(span, "observation.type") == "generation":
            windows.setdefault(agent_of(span), []).append(attribute(span, "observation.input"))
    assert {agent: len(seen) for agent, seen in windows.items()} == {
        agent: sum(call.agent == agent for call in run.calls) for agent in run.peaks()
    }
    read = {agents[0]: live.request.archive.documents[doc_id].text for doc_id, agents in run.evidence["reads"].items()}
    for reader, document in read.items():
        holders = {
            agent
            for agent, seen in windows.items()
            if any(message.get("content") == document for window in seen for message in json.loads(window))
        }
        assert holders == {reader}
    assert len(read) == 2


def test_a_real_models_name_and_counts_are_traced(provider, langfuse, start):
    provider.behave = lambda turn: turn.say("Done.")
    live = start(project=read_project(langfuse.origin, PUBLIC, SECRET, "en"))
    assert live.trace.finished.wait(30)
    [call] = [span for span in langfuse.spans if attribute(span, "observation.type") == "generation"]
    assert attribute(call, "observation.model.name") == "tiny"
    assert json.loads(attribute(call, "observation.usage_details"))["input"] == provider.requests[0].counted


def test_wrong_keys_are_reported_and_a_correction_takes_effect(langfuse, caplog):
    caplog.set_level(logging.DEBUG)
    wrong = traced(langfuse.origin, "sk-lf-mistyped")
    assert (wrong.trace.problem, wrong.trace.url, langfuse.spans) == ("wrong_keys", None, [])
    assert "mistyped" not in caplog.text + repr(vars(wrong.trace))
    assert traced(langfuse.origin).trace.url and langfuse.spans


def test_a_public_key_does_not_borrow_someone_elses_secret(langfuse):
    traced(langfuse.origin)
    sent = len(langfuse.spans)
    with LangfuseServer() as other:
        assert traced(other.origin).trace.url.startswith(other.origin) and other.spans
    assert traced(langfuse.origin, "sk-lf-guess").trace.problem == "wrong_keys" and len(langfuse.spans) == sent


def test_a_refused_export_is_reported(langfuse, caplog):
    langfuse.export_status = 403
    trace = traced(langfuse.origin).trace
    assert (trace.problem, trace.url) == ("not_accepted", None) and SECRET not in caplog.text


def test_a_run_ends_while_the_host_is_still_silent(langfuse, monkeypatch):
    monkeypatch.setattr("labcore.runner.langfuse.TIMEOUT", 600)
    langfuse.hangs = True
    project = read_project(langfuse.origin, PUBLIC, SECRET, "en")
    live = LiveRun(Request.on_builtin("supervisor", Settings(workers=1)), project=project, paced=False)
    assert live.wait().status == "done" and not live.trace.finished.is_set()
    langfuse.released.set()
    assert live.trace.finished.wait(30) and live.trace.problem == "unreachable"


def test_a_closed_port_and_another_kind_of_server(provider):
    provider.answer = lambda request: request.send(200, b"<html>", Content_Type="text/html")
    assert traced(f"http://127.0.0.1:{closed_port()}").trace.problem == "unreachable"
    assert look_up(read_project(provider.origin, PUBLIC, SECRET, "en")) == (None, "not_langfuse")


def test_a_finished_trace_leaves_no_threads_of_langfuses(langfuse):
    before = set(threading.enumerate())
    traced(langfuse.origin)
    left = set(threading.enumerate()) - before
    for thread in left:
        thread.join(10)
    assert [thread for thread in left if thread.is_alive()] == []


def test_swapped_or_missing_keys_are_refused(langfuse):
    for keys in ((SECRET, PUBLIC), (PUBLIC, "")):
        with pytest.raises(BadSetting):
            read_project(langfuse.origin, *keys, "en")
