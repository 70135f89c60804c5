"""The editor on another page, as an exercise uses it."""

from streamlit.testing.v1 import AppTest

from labcore.designer import Design, template
from labcore.ui.server import learner
from labcore.ui.widgets.editor import drafts
from tests.designer.variations import with_row


def exercise():
    import streamlit as st

    from labcore.designer import template
    from labcore.ui.designer_editor import design_editor

    held = st.session_state.get("answer", template("conflict"))
    st.session_state["answer"] = design_editor(held, "exercise", fixed_agents=True)


def test_it_returns_what_the_browser_shows_and_any_other_design_replaces_that(monkeypatch):
    sent = {}
    monkeypatch.setattr(learner, "is_shared", lambda: False)
    monkeypatch.setattr(drafts, "browser_part", lambda module, key, data, **_: sent.update({key: data}))
    app = AppTest.from_function(exercise, default_timeout=60).run()
    [bar] = (key for key in sent if key.startswith("draft-"))
    assert app.session_state["answer"] == template("conflict") and sent["design-agents-exercise"]["fixed"]

    edited = with_row(template("conflict"), "keys", 1, reducer="priority")
    app.session_state[bar] = {"screen": {"number": 1, "value": {"design": edited.model_dump(mode="json")}}}
    assert app.run().run().session_state["answer"] == edited and sent[bar]["offer"] is None

    app.session_state["answer"] = template("hybrid")
    assert app.run().run().session_state["answer"] == template("hybrid") and not app.exception
    assert Design(**sent[bar]["offer"]["changes"]["design"]) == template("hybrid")
