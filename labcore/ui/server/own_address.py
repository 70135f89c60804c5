"""Where this server answers, as Streamlit's options set it."""

from urllib.parse import quote

import streamlit as st

from labcore.classroom.addresses import addresses_to_share


def base_path() -> str:
    """Empty, or as in `/course/lab`."""
    return f"/{st.get_option('server.baseUrlPath').strip('/')}".rstrip("/")


def root_at(host: str) -> str:
    return f"{_scheme()}://{f'[{host}]' if ':' in host else host}:{st.get_option('server.port')}{quote(base_path())}"


def own_addresses() -> list[str]:
    """The app's root on each network that it listens to, the likeliest first."""
    found = addresses_to_share(st.get_option("server.address"), st.get_option("server.port"), _scheme())
    return [address + quote(base_path()) for address in found]


def _scheme() -> str:
    return "https" if st.get_option("server.sslCertFile") else "http"
