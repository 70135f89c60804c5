"""The editor on another page, as an exercise uses it."""

from streamlit.testing.v1 import AppTest


def exercise():
    import streamlit as st

    from labcore.designer import template
    from labcore.ui.designer_editor import design_editor

    held = st.session_state.get("answer", template("conflict"))
    st.session_state["answer"] = design_editor(held, "exercise", fixed_agents=True)


def test_with_fixed_agents_only_their_edges_and_the_keys_change():
    app = AppTest.from_function(exercise, default_timeout=60).run()
    assert [box.value for box in app.text_input if box.disabled] == ["web", "papers", "writer"]
    assert [button.label for button in app.button] == [
        *(f"Delete the key {key}" for key in ("topic", "findings", "report")),
        "Add a key",
    ]
    next(box for box in app.selectbox if box.label == "Reducer: findings").select("priority").run()
    next(box for box in app.multiselect if box.label == "Runs after: writer").unselect("web").run()
    answer = app.run().session_state["answer"]
    assert (answer.keys[1].reducer, answer.agents[2].after) == ("priority", ("papers",))
    assert not app.exception
