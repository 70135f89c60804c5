"""Pages of a lab with no class, while its SQLite file is away."""

import os

import pytest
from streamlit.testing.v1 import AppTest

from labcore.gates.grading import exercise
from labcore.store.database import database
from labcore.store.progress import Progress
from labcore.ui.server import learner
from tests import outages
from tests.store.writing import write_draft


def page_in_frame(name):
    import runpy

    import streamlit as st

    from labcore.paths import APP_ROOT
    from labcore.ui.widgets.outage import outage_notice

    with outage_notice(st.container()):
        runpy.run_path(str(APP_ROOT / "pages" / f"{name}.py"))


@pytest.fixture
def open_page(monkeypatch):
    monkeypatch.setattr(learner, "is_shared", lambda: False)
    monkeypatch.setattr("streamlit.page_link", lambda *_, **__: None)  # they need the app's navigation
    monkeypatch.setattr("labcore.ui.widgets.components.component", lambda *_, **__: lambda **_: {})

    def run(name, **query):
        app = AppTest.from_function(page_in_frame, args=(name,), default_timeout=120)
        app.query_params.update(query)
        assert not app.run().exception
        return app

    return run


@pytest.mark.parametrize("name", ["path", "gates", "progress"])
def test_a_page_says_what_failed_and_comes_back(open_page, name):
    database()
    with outages.missing(os.environ["LAB_DATABASE_URL"]):
        app = open_page(name)
    assert "moved or deleted" in app.error[0].value and not app.title
    assert not app.run().error and app.title


@pytest.mark.parametrize("name", ["playground", "designer", "briefs"])
def test_a_page_that_needs_the_database_only_for_its_draft_goes_on(open_page, name):
    database()
    with outages.missing(os.environ["LAB_DATABASE_URL"]):
        app = open_page(name)
    assert app.title and "You can go on working" in app.error[0].value


def test_opening_a_gate_saves_no_draft_and_takes_any_that_a_file_could_hold(open_page):
    own, gates = Progress(database(), "local"), ("design-hybrid", "mastery", "fix-conflict")
    for gate in gates:
        open_page("gates", gate=gate)
    assert not own.work()
    for junk in (None, [[]], {"b": 1, "message": True, "agents": 2}):
        for gate in gates:
            write_draft(
                own, f"gate:{gate}/0", {"answer": junk and dict.fromkeys(exercise(gate, 0, "en").start(), junk)}
            )
            assert open_page("gates", gate=gate).title
