"""Each way in which a call can fail is named for what it is, and only what may pass is tried again."""

import threading
import time
from contextlib import closing
from dataclasses import replace
from email.utils import formatdate

import httpx2
import openai
import pytest
from pydantic import SecretStr

from labcore.experiments.sentences import sentence
from labcore.models import failures
from labcore.models.checkup import DOC_ID, check
from labcore.models.client import ChatClient
from labcore.models.connection import connect
from labcore.models.meter import Meter
from labcore.models.real import real_model
from labcore.trace.recorder import failure_of
from labcore.views.narration.checkup import checkup_lines
from labcore.views.narration.provider import explain, trouble
from tests.models.providers import OpenAIServer
from tests.models.servers import KEY

RESPONSES = "gpt-6-astra"
both = pytest.mark.parametrize("model", ["tiny", RESPONSES])


@pytest.fixture
def provider():
    with OpenAIServer() as server:
        yield server


@pytest.fixture
def waits(monkeypatch):
    asked, wait = [], Meter.wait
    monkeypatch.setattr(Meter, "wait", lambda meter, seconds=0: asked.append(seconds) if seconds else wait(meter))
    return asked


@pytest.fixture
def ask(provider):
    def ask_once(behave, model="tiny", timeout=30):
        provider.behave = lambda turn: behave(turn) or True
        connection = replace(connect(model, provider.url, KEY, "en"), timeout=timeout)
        with closing(real_model(connection, Meter(100_000), "en")) as real:
            try:
                return real.invoke("Hello")
            except failures.ProviderError as error:
                return failure_of(error)

    return ask_once


def body(status, content, **headers):
    return lambda turn: turn.http.send(status, content, **headers)


def said(status, message, code=None, **headers):
    return lambda turn: turn.refuse(status, message, code, **headers)


def page(status, title):
    written = f"<!DOCTYPE html><style>p {{color: red}}</style><script>go()</script><h1>{title}</h1>"
    return body(status, written.encode(), Content_Type="text/html")


def in_stream(event):
    return lambda turn: turn.begin() or turn.delta(content="The") or turn.event(event)


def failed(code, message):
    def act(turn):
        turn.begin()
        turn.event(
            {"type": "response.failed", "response": turn.response("failed", error={"code": code, "message": message})}
        )

    return act


TOO_LARGE = "Request too large for tiny on tokens per min (TPM): Limit 30000, Requested 46000."
GEMINI_DAY = [{"error": {"message": "Over your quota.", "details": [{"quotaId": "RequestsPerDayPerProject"}]}}]
# The failure, the requests made, words that reach the user, and what the server does.
CASES = {
    "a list": ("RequestRefused", 1, "Bad name", body(400, [{"error": {"code": 400, "message": "Bad name"}}])),
    "a string": ("RequestRefused", 1, "Bad name", body(400, "Bad name")),
    "a string in error": ("RequestRefused", 1, "Bad name", body(400, {"error": "Bad name"})),
    "plain text": ("RequestRefused", 1, "Bad name", body(400, b"Bad name", Content_Type="text/plain")),
    "FastAPI's": ("RequestRefused", 1, "Bad name", body(422, {"detail": [{"loc": ["body"], "msg": "Bad name"}]})),
    "an unknown shape": ("RequestRefused", 1, "Bad name", body(400, {"problem": "Bad name"})),
    "Gemini's wrong key": (
        "KeyRefused",
        1,
        "valid",
        body(400, [{"error": {"message": "Please pass a valid API key"}}]),
    ),
    "a region": ("RequestRefused", 1, "Country", said(403, "Country not supported", "unsupported_country_region")),
    "a model's name": ("ModelNotFound", 1, "tiny", said(400, "tiny is not a valid model ID")),
    "too large, 429": ("RequestTooLarge", 1, "Limit 30000", said(429, TOO_LARGE, "rate_limit_exceeded", Retry_After=1)),
    "too large, 413": ("RequestTooLarge", 1, "Entity", page(413, "Entity is too big")),
    "quota": ("NoCredit", 1, "plan", said(429, "Check your plan", "insufficient_quota")),
    "balance": ("NoCredit", 1, "balance", said(400, "Your credit balance is too low")),
    "a day's quota": ("DailyLimit", 1, "quota", body(429, GEMINI_DAY)),
    "a day's quota, soon free": ("RateLimited", 4, "per day", said(429, "Limit on requests per day", Retry_After=9)),
    "408": ("ServerTimedOut", 4, "408", said(408, "Timed out")),
    "409": ("ServerFailed", 4, "Locked", said(409, "Locked")),
    "told not to retry": ("ServerFailed", 1, "Oops", said(500, "Oops", x_should_retry="false")),
    "a gateway's page": ("ServerTimedOut", 4, "HTTP 504: Time-out & more", page(504, "Time-out &amp; more")),
    "a firewall's page": ("NotAModelServer", 1, "HTTP 403: Blocked", page(403, "Blocked")),
    "a login page": ("NotAModelServer", 1, "Sign in", page(200, "Sign in")),
    "an error with 200": ("RateLimited", 4, "Busy", body(200, {"error": {"message": "Busy", "code": 429}})),
    "a filter's 400": ("ContentFiltered", 1, "Filtered", said(400, "Filtered", "content_filter")),
    "a hang-up": ("CutStream", 1, "disconnected", lambda turn: None),
    "overloaded midway": ("ServerFailed", 4, "Busy", in_stream({"error": {"message": "Busy", "type": "server_error"}})),
    "no credit midway": ("NoCredit", 1, "Pay", in_stream({"error": {"message": "Pay", "code": 402}})),
    "a string midway": ("CutStream", 1, "The runner died", in_stream({"error": "The runner died"})),
    "finish_reason error": ("CutStream", 1, "ended", lambda turn: turn.say("The", finish="error")),
    "Responses, failed": ("ServerFailed", 4, "Oops", failed("server_error", "Oops")),
    "Responses, limited": ("RateLimited", 4, "Slow", failed("rate_limit_exceeded", "Slow")),
    "Responses, flagged": ("ContentFiltered", 1, "flagged", failed("invalid_prompt", "Your prompt was flagged")),
    "Responses, overflow": (
        *("ServerContextOverflowError", 1, "Too long"),
        in_stream({"type": "error", "code": "context_length_exceeded", "message": "Too long"}),
    ),
    "Responses, cut": ("CutStream", 1, "ended", lambda turn: turn.say("The", finish=None)),
    "Responses, not offered": ("NoResponsesApi", 1, "404", body(404, b"404 page not found")),
    "Responses, no such model": ("ModelNotFound", 1, "exist", said(404, "The model does not exist", "model_not_found")),
}


@pytest.mark.parametrize("case", CASES)
def test_a_failure_is_named(provider, ask, waits, case):
    kind, requests, words, act = CASES[case]
    failure = ask(act, RESPONSES if case.startswith("Responses") else "tiny")
    assert (failure.type, len(provider.requests)) == (kind, requests)
    assert words in failure.message and "color" not in failure.message
    for language in ("en", "es"):
        assert "tool" not in " ".join(explain(failure, language))


def test_an_address_that_never_connects_is_not_a_slow_model():
    error = openai.APITimeoutError(httpx2.Request("POST", "http://127.0.0.1/v1"))
    error.__cause__ = httpx2.ConnectTimeout("timed out")
    assert isinstance(failures.translate(error, SecretStr(""), began=False), failures.Unreachable)


def test_a_script_is_given_the_servers_words(provider):
    provider.behave = lambda turn: CASES["a list"][-1](turn) or True
    with pytest.raises(openai.BadRequestError, match="400 - Bad name"):
        ChatClient(model="tiny", base_url=provider.url, api_key=KEY).invoke("Hello")


@pytest.mark.parametrize(
    ("act", "seconds"),
    [
        (said(429, "Slow", retry_after_ms=250, Retry_After=9), 0.25),
        (said(429, "Slow", retry_after_ms="soon", Retry_After=9), 9),
        (lambda turn: turn.refuse(503, "Later", Retry_After=formatdate(time.time() + 50, usegmt=True)), 50),
        (body(429, [{"error": {"message": "Slow", "details": [{"retryDelay": "34s"}]}}]), 34),
        (said(429, "Slow", Retry_After="whenever"), 1),
    ],
)
def test_the_wait_is_the_one_asked_for(ask, waits, act, seconds):
    assert ask(lambda turn: turn.say("Done.") if turn.number else act(turn)).content == "Done."
    assert waits == [pytest.approx(seconds, rel=0.3)]


ENDINGS = {
    "ContentFiltered": lambda turn: turn.say("The", finish="content_filter"),
    "ModelDeclined": lambda turn: turn.decline("I cannot help with that."),
    "ReplyCutShort": lambda turn: turn.say(finish="length"),
    "NoAnswer": lambda turn: turn.hang(),
}


@both
@pytest.mark.parametrize("kind", ENDINGS)
def test_an_ending_is_not_blamed_on_tool_calling(provider, start, model, kind):
    provider.behave = lambda turn: ENDINGS[kind](turn) if turn.body.get("tools") else turn.say("ready")
    timeout = 1.5 if kind == "NoAnswer" else 60
    run = start(model=model, timeout=timeout).wait()
    assert run.error.type == kind and "tool" not in sentence(run, "en")
    assert kind != "ModelDeclined" or trouble(run, "en").said == "I cannot help with that."
    if model == "tiny":
        found = check(replace(connect(model, provider.url, KEY, "en"), timeout=timeout), "en")
        assert found.failure.type == kind and "tool" not in str(list(checkup_lines(found, "other", "en")))


def test_words_cut_at_the_length_limit_are_not_blamed_on_tool_calling(provider, start):
    provider.behave = lambda turn: turn.say("First I will", finish="length")
    told = sentence(start().wait(), "en")
    assert "length limit" in told and "tool" not in told


def test_a_scripts_model_need_not_call_its_tools(provider, start):
    provider.behave = lambda turn: turn.say("Hello.")
    run = start().wait()
    assert trouble(run, "en") and trouble(run.model_copy(update={"experiment": None}), "en") is None


def test_the_connection_test_fails_where_a_tools_result_is_refused(provider):
    def behave(turn):
        if turn.body["messages"][-1]["role"] == "tool":
            return turn.refuse(400, "Roles must alternate")
        return turn.say("", ("leer", {"doc_id": DOC_ID})) if turn.body.get("tools") else turn.say("ready")

    provider.behave = behave
    found = check(connect("tiny", provider.url, KEY, "en"), "en")
    assert (found.calls_tools, found.takes_results, found.failure.message) == (
        True,
        None,
        "HTTP 400: Roles must alternate",
    )


def trickle(drop, begin=lambda turn: turn.begin(), dripping=None):
    def act(turn):
        begin(turn)
        while not turn.http.server.released.wait(0.03):
            turn.http.wfile.write(drop) if isinstance(drop, bytes) else drop(turn)
            if dripping:
                dripping.set()
        return True

    return act


def json_head(turn):
    turn.begin(Content_Type="application/json")


TRICKLES = {
    "comments": trickle(b": keep-alive\n\n"),
    "blank lines": trickle(b"\n"),
    "spaces before JSON": trickle(b" ", json_head),
    "empty pieces": trickle(lambda turn: turn.delta(content="")),
    "no choices": trickle(lambda turn: turn.event({"choices": []})),
    "white space": trickle(lambda turn: turn.delta(content=" \n")),
    "blank thoughts": trickle(lambda turn: turn.delta(reasoning=" ")),
    "after some words": trickle(b": ping\n\n", lambda turn: turn.say("The fleet", finish=None)),
    "Responses, events": trickle(lambda turn: turn.event({"type": "keepalive"})),
    "Responses, white space": trickle(lambda turn: turn.delta(content="\n")),
}


@pytest.mark.parametrize("case", TRICKLES)
def test_keep_alives_time_out_and_the_line_is_dropped(provider, ask, case):
    model = RESPONSES if case.startswith("Responses") else "tiny"
    ask(lambda turn: turn.say("Ready."), model)  # the client's first call loads its modules, which takes a while
    assert ask(TRICKLES[case], model, timeout=0.8).type == "NoAnswer"
    assert provider.abandoned.wait(30)


@pytest.mark.parametrize("field", ["content", "reasoning", "reasoning_content"])
def test_a_slow_reply_outlasts_the_timeout(ask, field):
    def slowly(turn):
        turn.begin()
        for _ in range(25):
            turn.delta(**{field: "so "})
            time.sleep(0.1)
        turn.event({"choices": [{"index": 0, "delta": {"content": "Done."}, "finish_reason": "stop"}]})

    assert ask(slowly, timeout=2).content.endswith("Done.")


def test_a_whole_reply_is_kept_when_its_stream_never_ends(ask):
    def finish(turn):
        turn.begin()
        turn.event({"choices": [{"index": 0, "delta": {"content": "Done."}, "finish_reason": "stop"}]})

    assert ask(trickle(b": ping\n\n", finish), timeout=1.5).content == "Done."


def test_stop_during_keep_alives(provider, start):
    dripping = threading.Event()
    provider.behave = trickle(b": keep-alive\n\n", dripping=dripping)
    live = start()
    assert dripping.wait(30)
    live.stop()
    assert live.wait().error.type == "Stopped" and provider.abandoned.wait(30)
