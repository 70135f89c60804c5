"""Nothing leaves unasked, whatever the shell or another project's .env holds."""

import gzip
import json
import os
import subprocess
import sys

import pytest
from streamlit.testing.v1 import AppTest

from labcore.cli import main
from labcore.paths import APP_ROOT
from labcore.ui.server import access
from tests.models.servers import KEY, PUBLIC, SECRET, LangfuseServer, Loopback, ModelServer

RUN = ["run", "reducers", "--json"]
KEYS = {"LANGFUSE_PUBLIC_KEY": PUBLIC, "LANGFUSE_SECRET_KEY": SECRET}
FOREIGN = "of-another-project"


@pytest.fixture
def dotenv(tmp_path):
    return lambda **values: (tmp_path / ".env").write_text("".join(f"{n}={value}\n" for n, value in values.items()))


def link_to(langfuse):
    return f"Langfuse: {langfuse.origin}/project/p1/traces/{langfuse.spans[0].trace_id.hex()}\n"


@pytest.mark.parametrize("in_shell", [True, False])
def test_it_takes_the_flag(langfuse, provider, dotenv, capsys, in_shell):
    (os.environ.update if in_shell else dotenv)(**KEYS, LANGFUSE_TRACING_ENABLED="true")
    assert main(RUN) == main([*RUN, "--model", "tiny", "--base-url", provider.url]) == 0
    assert langfuse.requests == [] and capsys.readouterr().err == ""
    assert main([*RUN, "--langfuse"]) == 0
    printed = capsys.readouterr()
    assert json.loads(printed.out)["steps"] and printed.err == link_to(langfuse)


@pytest.mark.parametrize("command", [RUN, ["serve", "--port", "0"]])
@pytest.mark.parametrize("keys", [{}, {"LANGFUSE_PUBLIC_KEY": PUBLIC}, {"LANGFUSE_SECRET_KEY": SECRET}])
def test_the_flag_without_keys_is_a_wrong_call(capsys, command, keys):
    os.environ.update(keys)
    assert main([*command, "--langfuse"]) == 2
    printed = capsys.readouterr()
    assert printed.out == "" and all(name in printed.err for name in KEYS) and SECRET not in printed.err


@pytest.mark.parametrize(("name", "value"), [("OTEL_SDK_DISABLED", " True"), ("LANGFUSE_TRACING_ENABLED", "FALSE")])
def test_a_disabled_sdk_is_named_and_gives_no_link(langfuse, capsys, name, value):
    os.environ.update(KEYS | {name: value})
    assert main([*RUN, "--langfuse"]) == 0
    printed = capsys.readouterr()
    assert json.loads(printed.out)["steps"] and name in printed.err and "/traces/" not in printed.err
    assert langfuse.requests == []


def test_another_collectors_settings_change_nothing(langfuse, tmp_path):
    """In a process of its own, since some are read on import."""
    (tmp_path / "netrc").write_text(f"default login {FOREIGN} password {FOREIGN}")
    with Loopback() as other:
        stray = {"NETRC": str(tmp_path / "netrc"), "http_proxy": other.origin, "no_proxy": "", "NO_PROXY": ""}
        for prefix in ("OTEL_EXPORTER_OTLP", "OTEL_EXPORTER_OTLP_TRACES"):
            stray |= {f"{prefix}_HEADERS": f"x-api-key={FOREIGN}", f"{prefix}_ENDPOINT": other.origin}
            stray |= {f"{prefix}_CLIENT_CERTIFICATE": FOREIGN}
        stray |= dict.fromkeys(("OTEL_SERVICE_NAME", "OTEL_PROPAGATORS", "GITHUB_SHA", "CI_COMMIT_SHA"), FOREIGN)
        stray |= {"OTEL_RESOURCE_ATTRIBUTES": f"team={FOREIGN}", "OTEL_ATTRIBUTE_VALUE_LENGTH_LIMIT": "3"}
        stray |= {"OTEL_TRACES_SAMPLER": "always_off", "LANGFUSE_SAMPLE_RATE": "0", "OTEL_BSP_MAX_QUEUE_SIZE": "1"}
        environment = os.environ | stray | KEYS | {"LANGFUSE_HOST": langfuse.origin, "PYTHONPATH": str(APP_ROOT)}
        command = [sys.executable, "-m", "labcore", *RUN, "--langfuse"]
        done = subprocess.run(command, env=environment, capture_output=True, text=True, check=True)
    assert done.stderr == link_to(langfuse) and other.requests == []
    sent = b"".join(bytes(request.headers) + gzip.decompress(request.body) for request in langfuse.requests)
    assert b"reducers" in sent and FOREIGN.encode() not in sent


def keys_seen(*servers):
    assert main(["run", "state", "--set", "pattern=pipeline", "--model", "tiny", "--json"]) == 0
    return [{request.headers["Authorization"] for request in server.requests} for server in servers]


@pytest.mark.parametrize("own_key", ["", FOREIGN])
def test_the_shells_key_does_not_go_to_the_files_address(provider, dotenv, capsys, own_key):
    os.environ.update(OPENAI_API_KEY=KEY)
    dotenv(OPENAI_BASE_URL=provider.url, OPENAI_API_KEY=own_key)
    assert keys_seen(provider) == [{f"Bearer {own_key}" if own_key else None}]
    assert ("OPENAI_API_KEY" in capsys.readouterr().err) is not bool(own_key)


def test_the_files_key_does_not_go_to_the_shells_address(provider, dotenv):
    with ModelServer() as other:
        os.environ.update(OPENAI_BASE_URL=provider.url)
        dotenv(OPENAI_BASE_URL=other.url, OPENAI_API_KEY=FOREIGN)
        assert keys_seen(provider, other) == [{None}, set()]


def test_an_empty_address_in_the_shell_is_none(provider, dotenv):
    with ModelServer() as other:
        os.environ.update(OPENAI_BASE_URL="")
        dotenv(OPENAI_BASE_URL=other.url, OPENAI_API_KEY=FOREIGN)
        assert keys_seen(provider, other) == [set(), {f"Bearer {FOREIGN}"}]


def test_the_shells_project_is_not_sent_to_the_files_host(langfuse, dotenv):
    with LangfuseServer() as other:
        os.environ.update(KEYS, LANGFUSE_HOST=langfuse.origin)
        dotenv(LANGFUSE_BASE_URL=other.origin)
        assert main([*RUN, "--langfuse"]) == 0 and langfuse.spans and other.requests == []


def test_only_flags_choose_what_serve_offers(dotenv, provider):
    dotenv(LAB_CORPUS="private", LAB_CLASSROOM="1", LAB_MODEL="theirs", LAB_BASE_URL=provider.url)
    os.environ.update(LAB_API_KEY_ENV="SOME_OTHER_SECRET")
    main(["serve", "--port", "0", "--model", "tiny", "--base-url", f"{provider.origin}/asked"])  # stops at the port
    names = ("LAB_MODEL", "LAB_BASE_URL", "LAB_API_KEY_ENV", "LAB_CORPUS", "LAB_CLASSROOM")
    assert list(map(os.environ.get, names)) == ["tiny", f"{provider.origin}/asked", None, None, None]


def tracing_choice():
    import streamlit as st

    from labcore.ui.server.model_choice import chosen_project

    st.session_state["project"] = chosen_project()


@pytest.mark.parametrize(("flag", "shared"), [(False, False), (True, False), (True, True)])
def test_the_pages_switch_starts_off_without_the_flag(monkeypatch, flag, shared):
    os.environ.update(KEYS)
    monkeypatch.setattr(access, "is_shared", lambda: shared)
    monkeypatch.setattr(sys, "argv", ["app.py", *["--langfuse"] * flag])
    project = AppTest.from_function(tracing_choice, default_timeout=60).run().session_state["project"]
    assert (project is not None) == (flag and not shared)
