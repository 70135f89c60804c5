"""A live run ends in its own thread, at any moment of the page's script."""

from streamlit.testing.v1 import AppTest


def page_whose_run_ends_after_its_buttons():
    import streamlit as st

    from labcore.ui import session
    from labcore.ui.widgets.bench import bench
    from labcore.ui.widgets.form import Form
    from labcore.ui.widgets.live import Live, live_button

    form = Form("supervisor")
    live_button(form.request)
    if live := session.state(Live).run:
        live.stop()
        st.session_state["ended"] = live.wait()
    bench(form)


def test_stop_gives_way_to_run_live_when_the_run_ends_while_the_page_is_drawn(monkeypatch):
    monkeypatch.setattr("labcore.runner.live.VISIBLE_DELAY", 1)
    app = AppTest.from_function(page_whose_run_ends_after_its_buttons, default_timeout=60).run()
    app.button("run_live").click().run()
    assert not app.exception and app.session_state["ended"].status == "stopped"
    assert [button.key for button in app.button if button.key in ("stop", "run_live")] == ["run_live"]
