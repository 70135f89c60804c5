"""A key goes in one header, to the address that it was given for, and nowhere else."""

import codecs
import html
import json
import logging
import os
import subprocess
import sys
import traceback
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import SecretStr

from labcore.cli import main
from labcore.models.connection import BadSetting, connect, hide
from labcore.models.failures import KeyRefused
from labcore.models.meter import Meter
from labcore.models.real import real_model
from labcore.paths import APP_ROOT
from labcore.runner.langfuse import read_project
from labcore.workbench.view import view_bytes
from tests.models.servers import KEY, PUBLIC, SECRET, Loopback

MARK = "81xkW0pLm7"  # the part of KEY that no escaping changes
ECHOES = {
    "in an error": lambda turn: turn.refuse(401, f"Incorrect API key provided: {KEY}"),
    "starred out": lambda turn: turn.refuse(401, f"Incorrect API key provided: sk-test*******{MARK}."),
    "in a page": lambda turn: turn.http.send(400, f"<p>{'x' * 575}?key={quote(KEY, safe='')}".encode()) or True,
    "in a reply": lambda turn: turn.say(f"Your key is {KEY}"),
    "in a tool call": lambda turn: turn.say("", ("buscar", json.dumps({"consulta": KEY}).replace("/", "\\/"))),
}


@pytest.mark.parametrize("echo", ECHOES)
def test_a_key_that_the_server_echoes_reaches_no_record(provider, langfuse, start, caplog, echo):
    caplog.set_level(logging.DEBUG)
    provider.behave = lambda turn: turn.agent == "worker" and (turn.say("Done.") if turn.number else ECHOES[echo](turn))
    live = start(project=read_project(langfuse.origin, PUBLIC, SECRET, "en"))
    run = live.wait()
    assert live.trace.finished.wait(30) and langfuse.spans and caplog.text
    sent = [request.path + request.body.decode() for request in provider.requests]
    written = [
        run.model_dump_json(),
        view_bytes(run, "en").decode(),
        caplog.text,
        repr(vars(live)),
        str(langfuse.spans),
        *sent,
    ]
    assert [words[:60] for words in written if MARK in words or SECRET in words] == []
    assert {request.headers["Authorization"] for request in provider.requests} == {f"Bearer {KEY}"}


def test_an_errors_traceback_holds_no_key(provider):
    provider.behave = ECHOES["in an error"]
    with pytest.raises(KeyRefused) as caught:
        real_model(connect("tiny", provider.url, KEY, "en"), Meter(1000), "en").invoke("Hello")
    assert caught.value.__context__ is None and MARK not in "".join(traceback.format_exception(caught.value))


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.text(st.characters(min_codepoint=33, max_codepoint=126), max_size=12))
def test_a_key_is_hidden_however_it_was_escaped(signs):
    key = f"head{signs}tail"
    for written in (key, json.dumps(key), repr(key), quote(key, safe=""), html.escape(key)):
        assert "tail" not in hide(f"bad key {written}.", SecretStr(key))


@pytest.mark.parametrize(
    ("model", "url", "key"),
    [
        ("tiny", f"http://me:{KEY}@127.0.0.1/v1", ""),
        ("tiny", f"http://127.0.0.1/v1?key={KEY}", ""),
        ("tiny", f"http://127.0.0.1/{KEY}/v1", KEY),
        ("tiny", KEY, ""),
        (KEY, "http://127.0.0.1/v1", ""),
        ("tiny", "http://127.0.0.1/v1", f"{KEY}\nmore"),
        ("tiny", "http://127.0.0.1/v1", f"{KEY}…"),
        ("tiny", "http://127.0.0.1:port/v1", KEY),
        (" ", "http://127.0.0.1/v1", KEY),
    ],
)
def test_a_misplaced_key_is_refused_and_not_repeated(model, url, key):
    with pytest.raises(BadSetting) as caught:
        connect(model, url, key, "en")
    assert MARK not in str(caught.value)


def test_a_redirect_is_not_followed(provider, start):
    with Loopback() as elsewhere:
        provider.behave = lambda turn: turn.http.send(307, {}, Location=elsewhere.origin) or True
        assert start().wait().error.type == "NotAModelServer" and elsewhere.requests == []


def headers_of(provider, *flags):
    provider.behave = lambda turn: turn.say("Done.")
    assert main(["run", "supervisor", "--model", "tiny", *flags]) == 0
    return provider.requests[-1].headers


def test_the_environment_gives_a_typed_address_nothing(provider, monkeypatch):
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", KEY)
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", f"X-Gateway: {KEY}")
    headers = headers_of(provider, "--base-url", provider.url)
    assert "Authorization" not in headers and MARK not in str(headers)


def test_a_named_variable_gives_it_a_key(provider, monkeypatch):
    monkeypatch.setenv("MY_KEY", KEY)
    headers = headers_of(provider, "--base-url", provider.url, "--api-key-env", "MY_KEY")
    assert headers["Authorization"] == f"Bearer {KEY}"


@pytest.mark.parametrize("path", ["/openai/v1", "/gateway/v1"])
def test_the_environments_key_goes_to_the_environments_address(provider, monkeypatch, path):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    monkeypatch.setenv("OPENAI_ORG_ID", "org-1")
    if "gateway" in path:
        monkeypatch.setenv("OPENAI_BASE_URL", provider.origin + path)
    headers = headers_of(provider)
    assert (headers["Authorization"], headers["OpenAI-Organization"]) == (f"Bearer {KEY}", "org-1")
    assert provider.requests[0].path == f"{path}/chat/completions"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_dotenv_as_people_save_it(provider, tmp_path, encoding):
    lines = [f'OPENAI_API_KEY="{KEY}"', "# configuración", f"export OPENAI_BASE_URL={provider.url}/ ", "EDITOR_X=1"]
    (tmp_path / ".env").write_bytes(codecs.encode("\r\n".join(lines), encoding))
    assert headers_of(provider)["Authorization"] == f"Bearer {KEY}" and "EDITOR_X" not in os.environ


@pytest.mark.parametrize(
    ("flags", "advice"),
    [
        (["--model", "tiny"], "OPENAI_API_KEY"),
        (["--model", "tiny", "--api-key-env", KEY], "not the key"),
        (["--model", "tiny", "--base-url", "localhost:1"], "http://"),
        (["--model", "tiny", "--base-url", ""], "http://"),
        (["--model", "tiny", "--base-url", "http://127.0.0.1:1", "--budget", "0"], "--budget"),
        (["--base-url", "http://127.0.0.1:1"], "--model"),
        (["--budget", "9"], "--model"),
    ],
)
def test_a_wrong_call_names_the_fix(capsys, flags, advice):
    assert main(["run", "supervisor", *flags]) == 2
    printed = capsys.readouterr()
    assert advice in printed.err and MARK not in printed.err and printed.out == ""


def test_a_providers_failure_is_a_result(provider, capsys):
    provider.behave = ECHOES["in an error"]
    assert main(["run", "supervisor", "--model", "tiny", "--base-url", provider.url, "--json"]) == 0
    run = json.loads(capsys.readouterr().out)
    assert (run["model"], run["error"]["type"]) == ("tiny", "KeyRefused")


def test_a_simulated_run_sends_nothing_whatever_the_shell_holds():
    with Loopback() as listener:
        switches = ("LANGSMITH_TRACING", "LANGCHAIN_TRACING_V2", "LANGCHAIN_TRACING")
        addresses = ("LANGSMITH_ENDPOINT", "LANGCHAIN_ENDPOINT", "OPENAI_BASE_URL", "LANGFUSE_BASE_URL")
        stray = dict.fromkeys(switches, "true") | dict.fromkeys(addresses, listener.origin)
        stray |= {"LANGSMITH_API_KEY": KEY, "OPENAI_API_KEY": KEY, "PYTHONPATH": str(APP_ROOT)}
        command = [sys.executable, "-m", "labcore", "run", "supervisor", "--json"]
        done = subprocess.run(command, env=os.environ | stray, capture_output=True, check=True)
        assert json.loads(done.stdout)["status"] == "done" and listener.requests == []
