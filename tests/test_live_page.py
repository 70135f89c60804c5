"""A live run ends in its own thread, at any moment of the page's script."""

from streamlit.testing.v1 import AppTest


def page_whose_run_ends_after_its_buttons():
    import streamlit as st

    from labcore.experiments.supervisor import Settings
    from labcore.runner.request import Request
    from labcore.ui.bench import bench, run_buttons

    request = Request("supervisor", Settings(workers=1))
    run_buttons(request)
    if live := st.session_state.get("live"):
        live.stop()
        live.wait()
    bench(request)


def test_stop_gives_way_to_run_live_when_the_run_ends_while_the_page_is_drawn(monkeypatch):
    monkeypatch.setattr("labcore.runner.live.VISIBLE_DELAY", 1)
    app = AppTest.from_function(page_whose_run_ends_after_its_buttons, default_timeout=60).run()
    app.button("run_live").click().run()
    assert not app.exception and app.session_state["live"].run().status == "stopped"
    assert [button.key for button in app.button if button.key in ("stop", "run_live")] == ["run_live"]
