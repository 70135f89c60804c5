"""Who counts as this machine's user."""

from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from streamlit.runtime.context import StreamlitHeaders
from streamlit.testing.v1 import AppTest

from labcore.ui.server import access

OWN = {"Host": "localhost:8501", "Origin": "http://localhost:8501"}
BARE_PROXY = {"Host": "127.0.0.1:8501"}
ADDED = "Forwarded Via X-Forwarded-For X-Forwarded-Host X-Forwarded-Proto X-Forwarded-Port x-real-ip CF-Connecting-IP"
ADDED += " True-Client-IP X-Original-URI Tailscale-User-Login"


def verdicts():
    import streamlit as st

    from labcore.ui.server import access

    st.session_state["verdicts"] = access.is_shared(), access.may_type_keys()


@pytest.fixture
def ask(monkeypatch):
    """ask(headers) reruns one session, and gives (is_shared, may_type_keys)."""
    app = AppTest.from_function(verdicts, default_timeout=60)

    def rerun(headers, peer=None, address="127.0.0.1"):
        client = SimpleNamespace(headers=StreamlitHeaders(headers.items()).items(), remote_ip=peer or "::1")
        monkeypatch.setattr("streamlit.runtime.context._get_client_context", lambda: client)
        monkeypatch.setattr("streamlit.get_option", {"server.address": address}.get)
        return app.run().session_state["verdicts"]

    return rerun


def test_a_browser_on_this_machine_is_trusted(ask):
    for host in ("localhost:8501", "127.0.0.1:8501", "[::1]:8501", "localhost"):
        for peer in ("127.0.0.1", "::1", "::ffff:127.0.0.1"):
            assert ask({"Host": host, "Origin": f"http://{host}"}, peer) == (False, True)


def test_anything_less_is_a_stranger_who_types_no_key(ask):
    assert ask({}) == ask({"Origin": OWN["Origin"]}) == ask(BARE_PROXY) == ask(OWN, "192.0.2.7") == (True, False)
    origins = (
        "http://lab.example null http://[ http://127.0.0.1:8080 http://127.0.0.1:8501.example http://x@127.0.0.1:8501"
    )
    for origin in origins.split():
        assert ask(BARE_PROXY | {"Origin": origin}) == (True, False), origin
    for host in ("lab.example", "localhost.example:8501", "192.0.2.1:8501"):
        assert ask({"Host": host, "Origin": f"http://{host}"}) == (True, False), host
    for name in ADDED.split():
        assert ask(OWN | {name: "127.0.0.1"}) == (True, False), name


def test_https_and_the_hosts_own_browser_may_type_keys_on_a_shared_server(ask, monkeypatch):
    assert ask(BARE_PROXY | {"Origin": "https://lab.example"}) == ask(OWN, address="0.0.0.0") == (True, True)
    assert ask({"Host": "lab.example", "Origin": "http://lab.example", "X-Forwarded-Proto": "https"}) == (True, False)
    monkeypatch.setenv(access.CLASSROOM_VARIABLE, "1")
    assert ask(OWN) == (True, True)


def test_a_tab_that_closes_in_mid_run_stays_who_it_was(ask):
    assert ask(OWN) == ask({}) == (False, True)
    assert ask(BARE_PROXY) == ask({}) == (True, False)


def test_a_servers_thread_with_no_visitor_is_a_stranger(monkeypatch):
    monkeypatch.setattr("streamlit.get_option", {}.get)
    assert not access.is_shared()  # no server: a command, or the user's own program
    monkeypatch.setattr("streamlit.get_option", {"server.address": "127.0.0.1"}.get)
    monkeypatch.setattr("streamlit.runtime.exists", lambda: True)
    with ThreadPoolExecutor() as threads:
        assert threads.submit(access.is_shared).result() and not threads.submit(access.may_type_keys).result()
