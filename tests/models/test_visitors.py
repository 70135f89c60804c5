"""What a visitor may use, alone and on a shared server."""

import pytest
from streamlit.testing.v1 import AppTest

from labcore.ui.server import access
from tests.models.servers import KEY, PUBLIC, SECRET

HOST_KEY = "sk-host-0a1b2c3d4e5f"


def screen():
    from labcore.experiments.supervisor import Settings
    from labcore.runner.request import Request
    from labcore.ui.features.models import sections
    from labcore.ui.features.playground import real_model
    from labcore.ui.widgets import live

    sections.model_section()
    sections.tracing_section()
    sections.keys_note()
    real_model.model_switch()
    request = Request.on_builtin("supervisor", Settings(workers=1))
    live.live_button(request)
    live.live_notes(request)

    import streamlit as st

    from labcore.ui import session
    from labcore.ui.server.model_choice import choice

    st.session_state.update(models=choice(), live=session.state(live.Live).run)  # for the tests to read


@pytest.fixture
def app(monkeypatch, provider):
    monkeypatch.setattr("streamlit.page_link", lambda *arguments, **options: None)
    monkeypatch.setattr("labcore.ui.shell.menu.page", str)
    monkeypatch.setattr(access, "is_shared", lambda: False)
    monkeypatch.setenv("OPENAI_API_KEY", HOST_KEY)
    monkeypatch.setenv("OPENAI_BASE_URL", f"{provider.origin}/host/v1")
    return AppTest.from_function(screen, default_timeout=60)


def choose(app, provider):
    return app.run().get("button_group")[0].set_value(provider).run()


def offered(app):
    return [list(group.options) for group in app.get("button_group")]


def sent(provider):
    return {(request.path.partition("/v1")[0], request.headers["Authorization"]) for request in provider.requests}


def test_a_key_in_the_environment_chooses_nothing(app, provider):
    app.run().button("run_live").click().run()
    live = app.session_state["live"]
    live.stop()
    assert live.wait().model == "simulated" and provider.requests == []


def test_a_browser_that_missed_a_run_starts_from_what_was_chosen(app):
    choose(app, "other").text_input("models-name-other").input("tiny").run()
    app.number_input("models-timeout").set_value(45).run().run()
    assert app.number_input("models-budget").proto.default == app.session_state["models"].budget > 100
    assert app.number_input("models-timeout").proto.default == 45
    assert app.text_input("models-name-other").proto.default == "tiny"


def test_each_key_goes_only_to_its_own_address(app, provider):
    choose(app, "openai").text_input("models-secret-openai").input(KEY).run().button("models-check").click().run()
    choose(app, "other").text_input("models-name-other").input("tiny")
    app.text_input("models-url-other").input(f"{provider.origin}/typed/v1").run().button("models-check").click().run()
    choose(app, "host").button("models-check").click().run()
    assert sent(provider) == {("/openai", f"Bearer {KEY}"), ("/typed", None), ("/host", f"Bearer {HOST_KEY}")}
    assert HOST_KEY not in str(app.session_state) and KEY not in repr(app.session_state["models"])
    app.button("models-forget").click().run()
    assert choose(app, "openai").text_input("models-secret-openai").value == ""


def test_a_shared_server_offers_no_address_and_none_of_its_keys(app, monkeypatch):
    monkeypatch.setattr(access, "is_shared", lambda: True)
    monkeypatch.setattr(access, "may_type_keys", lambda: True)
    monkeypatch.setenv("LAB_MODEL", "tiny")
    monkeypatch.setenv("LANGFUSE_PUBLIC_KEY", PUBLIC)
    monkeypatch.setenv("LANGFUSE_SECRET_KEY", SECRET)
    assert offered(app.run()) == [["Simulated", "OpenAI"], ["Off", "Cloud EU", "Cloud US"]]
    assert (app.session_state["models"].provider, app.session_state["models"].destination) == ("simulated", "off")
    choose(app, "openai").text_input("models-secret-openai").input(KEY).run()
    assert [box.label for box in app.text_input] == ["Model name", "API key"]
    assert [toggle.key for toggle in app.toggle] == ["models-verbatim"]  # and none for the Playground
