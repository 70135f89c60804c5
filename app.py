import streamlit as st

from labcore.ui.server.errors import show_unexpected
from labcore.ui.server.routes import lifespan, middleware, routes, started


def main() -> None:
    if st.runtime.exists():
        started.wait()
    from labcore.ui.shell.navigation import show_current_page

    show_current_page()


# With a plain script, a deep link straight after start would run its page without passing through here.
app = st.App(main, routes=routes(), middleware=middleware(), lifespan=lifespan, on_script_error=show_unexpected)
