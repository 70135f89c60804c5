import streamlit as st

from labcore.ui.navigation import show_current_page
from labcore.ui.routes import MIDDLEWARE, ROUTES, lifespan


def main() -> None:
    show_current_page()


# With a plain script, a deep link straight after start would run its page without passing through here.
app = st.App(main, routes=ROUTES, middleware=MIDDLEWARE, lifespan=lifespan)
